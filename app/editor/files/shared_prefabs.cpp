#include "editor/files/shared_prefabs.h"

#include <QGuiApplication>

#include "editor/files/prefab_stage.h"
#include "fields/files.h"
#include "level/prefabs/prefab_library.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int dragPollMs = 100;

bool isMouseHeld() { return QGuiApplication::mouseButtons() != Qt::NoButton; }

}  // namespace

SharedPrefabs::SharedPrefabs(Workspace& workspace)
    : workspace_(workspace), library_(std::make_shared<PrefabLibrary>()) {
    later_.setInterval(dragPollMs);
    later_.callOnTimeout(this, [this] {
        if (!isMouseHeld()) catchUp();
    });
    connect(&watch_, &DiskWatch::changed, this, &SharedPrefabs::followDisk);
    connect(&workspace, &Workspace::tabOpened, this, &SharedPrefabs::follow);
    connect(&workspace, &Workspace::tabClosed, this, &SharedPrefabs::forget);
    connect(&workspace, &Workspace::tabFileChanged, this, &SharedPrefabs::followFile);
}

void SharedPrefabs::refresh() {
    if (library_->refresh() || later_.isActive()) reloadDocuments();
    watchNewFiles();
}

void SharedPrefabs::catchUp() {
    if (later_.isActive()) reloadDocuments();
}

void SharedPrefabs::follow(Workbench& tab) {
    connect(&tab.document(), &Document::changed, this, [this, &tab] { followEdit(tab); });
    connect(&tab.document(), &Document::wasReset, this, &SharedPrefabs::watchNewFiles);
    followFile(tab);
}

void SharedPrefabs::forget(Workbench& tab) {
    tab.document().disconnect(this);
    if (takeBack(tab)) reloadDocuments();
}

void SharedPrefabs::followFile(Workbench& tab) {
    watchNewFiles();
    if (!tab.editsPrefab() || tab.levelFile().empty()) return;
    const std::filesystem::path file = realPath(tab.levelFile());
    const bool hasLeftAnother = lent_.contains(&tab) && lent_.at(&tab) != file && takeBack(tab);
    lent_[&tab] = file;
    if (lend(tab) || hasLeftAnother) reloadDocuments();
}

// Thousands of instances behind would slow each step of a drag, and nobody sees them until it is over.
void SharedPrefabs::followEdit(Workbench& tab) {
    watchNewFiles();
    if (!lent_.contains(&tab) || tab.document().folder() != tab.levelFile().parent_path()) return;  // while it moves
    if (!lend(tab)) return;
    if (isMouseHeld()) return later_.start();
    reloadDocuments(&tab);
    // It may hold itself, but is still telling its views of the edit.
    if (!tab.document().instances().empty()) later_.start();
}

bool SharedPrefabs::lend(Workbench& tab) {
    return library_->put(lent_.at(&tab), prefabOnStage(tab.document().level()));
}

bool SharedPrefabs::takeBack(Workbench& tab) {
    const auto loan = lent_.extract(&tab);
    return !loan.empty() && library_->revert(loan.mapped());
}

void SharedPrefabs::reloadDocuments(const Workbench* except) {
    later_.stop();
    for (Workbench* tab : workspace_.tabs())
        if (tab != except) tab->document().reloadPrefabs();
    emit workspace_.prefabsChanged();
}

void SharedPrefabs::followDisk() {
    if (isMouseHeld()) return watch_.remindLater();  // what is being dragged must not go
    const std::set<std::string> known = faults();
    refresh();
    for (const std::string& fault : faults())
        if (!known.contains(fault))
            return workspace_.current().showMessage(tr("A prefab cannot be used: %1").arg(toQString(fault)));
}

void SharedPrefabs::watchNewFiles() {
    const std::vector<std::filesystem::path> files = library_->files();
    if (std::exchange(watchedCount_, files.size()) == files.size()) return;  // the library forgets none
    watch_.watch(files);
    watch_.remindLater();  // one may have changed since it was read
}

std::set<std::string> SharedPrefabs::faults() const {
    std::set<std::string> found;
    for (Workbench* tab : workspace_.tabs())
        for (const InputError& fault : tab->document().prefabFaults()) found.insert(fault.what());
    return found;
}

}  // namespace ledge
