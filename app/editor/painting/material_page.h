#pragma once

#include <QListWidget>

#include "editor/painting/paint_mode.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The part of the palette that shows materials: the built-in ones, those in use, and the files beside the level.
class MaterialPage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button.
    MaterialPage(Workbench& workbench, PaintMode& mode, const QList<QAction*>& actions);

    /// Lists them again.
    void refresh();

private:
    std::vector<std::string> findNames() const;
    void showBrush();

    Workbench& workbench_;
    PaintMode& mode_;
    std::vector<std::string> names_;  // as listed
    int revision_ = -1;               // of the images, as last shown
    QListWidget* list_;
};

}  // namespace ledge
