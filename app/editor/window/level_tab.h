#pragma once

#include <QStackedWidget>
#include <memory>

#include "editor/files/open_level.h"
#include "editor/input/canvas_editor.h"
#include "editor/window/menus.h"
#include "editor/workbench/workbench.h"
#include "view/play_widget.h"

namespace ledge {

class TabPanels;
class TabStatus;
class Tabs;
struct WindowParts;

/// Owns the session of one level or prefab, and puts the parts of the editor together around it. It starts behind, on a
/// new level.
class LevelTab final : public QObject, public Workbench {
    Q_OBJECT

public:
    /// Both must outlive it.
    LevelTab(Tabs& tabs, WindowParts& window, TabKind kind);
    ~LevelTab() override;

    Canvas& canvas() const { return *canvas_; }
    CanvasEditor& canvasEditor() const { return *canvasEditor_; }
    const Menus& menus() const { return *menus_; }
    PlayWidget& preview() const;
    OpenLevel& openLevel() const;
    const QString& name() const { return openLevel().origin().name; }
    bool isModified() { return !document().undoStack().isClean(); }
    /// All that it has put in the window.
    QWidgetList widgets() const;

    /// Fills the window, and lets its clock run as it did.
    void comeForward();
    /// Leaves play and stops its clock.
    void goBehind();
    /// For an action of the whole window.
    void addSharedAction(Menu menu, QAction* action);

    Workspace& workspace() const override;
    bool editsPrefab() const override { return session_.editsPrefab(); }
    bool isCurrent() const override { return isCurrent_; }
    bool save() override { return openLevel().save(); }
    LevelSession& session() override { return session_; }
    const std::filesystem::path& levelFile() const override;
    EditContext& editContext() override { return canvasEditor_->context(); }
    ImageCache& images() override { return images_; }
    QWidget& window() override { return *centre_; }
    void addMenuAction(Menu menu, QAction* action) override;
    void addMenuSeparator(Menu menu) override;
    void addTools(const std::vector<ToolEntry>& group) override;
    QAction& addMode(const ToolEntry& entry, QWidget* palette) override;
    QAction& addPieceTool(const ToolEntry& entry) override;
    void setPieces(const QString& group, std::vector<Piece> pieces) override;
    void addDropHandler(DropHandler handler) override;
    void addBottomPanel(const QString& title, QWidget* panel) override;
    void addStatusWidget(QWidget* widget) override;
    void showMessage(const QString& text) override;
    void addOverlay(Overlay& overlay) override;
    void repaintCanvas() override;
    void reveal(const Rect& area) override;
    void commitTyping() override;

private:
    struct Parts;

    void addEditActions();
    void addPanels();
    void addTopBar();
    void addViewActions();
    void addClosingActions();
    void followOpenLevel();
    void stopClockIfBehind();
    void setPagesShown(bool shown);

    Tabs& tabs_;
    WindowParts& window_;
    bool isCurrent_ = false;
    bool wasEverShown_ = false;
    bool resumesClock_ = false;  // on coming forward
    LevelSession session_;
    ImageCache images_;
    Menus* menus_;
    QStackedWidget* centre_;
    Canvas* canvas_;
    std::unique_ptr<CanvasEditor> canvasEditor_;
    TabStatus* status_;
    QWidget* topBar_ = nullptr;
    std::unique_ptr<TabPanels> panels_;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ledge
