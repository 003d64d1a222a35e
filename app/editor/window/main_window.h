#pragma once

#include <QMainWindow>
#include <memory>

#include "editor/files/open_level.h"
#include "editor/input/canvas_editor.h"
#include "editor/window/menus.h"
#include "editor/workbench/workbench.h"
#include "view/play_widget.h"

namespace ledge {

class StatusBar;

/// Owns the level's session, and puts the parts of the editor together around it. It starts on a new level.
class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Canvas& canvas() const { return *canvas_; }
    CanvasEditor& canvasEditor() const { return *canvasEditor_; }
    const Menus& menus() const { return *menus_; }
    PlayWidget& preview() const;
    OpenLevel& openLevel() const;

    Workspace& workspace() const override { qFatal("The window has no tabs yet"); }
    bool editsPrefab() const override { return false; }
    bool isCurrent() const override { return true; }
    bool save() override { return openLevel().save(); }
    LevelSession& session() override { return session_; }
    const std::filesystem::path& levelFile() const override { return openLevel().origin().file; }
    EditContext& editContext() override { return canvasEditor_->context(); }
    ImageCache& images() override { return images_; }
    QWidget& window() override { return *this; }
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

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;

    void addEditActions();
    void addPanels();
    void addViewActions();
    void followOpenLevel();

    QUndoGroup undoGroup_;
    LevelSession session_{undoGroup_};
    ImageCache images_;
    Menus* menus_;
    Canvas* canvas_;
    std::unique_ptr<CanvasEditor> canvasEditor_;
    StatusBar* status_;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ledge
