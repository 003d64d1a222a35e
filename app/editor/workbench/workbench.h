#pragma once

#include <QAction>
#include <QWidget>

#include "editor/commands/menu.h"
#include "editor/session/level_session.h"
#include "editor/tools/tool_list.h"

namespace ledge {

/// The window as a feature sees it. A feature (the timeline, the solver, importing) is one object that is given
/// this and adds its own actions, tools, panel and overlay, so the window knows none of them beyond making it.
class Workbench {
public:
    virtual ~Workbench() = default;

    /// The level that is being edited.
    virtual LevelSession& session() = 0;
    Document& document() { return session().document(); }
    Selection& selection() { return session().selection(); }
    Playback& playback() { return session().playback(); }
    /// The open level's own file; empty until it has been saved.
    virtual const std::filesystem::path& levelFile() const = 0;
    /// The parent for dialogs.
    virtual QWidget& window() = 0;

    /// Puts the action in that menu, and so in the action search and the list of keys.
    virtual void addMenuAction(Menu menu, QAction* action) = 0;
    virtual void addMenuSeparator(Menu menu) = 0;
    /// Adds a group to the tool bar and the Tools menu. Call it while the feature is being made.
    virtual void addTools(const std::vector<ToolEntry>& group) = 0;
    /// Docks a panel along the bottom. Its `objectName` is the key under which its place is remembered.
    virtual void addBottomPanel(const QString& title, QWidget* panel) = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;
    /// Plain text, shown for a moment in the status bar.
    virtual void showMessage(const QString& text) = 0;

    /// The overlay must live as long as the window.
    virtual void addOverlay(Overlay& overlay) = 0;
    virtual void repaintCanvas() = 0;
    /// Scrolls the canvas until the area is in view.
    virtual void reveal(const Rect& area) = 0;

    /// Makes a value that is half typed count. Call it before reading the level to play, save or solve it.
    virtual void commitTyping() = 0;
};

}  // namespace ledge
