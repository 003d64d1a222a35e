#pragma once

#include <QStatusBar>

#include "editor/window/tab_pages.h"

namespace ledge {

/// The current tab's hint and readings, and messages from any tab.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar();

    TabPages& hints() const { return *hints_; }
    TabPages& readings() const { return *readings_; }
    /// In place of the hint, for as long as it takes to read.
    void flash(const QString& text);

private:
    TabPages* hints_;
    TabPages* readings_;
};

}  // namespace ledge
