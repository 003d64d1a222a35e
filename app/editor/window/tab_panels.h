#pragma once

#include <QPointer>
#include <vector>

#include "editor/window/docks.h"

namespace ledge {

/// One tab's panels, which are in the window's docks while that tab is the current one.
class TabPanels {
public:
    explicit TabPanels(Docks& docks) : docks_(docks) {}
    ~TabPanels();
    TabPanels(const TabPanels&) = delete;
    TabPanels& operator=(const TabPanels&) = delete;

    /// Takes the panel.
    QDockWidget& add(const QString& title, QWidget* panel, Docks::Place place);
    QWidgetList widgets() const;

    void show();
    /// Notes what the docks are called, since a panel may have renamed its own.
    void leave();

private:
    struct Entry {
        QDockWidget* dock = nullptr;
        QPointer<QWidget> panel;  // a feature may delete its own
        QString title;
    };

    Docks& docks_;
    std::vector<Entry> entries_;
};

}  // namespace ledge
