#pragma once

#include <QMainWindow>

#include "editor/window/docks.h"
#include "editor/window/status_bar.h"
#include "editor/window/tab_pages.h"
#include "editor/window/undo_actions.h"

namespace ledge {

/// The places in the window that the tabs take turns to fill.
struct WindowParts {
    explicit WindowParts(QMainWindow& mainWindow);

    QMainWindow& window;
    TabPages* topBars;
    TabPages* centres;
    StatusBar* status;
    QMenu* panelsMenu;
    Docks docks;
    UndoActions undo;
};

}  // namespace ledge
