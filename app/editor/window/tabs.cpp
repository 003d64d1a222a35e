#include "editor/window/tabs.h"

#include <QDir>
#include <algorithm>

#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/pending_edits.h"
#include "editor/files/recent_files.h"
#include "editor/window/level_tab.h"
#include "editor/window/window_parts.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

std::filesystem::path wholePathOf(const std::filesystem::path& file) {
    return toPath(QFileInfo(fromPath(file)).absoluteFilePath());
}

QString namesOfTabs(const std::vector<LevelTab*>& tabs) {
    std::vector<std::string> names;
    names.reserve(tabs.size());
    for (const LevelTab* tab : tabs) names.push_back(tab->name().toStdString());
    return shortListOf(names);
}

}  // namespace

Tabs::Tabs(WindowParts& window) : window_(window) { startNew(); }

Tabs::~Tabs() {
    disconnect();
    tabs_.clear();
    qDeleteAll(findChildren<LevelTab*>(Qt::FindDirectChildrenOnly));
}

void Tabs::move(int from, int to) {
    LevelTab* tab = *(tabs_.begin() + from);
    std::erase(tabs_, tab);
    tabs_.insert(tabs_.begin() + to, tab);
    emit listChanged();
}

void Tabs::step(int by) {
    const std::ptrdiff_t count = std::ssize(tabs_);
    const std::ptrdiff_t place = std::ranges::find(tabs_, current_) - tabs_.begin();
    setCurrent(**(tabs_.begin() + (place + count + by % count) % count));
}

void Tabs::startNew() {
    fillNew(TabKind::level, Show::inFront, [](OpenLevel&) { return true; });
}

bool Tabs::openAny(const std::filesystem::path& file) {
    const std::filesystem::path whole = wholePathOf(file);
    return std::ranges::any_of(handlers_, [&](const OpenHandler& handler) { return handler(whole); }) ||
           open(whole) != nullptr;
}

bool Tabs::openSample(const std::filesystem::path& file) {
    return fill(TabKind::level, Show::inFront, [&](OpenLevel& level) { return level.openSample(file); }) != nullptr;
}

bool Tabs::recover(RecoveredLevel recovered, const QString& copy) {
    LevelTab* twin = find(recovered.origin.file);
    // Two editors had changed the same file. Neither's work may replace the other's unasked.
    if (twin && twin->isModified()) recovered.origin.file.clear();
    const TabKind kind = recovered.kind;
    const auto filling = [&](OpenLevel& level) { return level.recover(std::move(recovered), copy); };
    if (!twin || twin->isModified()) return fill(kind, Show::inFront, filling) != nullptr;
    setCurrent(*twin);
    return filling(twin->openLevel());
}

bool Tabs::mayCloseAll() {
    finishPendingEdits(*current_);
    const std::vector<LevelTab*> unsaved = modified();
    if (unsaved.empty()) return true;
    if (unsaved.size() == 1) {
        setCurrent(*unsaved.front());
        return current_->openLevel().mayLeave();
    }
    enum Answer { keep, discard };
    const int answer = ask(window(), tr("Save the changes to these %1 files?").arg(unsaved.size()),
                           namesOfTabs(unsaved) + "\n\n" + tr("If you do not, they are lost."),
                           {tr("&Save All"), tr("&Discard All"), tr("Cancel")});
    return answer == keep ? saveAll() : answer == discard;
}

std::vector<Workbench*> Tabs::tabs() const { return {tabs_.begin(), tabs_.end()}; }
Workbench& Tabs::current() const { return *current_; }
Workbench* Tabs::tabOf(const std::filesystem::path& file) const { return find(file); }

void Tabs::setCurrent(Workbench& tab) {
    if (&tab == current_) return;
    if (current_) current_->goBehind();
    prefabs_.catchUp();
    current_ = &static_cast<LevelTab&>(tab);
    current_->comeForward();
    emit currentChanged();
    emit listChanged();
}

Workbench* Tabs::open(const std::filesystem::path& file, Show show) {
    const std::filesystem::path whole = wholePathOf(file);
    if (LevelTab* tab = find(whole)) {
        if (show == Show::inFront) setCurrent(*tab);
        return tab;
    }
    const auto kind = awaitResult(window(), tr("Opening %1…").arg(fromPath(whole.filename())),
                                  [whole](WorkProgress&) { return kindOfFile(whole); });
    if (!kind) return nullptr;
    // The paths in a prefab lead from where the file really is.
    const std::filesystem::path opened = *kind == TabKind::prefab ? realPath(whole) : whole;
    return fill(*kind, show, [&](OpenLevel& level) { return level.open(opened); });
}

bool Tabs::close(Workbench& tab) {
    auto& closing = static_cast<LevelTab&>(tab);
    finishPendingEdits(closing);
    if (closing.isModified()) setCurrent(closing);
    if (!closing.openLevel().mayLeave()) return false;
    remove(closing);
    return true;
}

// One that fails does not keep the others from being saved.
bool Tabs::saveAll() {
    finishPendingEdits(*current_);
    LevelTab* firstUnsaved = nullptr;
    for (LevelTab* tab : modified()) {
        if (tab->levelFile().empty()) setCurrent(*tab);  // so that the user sees what is being named
        if (!tab->save() && !firstUnsaved) firstUnsaved = tab;
    }
    if (firstUnsaved) setCurrent(*firstUnsaved);
    return firstUnsaved == nullptr;
}

void Tabs::addOpenHandler(OpenHandler handler) { handlers_.push_back(std::move(handler)); }

void Tabs::fileRewritten(const std::filesystem::path& from, const std::filesystem::path& to, const std::string& before,
                         const std::string& after) {
    const bool hasMoved = from != to;
    if (hasMoved) renameRecentFile(from, to);
    if (LevelTab* tab = find(from))
        tab->openLevel().followOwnWrite(hasMoved ? to : std::filesystem::path(tab->levelFile()), before, after);
}

QWidget& Tabs::window() { return window_.window; }
void Tabs::addPanel(const QString& title, QWidget* panel) { window_.docks.addShared(title, panel); }
void Tabs::showPanel(QWidget& panel, bool shown) { window_.docks.setOffered(panel, shown); }
void Tabs::addUndoStack(QUndoStack& stack) { window_.undo.addShared(stack); }

void Tabs::addMenuAction(Menu menu, QAction* action) {
    sharedActions_.push_back({menu, action});
    for (LevelTab* tab : tabs_) tab->addSharedAction(menu, action);
}

LevelTab* Tabs::fill(TabKind kind, Show show, Filling filling) {
    current_->commitTyping();
    LevelTab* tab = current_;
    const bool givesWay =
        kind == TabKind::level && show == Show::inFront && !tab->editsPrefab() && tab->openLevel().isUntouched();
    if (!givesWay) return fillNew(kind, show, filling);
    return filling(tab->openLevel()) ? tab : nullptr;
}

LevelTab* Tabs::fillNew(TabKind kind, Show show, Filling filling) {
    auto made = std::make_unique<LevelTab>(*this, window_, kind);
    if (!filling(made->openLevel())) return nullptr;
    LevelTab* tab = tabs_.emplace_back(made.release());
    for (const SharedAction& shared : sharedActions_)
        if (shared.action) tab->addSharedAction(shared.menu, shared.action);
    connect(&tab->document().undoStack(), &QUndoStack::cleanChanged, this, &Tabs::listChanged);
    connect(&tab->openLevel(), &OpenLevel::originChanged, this, [this, tab] {
        emit tabFileChanged(*tab);
        emit listChanged();
    });
    if (!current_) setCurrent(*tab);
    emit tabOpened(*tab);
    if (show == Show::inFront) setCurrent(*tab);
    emit listChanged();
    return tab;
}

void Tabs::remove(LevelTab& tab) {
    if (tabs_.size() == 1) startNew();
    if (&tab == current_) step(&tab == tabs_.back() ? -1 : 1);
    std::erase(tabs_, &tab);
    tab.openLevel().disconnect(this);
    tab.openLevel().close();
    emit tabClosed(tab);
    emit listChanged();
    tab.deleteLater();  // it may be one of its own actions that closes it
}

LevelTab* Tabs::find(const std::filesystem::path& file) const {
    if (file.empty()) return nullptr;
    const std::filesystem::path wanted = realPath(file);
    const auto found = std::ranges::find_if(
        tabs_, [&](const LevelTab* tab) { return !tab->levelFile().empty() && realPath(tab->levelFile()) == wanted; });
    return found == tabs_.end() ? nullptr : *found;
}

std::vector<LevelTab*> Tabs::modified() const {
    std::vector<LevelTab*> found = tabs_;
    std::erase_if(found, [](LevelTab* tab) { return !tab->isModified(); });
    return found;
}

}  // namespace ledge
