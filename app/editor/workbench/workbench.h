#pragma once

#include <QAction>
#include <QWidget>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "editor/commands/menu.h"
#include "editor/session/level_session.h"
#include "editor/tools/tool_list.h"
#include "editor/workbench/piece.h"

namespace ledge {

class Workspace;

/// One tab as a feature sees it. A feature (the timeline, the solver, importing) is one object that is given
/// this and adds its own actions, tools, panel and overlay, so the window knows none of them beyond making it.
class Workbench {
public:
    /// Is given a file, and the point of the level where it fell if that was on the canvas. Returns whether it took it.
    using DropHandler = std::function<bool(const std::filesystem::path& file, std::optional<Vec2> at)>;

    virtual ~Workbench() = default;

    /// What all tabs share.
    virtual Workspace& workspace() const = 0;
    /// Whether the document's objects are those of a prefab. That is known while the features are being made, and never
    /// changes.
    virtual bool editsPrefab() const = 0;
    /// A tab that is not should start no work. `Workspace::currentChanged` tells when this changes.
    virtual bool isCurrent() const = 0;
    /// As File > Save does. Returns whether it was saved.
    virtual bool save() = 0;

    /// The level that is being edited.
    virtual LevelSession& session() = 0;
    Document& document() { return session().document(); }
    Selection& selection() { return session().selection(); }
    Playback& playback() { return session().playback(); }
    /// The open level's own file; empty until it has been saved.
    virtual const std::filesystem::path& levelFile() const = 0;
    /// What the tools work with: the canvas, the mouse and snapping.
    virtual EditContext& editContext() = 0;
    /// The open level's images.
    virtual ImageCache& images() = 0;
    /// The parent for dialogs, and for whatever should go when the tab closes.
    virtual QWidget& window() = 0;

    /// Puts the action in that menu, and so in the action search and the list of keys.
    virtual void addMenuAction(Menu menu, QAction* action) = 0;
    virtual void addMenuSeparator(Menu menu) = 0;
    /// Adds a group to the Tools menu, and to the top row or the Pieces panel. Call it while the feature is being made.
    virtual void addTools(const std::vector<ToolEntry>& group) = 0;
    /// Adds a tool to the top row, after Edit Nodes, while the feature is being made. The window takes the palette, and
    /// shows it in place of the pieces while that is the current tool. The action is checked for just as long.
    virtual QAction& addMode(const ToolEntry& entry, QWidget* palette) = 0;
    /// Adds a tool that has no button and is in no menu, for pieces to choose.
    virtual QAction& addPieceTool(const ToolEntry& entry) = 0;
    /// Fills the group of the Pieces panel that has this heading, at any time. An empty group is not shown.
    virtual void setPieces(const QString& group, std::vector<Piece> pieces) = 0;
    /// Each file dropped on the window is offered to the handlers in the order in which they were added, once the drag
    /// is over. One that none takes is opened as a level.
    virtual void addDropHandler(DropHandler handler) = 0;
    /// Docks a panel along the bottom. Its `objectName` is the key under which its place is remembered.
    virtual void addBottomPanel(const QString& title, QWidget* panel) = 0;
    virtual void addStatusWidget(QWidget* widget) = 0;
    /// Plain text, shown for a moment in the status bar.
    virtual void showMessage(const QString& text) = 0;

    /// The overlay must live as long as the tab.
    virtual void addOverlay(Overlay& overlay) = 0;
    virtual void repaintCanvas() = 0;
    /// Scrolls the canvas until the area is in view.
    virtual void reveal(const Rect& area) = 0;

    /// Makes a value that is half typed count. Call it before reading the level to play, save or solve it.
    virtual void commitTyping() = 0;
};

}  // namespace ledge
