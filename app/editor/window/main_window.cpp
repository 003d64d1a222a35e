#include "editor/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QStackedWidget>
#include <optional>
#include <utility>

#include "editor/files/file_menu.h"
#include "editor/importing/import_dialog.h"
#include "editor/panels/counters/counters_panel.h"
#include "editor/panels/hero/hero_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/objects/objects_panel.h"
#include "editor/panels/pieces/pieces_panel.h"
#include "editor/window/docks.h"
#include "editor/window/features.h"
#include "editor/window/file_drops.h"
#include "editor/window/help.h"
#include "editor/window/latin_shortcuts.h"
#include "editor/window/play_controls.h"
#include "editor/window/preview.h"
#include "editor/window/status_bar.h"
#include "editor/window/top_bar.h"

namespace ledge {

struct MainWindow::Parts {
    Parts(MainWindow& window, QStackedWidget& centre)
        : level(window, importWithDialog),
          exporter(window, level),
          panelsMenu(new QMenu(MainWindow::tr("&Panels"), &window)),
          docks(window, *panelsMenu),
          preview(window.playback(), window.images_, docks, centre),
          play(window, *window.canvas_, preview, window.menus_->menu(Menu::play)),
          drops(window, *window.canvas_, level) {}

    OpenLevel level;
    Exporter exporter;
    QMenu* panelsMenu;
    Docks docks;
    Preview preview;
    PlayControls play;
    FileDrops drops;
    PiecesPanel* pieces = nullptr;
    bool hasBottomPanel = false;
    LatinShortcuts latinShortcuts;
    std::optional<Features> features;
    Rect viewBeforeReload;
    Ids selectedBeforeReload;
};

MainWindow::MainWindow()
    : menus_(new Menus),
      canvas_(new Canvas(session_, images_)),
      canvasEditor_(std::make_unique<CanvasEditor>(session_, *canvas_)),
      status_(new StatusBar(*canvasEditor_)) {
    auto* centre = new QStackedWidget;
    centre->addWidget(canvas_);
    setCentralWidget(centre);
    setStatusBar(status_);
    parts_ = std::make_unique<Parts>(*this, *centre);

    QMenu& fileMenu = menus_->menu(Menu::file);
    fillFileMenu(fileMenu, parts_->level, parts_->exporter, *this);
    addEditActions();
    addPanels();
    parts_->features.emplace(*this);
    const QList<QAction*> tools = canvasEditor_->toolbox().actions();
    menus_->menu(Menu::tools).addActions(tools);
    setMenuWidget(new TopBar(menus_, tools, parts_->preview.onCanvasAction(), parts_->play.toggle()));
    // A tool is of use only on the canvas.
    connect(canvasEditor_->toolbox().action().actionGroup(), &QActionGroup::triggered, this, [this] {
        if (canvas_->isVisible()) return;
        if (!parts_->preview.onCanvasAction()->isChecked()) playback().stop();
        parts_->preview.leaveFill();
    });
    addViewActions();
    addHelpActions(*menus_, *this);
    fileMenu.addSeparator();
    fileMenu.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

    followOpenLevel();
    // Queued, because an image is first read while something is being painted.
    connect(&images_, &ImageCache::refused, this, &MainWindow::showMessage, Qt::QueuedConnection);
    parts_->docks.restore();
}

// The widgets refer to the document, so they cannot wait for the base class to delete them.
MainWindow::~MainWindow() {
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    canvas_->setFocusProxy(nullptr);
    parts_.reset();
    canvasEditor_.reset();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
    undoGroup_.disconnect(this);
}

PlayWidget& MainWindow::preview() const { return parts_->preview.widget(); }
OpenLevel& MainWindow::openLevel() const { return parts_->level; }

void MainWindow::addMenuAction(Menu menu, QAction* action) { menus_->menu(menu).addAction(action); }
void MainWindow::addMenuSeparator(Menu menu) { menus_->menu(menu).addSeparator(); }
void MainWindow::addStatusWidget(QWidget* widget) { status_->addReading(widget); }
void MainWindow::showMessage(const QString& text) { status_->flash(text); }
void MainWindow::addOverlay(Overlay& overlay) { canvas_->addOverlay(overlay); }
void MainWindow::repaintCanvas() { canvas_->viewport()->update(); }
void MainWindow::reveal(const Rect& area) { canvas_->reveal(area); }

void MainWindow::addDropHandler(DropHandler handler) { parts_->drops.addHandler(std::move(handler)); }
QAction& MainWindow::addPieceTool(const ToolEntry& entry) { return canvasEditor_->toolbox().addUnlisted(entry); }

void MainWindow::addTools(const std::vector<ToolEntry>& group) {
    Toolbox& toolbox = canvasEditor_->toolbox();
    toolbox.addGroup(group);
    parts_->pieces->addTools(toolbox.actions().last(std::ssize(group)));
}

QAction& MainWindow::addMode(const ToolEntry& entry, QWidget* palette) {
    QAction& action = canvasEditor_->toolbox().addAfter("nodes", entry);
    parts_->pieces->addPalette(action, palette);
    return action;
}

void MainWindow::setPieces(const QString& group, std::vector<Piece> pieces) {
    parts_->pieces->setPieces(group, std::move(pieces));
}

void MainWindow::addBottomPanel(const QString& title, QWidget* panel) {
    const bool isFirst = !std::exchange(parts_->hasBottomPanel, true);
    parts_->docks.add(title, panel, isFirst ? Docks::Place::bottom : Docks::Place::aboveBottom);
}

// Every kind of text box takes its value on losing the keyboard.
void MainWindow::commitTyping() {
    QWidget* focused = QApplication::focusWidget();
    if (focused && (focused->inherits("QLineEdit") || focused->inherits("QAbstractSpinBox"))) focused->clearFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(parts_->level.mayLeave());
    if (!event->isAccepted()) return;
    parts_->docks.remember();
    parts_->preview.remember();
}

void MainWindow::addEditActions() {
    QAction* undo = undoGroup_.createUndoAction(this, tr("&Undo"));
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    QAction* redo = undoGroup_.createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menus_->menu(Menu::edit).addActions({undo, redo});
    addMenuSeparator(Menu::edit);
    for (const MenuEntry& entry : canvasEditor_->menuEntries())
        entry.action ? addMenuAction(entry.menu, entry.action) : addMenuSeparator(entry.menu);
}

void MainWindow::addPanels() {
    addMenuSeparator(Menu::level);
    parts_->pieces = new PiecesPanel(canvasEditor_->toolbox(), *canvas_);
    parts_->docks.add(tr("Pieces"), parts_->pieces, Docks::Place::topRight);
    parts_->docks.add(tr("Objects"), new ObjectsPanel(*this), Docks::Place::topRight);
    parts_->docks.add(tr("Counters"), new CountersPanel(*this), Docks::Place::topRight);
    parts_->preview.addDock();
    parts_->docks.add(tr("Inspector"), new Inspector(*this), Docks::Place::right);
    parts_->docks.add(tr("Hero"), new HeroPanel(*this), Docks::Place::right);
    addMenuSeparator(Menu::level);
}

void MainWindow::addViewActions() {
    QMenu& menu = menus_->menu(Menu::view);
    menu.addSeparator();
    parts_->preview.addActionsTo(menu);
    menu.addMenu(parts_->panelsMenu);
    menu.addAction(tr("&Reset Layout"), this, [this] {
        parts_->preview.leaveFill();
        parts_->docks.reset();
        canvas_->setFocus();
    });
}

void MainWindow::followOpenLevel() {
    const auto showOrigin = [this] {
        setWindowTitle(QString(parts_->level.origin().name).replace("[*]", "[*][*]") + "[*] — Ledge");
        images_.setFolder(document().folder());
    };
    showOrigin();
    connect(&parts_->level, &OpenLevel::originChanged, this, showOrigin);
    connect(&undoGroup_, &QUndoGroup::cleanChanged, this, [this](bool clean) { setWindowModified(!clean); });
    connect(&document(), &Document::versionRaised, this, [this](int version) {
        showMessage(
            tr("That needs version %1 of the level format, so the level now has it. Undo takes it back.").arg(version));
    });
    connect(&parts_->level, &OpenLevel::reloading, this, [this] {
        parts_->viewBeforeReload = canvas_->visibleRect();
        parts_->selectedBeforeReload = selection().ids();
    });
    connect(&parts_->level, &OpenLevel::reloaded, this, [this] {
        const Rect& view = parts_->viewBeforeReload;
        canvas_->setZoom(canvas_->viewport()->width() / view.width);
        canvas_->panBy(canvas_->toPixel(view.topLeft()).toPoint());
        selection().set(document().inDrawOrder(parts_->selectedBeforeReload));
    });
}

}  // namespace ledge
