#include "editor/window/level_tab.h"

#include <QApplication>
#include <optional>
#include <utility>

#include "editor/files/exporter.h"
#include "editor/importing/import_dialog.h"
#include "editor/panels/counters/counters_panel.h"
#include "editor/panels/hero/hero_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/objects/objects_panel.h"
#include "editor/panels/pieces/pieces_panel.h"
#include "editor/window/features.h"
#include "editor/window/file_drops.h"
#include "editor/window/file_menu.h"
#include "editor/window/help.h"
#include "editor/window/play_controls.h"
#include "editor/window/preview.h"
#include "editor/window/tab_status.h"
#include "editor/window/top_bar.h"
#include "editor/window/window_parts.h"

namespace ledge {

struct LevelTab::Parts {
    explicit Parts(LevelTab& tab)
        : level(tab, importWithDialog),
          exporter(tab, level),
          preview(tab.playback(), tab.images_, tab.window_.docks, *tab.centre_),
          play(tab, *tab.canvas_, preview, tab.menus_->menu(Menu::play)),
          drops(tab, *tab.canvas_, tab.tabs_) {}

    OpenLevel level;
    Exporter exporter;
    Preview preview;
    PlayControls play;
    FileDrops drops;
    PiecesPanel* pieces = nullptr;
    bool hasBottomPanel = false;
    QAction* closingSeparator = nullptr;  // in the File menu
    std::optional<Features> features;
    Rect viewBeforeReload;
    Ids selectedBeforeReload;
};

LevelTab::LevelTab(Tabs& tabs, WindowParts& window, TabKind kind)
    : QObject(&tabs),
      tabs_(tabs),
      window_(window),
      session_(window.undo.group(), kind),
      menus_(new Menus),
      centre_(new QStackedWidget),
      canvas_(new Canvas(session_, images_)),
      canvasEditor_(std::make_unique<CanvasEditor>(session_, *canvas_)),
      status_(new TabStatus(*canvasEditor_)),
      panels_(std::make_unique<TabPanels>(window.docks)) {
    centre_->addWidget(canvas_);
    window.centres->add(centre_);
    window.status->hints().add(status_->hint());
    window.status->readings().add(status_);
    window.undo.follow(document().undoStack());
    parts_ = std::make_unique<Parts>(*this);

    fillFileMenu(menus_->menu(Menu::file), tabs, parts_->level);
    if (!editsPrefab()) parts_->exporter.addActionsTo(menus_->menu(Menu::file));
    addEditActions();
    addPanels();
    parts_->features.emplace(static_cast<Workbench&>(*this));
    addTopBar();
    addViewActions();
    addHelpActions(*menus_, window.window);
    addClosingActions();
    menus_->menu(Menu::level).menuAction()->setText(editsPrefab() ? tr("Prefa&b") : tr("&Level"));

    followOpenLevel();
    connect(canvasEditor_.get(), &CanvasEditor::message, this, &LevelTab::showMessage);
    // Queued, because an image is first read while something is being painted.
    connect(&images_, &ImageCache::refused, this, &LevelTab::showMessage, Qt::QueuedConnection);
    // A solution that is found behind begins to play.
    connect(&playback(), &Playback::pausedChanged, this, &LevelTab::stopClockIfBehind, Qt::QueuedConnection);
    stopClockIfBehind();
}

// The widgets refer to the document, so they cannot wait for the window to delete them.
LevelTab::~LevelTab() {
    isCurrent_ = false;
    canvas_->setFocusProxy(nullptr);
    parts_.reset();
    canvasEditor_.reset();
    delete centre_;
    delete status_;
    panels_.reset();
    delete topBar_;
}

QWidgetList LevelTab::widgets() const { return panels_->widgets() << topBar_ << centre_ << status_->hint() << status_; }

void LevelTab::comeForward() {
    isCurrent_ = true;
    session_.activate();
    parts_->preview.recall();
    setPagesShown(true);
    panels_->show();
    canvas_->setFocus();
    if (!std::exchange(wasEverShown_, true)) canvas_->fitLevel();  // only now does it know its size
    if (std::exchange(resumesClock_, false)) playback().setPaused(false);
}

void LevelTab::goBehind() {
    playback().stop();
    parts_->preview.leaveFill();
    // A value that is half typed counts, and hiding then sends the keyboard nowhere.
    if (QWidget* focused = window_.window.focusWidget()) focused->clearFocus();
    commitTyping();
    isCurrent_ = false;
    stopClockIfBehind();
    panels_->leave();
    setPagesShown(false);
}

void LevelTab::addSharedAction(Menu menu, QAction* action) {
    menus_->menu(menu).insertAction(menu == Menu::file ? parts_->closingSeparator : nullptr, action);
    menus_->menu(menu).menuAction()->setVisible(true);
}

Workspace& LevelTab::workspace() const { return tabs_; }

const std::filesystem::path& LevelTab::levelFile() const {
    static const std::filesystem::path none;
    return parts_ ? openLevel().origin().file : none;  // it has no parts while they are made or deleted
}

PlayWidget& LevelTab::preview() const { return parts_->preview.widget(); }
OpenLevel& LevelTab::openLevel() const { return parts_->level; }

void LevelTab::addMenuAction(Menu menu, QAction* action) { menus_->menu(menu).addAction(action); }
void LevelTab::addMenuSeparator(Menu menu) { menus_->menu(menu).addSeparator(); }
void LevelTab::addStatusWidget(QWidget* widget) { status_->addReading(widget); }
void LevelTab::showMessage(const QString& text) { window_.status->flash(text); }
void LevelTab::addOverlay(Overlay& overlay) { canvas_->addOverlay(overlay); }
void LevelTab::repaintCanvas() { canvas_->viewport()->update(); }
void LevelTab::reveal(const Rect& area) { canvas_->reveal(area); }

void LevelTab::addDropHandler(DropHandler handler) { parts_->drops.addHandler(std::move(handler)); }
QAction& LevelTab::addPieceTool(const ToolEntry& entry) { return canvasEditor_->toolbox().addUnlisted(entry); }

void LevelTab::addTools(const std::vector<ToolEntry>& group) {
    Toolbox& toolbox = canvasEditor_->toolbox();
    toolbox.addGroup(group);
    parts_->pieces->addTools(toolbox.actions().last(std::ssize(group)));
}

QAction& LevelTab::addMode(const ToolEntry& entry, QWidget* palette) {
    QAction& action = canvasEditor_->toolbox().addAfter("nodes", entry);
    parts_->pieces->addPalette(action, palette);
    return action;
}

void LevelTab::setPieces(const QString& group, std::vector<Piece> pieces) {
    parts_->pieces->setPieces(group, std::move(pieces));
}

void LevelTab::addBottomPanel(const QString& title, QWidget* panel) {
    const bool isFirst = !std::exchange(parts_->hasBottomPanel, true);
    panels_->add(title, panel, isFirst ? Docks::Place::bottom : Docks::Place::aboveBottom);
}

// Every kind of text box takes its value on losing the keyboard.
void LevelTab::commitTyping() {
    if (!isCurrent_) return;
    QWidget* focused = QApplication::focusWidget();
    if (focused && (focused->inherits("QLineEdit") || focused->inherits("QAbstractSpinBox"))) focused->clearFocus();
}

void LevelTab::addEditActions() {
    menus_->menu(Menu::edit).addActions(window_.undo.actions());
    addMenuSeparator(Menu::edit);
    for (const MenuEntry& entry : canvasEditor_->menuEntries())
        entry.action ? addMenuAction(entry.menu, entry.action) : addMenuSeparator(entry.menu);
}

void LevelTab::addPanels() {
    addMenuSeparator(Menu::level);
    parts_->pieces = new PiecesPanel(canvasEditor_->toolbox(), *canvas_);
    panels_->add(tr("Pieces"), parts_->pieces, Docks::Place::topRight);
    panels_->add(tr("Objects"), new ObjectsPanel(*this), Docks::Place::topRight);
    panels_->add(tr("Counters"), new CountersPanel(*this), Docks::Place::topRight);
    if (!editsPrefab()) parts_->preview.addDock(*panels_);
    panels_->add(tr("Inspector"), new Inspector(*this), Docks::Place::right);
    if (!editsPrefab()) panels_->add(tr("Hero"), new HeroPanel(*this), Docks::Place::right);
    addMenuSeparator(Menu::level);
}

void LevelTab::addTopBar() {
    const QList<QAction*> tools = canvasEditor_->toolbox().actions();
    menus_->menu(Menu::tools).addActions(tools);
    topBar_ = new TopBar(menus_, tools, parts_->preview.onCanvasAction(), parts_->play.toggle());
    window_.topBars->add(topBar_);
    // A tool is of use only on the canvas.
    connect(canvasEditor_->toolbox().action().actionGroup(), &QActionGroup::triggered, this, [this] {
        if (canvas_->isVisible()) return;
        if (!parts_->preview.onCanvasAction()->isChecked()) playback().stop();
        parts_->preview.leaveFill();
    });
}

void LevelTab::addViewActions() {
    QMenu& menu = menus_->menu(Menu::view);
    menu.addSeparator();
    if (!editsPrefab()) parts_->preview.addActionsTo(menu);
    menu.addMenu(window_.panelsMenu);
    menu.addAction(tr("&Reset Layout"), this, [this] {
        parts_->preview.leaveFill();
        window_.docks.reset();
        canvas_->setFocus();
    });
}

void LevelTab::addClosingActions() {
    QMenu& menu = menus_->menu(Menu::file);
    parts_->closingSeparator = menu.addSeparator();
    menu.addAction(tr("&Close Tab"), QKeySequence("Ctrl+W"), this, [this] { tabs_.close(*this); });
    menu.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), &window_.window, &QWidget::close);
}

void LevelTab::stopClockIfBehind() {
    if (isCurrent_ || playback().isPaused()) return;
    resumesClock_ = true;
    playback().setPaused(true);
}

void LevelTab::setPagesShown(bool shown) {
    for (QWidget* page : QWidgetList{topBar_, centre_, status_->hint(), status_}) page->setVisible(shown);
}

void LevelTab::followOpenLevel() {
    const auto followFolder = [this] { images_.setFolder(document().folder()); };
    followFolder();
    connect(&parts_->level, &OpenLevel::originChanged, this, followFolder);
    connect(&document(), &Document::wasReset, this, [this] {
        if (const std::vector<InputError> faults = document().prefabFaults(); !faults.empty() && !editsPrefab())
            showMessage(tr("A prefab cannot be used: %1").arg(faults.front().what()));
    });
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
