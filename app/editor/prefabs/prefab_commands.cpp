#include "editor/prefabs/prefab_commands.h"

#include <algorithm>

#include "editor/canvas/membership.h"
#include "editor/commands/cell_edits.h"
#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/shared_file_change.h"
#include "editor/prefabs/instance_edits.h"
#include "editor/prefabs/make_prefab.h"
#include "editor/prefabs/prefab_name_dialog.h"
#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/prefabs/expander.h"
#include "level/projects/project.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

std::vector<std::string> countersKeptBy(const std::filesystem::path& project) {
    return project.empty() ? std::vector<std::string>() : loadProject(project).keep;
}

}  // namespace

void PrefabCommands::make() {
    workbench_.commitTyping();
    const Ids ids = withoutHeld(document_, workbench_.selection().ids());
    for (const Object& object : objectsOf(document_, ids))
        if (object.isMember())
            return workbench_.showMessage(tr("“%1” is part of “%2”. Select all of that, or unpack it first.")
                                              .arg(toQString(object.id), toQString(object.memberOf)));
    if (ids.empty() && workbench_.editContext().cells().empty()) return;

    const QString suggestion = ids.empty() ? tr("Block") : toQString(lastPartOf(document_.inDrawOrder(ids).front()));
    PrefabNameDialog dialog(workbench_.window(), tr("Make Prefab"), suggestion, folderForNew());
    if (dialog.exec() != QDialog::Accepted) return;
    const Gesture gesture = document_.beginGesture();
    const bool isMade = attempt(tr("The prefab could not be made."), [&] {
        if (workbench_.editContext().cells().empty())
            return makeFrom(document_.inDrawOrder(ids), dialog.file(), dialog.name(), gesture);
        const Edit lift = editToLift(document_, workbench_.editContext().cells(), tr("Make Prefab"));
        commit(lift, gesture);
        makeFrom({lift.put.front().id}, dialog.file(), dialog.name(), gesture);
    });
    if (!isMade) document_.cancel(gesture);
}

void PrefabCommands::makeFrom(const Ids& ids, const std::filesystem::path& file, const QString& name, Gesture gesture) {
    if (ids.empty()) throw Error(tr("The selection has gone.").toStdString());
    Workspace& workspace = workbench_.workspace();
    const MadePrefab made =
        makePrefab(document_, {ids, name.toStdString(), file, countersKeptBy(workspace.projectFile())});
    const Object& instance = made.edit.put.front();
    writeNew(file, made.prefab);
    try {
        if (const auto error = Expander(*document_.prefabs(), document_.folder()).expand(instance).error)
            throw InputError(*error);
        commit(made.edit, gesture);
    } catch (const Error&) {
        std::error_code stays;
        std::filesystem::remove(file, stays);
        workspace.refreshPrefabs();
        throw;
    }
    emit workbench_.editContext().toolRequested("select");
    workbench_.selection().set({instance.id});
    workbench_.showMessage(tr("Saved as %1. Copies of this instance follow that file.").arg(fromPath(file.filename())));
}

void PrefabCommands::edit(const std::string& instance) {
    const Object& object = *document_.find(instance);
    if (!isBuiltInPrefab(object.instance()->source)) {
        workbench_.workspace().open(prefabOf(object)->file);
    } else if (object.isMember()) {
        workbench_.showMessage(
            tr("That is built in. To replace it, edit the prefab of “%1”.").arg(toQString(object.memberOf)));
    } else {
        saveAsOwn(std::string(instance));
    }
}

void PrefabCommands::saveAsOwn(const std::string& instance) {
    const std::shared_ptr<const LoadedPrefab> builtIn = prefabOf(*document_.find(instance));
    if (builtIn->error) return workbench_.showMessage(builtIn->error->what());
    PrefabNameDialog dialog(workbench_.window(), tr("Save as Your Own Prefab"),
                            tr("My %1").arg(titleOf(*document_.find(instance)).toLower()), folderForNew());
    if (dialog.exec() != QDialog::Accepted || !document_.find(instance)) return;
    const bool isSaved = attempt(tr("The prefab could not be saved."), [&] {
        Prefab own = builtIn->prefab;
        own.name = dialog.name().toStdString();
        writeNew(dialog.file(), own);
        commit(editToChangeSource(document_, {instance}, relativePath(document_.folder(), dialog.file())));
    });
    if (isSaved) workbench_.workspace().open(dialog.file());
}

void PrefabCommands::unpackSelected() {
    const Ids instances = instancesAmong(document_, workbench_.selection().ids());
    const Ids selected = withHeld(document_, workbench_.selection().ids());
    if (attempt(tr("Nothing was unpacked."), [&] { commit(editToUnpack(document_, instances)); }))
        workbench_.selection().set(selected);
}

void PrefabCommands::revertSelected() {
    workbench_.editContext().apply(editToRevert(document_, workbench_.selection().ids()));
}

void PrefabCommands::revert(const std::string& instance, const Overrides& overrides) {
    workbench_.editContext().apply({tr("Revert to Prefab"), {withoutOverrides(*document_.find(instance), overrides)}});
}

void PrefabCommands::apply(const std::string& instance, const Overrides& overrides) {
    const Object object = *document_.find(instance);
    if (isBuiltInPrefab(object.instance()->source))
        return workbench_.showMessage(tr("A built-in prefab cannot be changed. Save it as your own first."));
    const std::shared_ptr<const LoadedPrefab> loaded = prefabOf(object);
    attempt(tr("%1 was not changed.").arg(fromPath(loaded->file.filename())), [&] {
        if (loaded->error) throw InputError(*loaded->error);
        // One for an object that the prefab lacks has nowhere to go, and stays.
        Overrides applied = overrides;
        std::erase_if(applied, [&](const Override& each) { return !loaded->placeOfId.contains(each.keys.front()); });
        if (applied.empty()) throw Error(tr("It has no object of that id.").toStdString());
        const Prefab prefab = withOverrides(loaded->prefab, applied);
        const Edit edit{tr("Apply to Prefab"), {withoutOverrides(object, applied)}};

        if (Workbench* tab = workbench_.workspace().tabOf(loaded->file)) {
            applyInTab(*tab, prefab);
            commit(edit);
            return workbench_.showMessage(tr("Applied in the prefab's tab, which has yet to be saved."));
        }
        auto change = std::make_unique<SharedFileChange>(workbench_, edit.text, loaded->file, formatPrefab(prefab));
        document_.undoStack().beginMacro(edit.text);
        document_.undoStack().push(change.release());
        workbench_.editContext().apply(edit);
        document_.undoStack().endMacro();
    });
}

// Every object is put, so that none is brought along by a parent that has moved.
void PrefabCommands::applyInTab(Workbench& tab, const Prefab& prefab) {
    Edit edit{tr("Apply to Prefab"), prefab.objects};
    const Ids ids = idsOf(prefab.objects);
    const std::set<std::string> kept(ids.begin(), ids.end());
    tab.document().forEachObject([&](const Object& object) {
        if (!object.isMember() && !kept.contains(object.id)) edit.remove.push_back(object.id);
    });
    if (const std::optional<QString> refusal = tab.document().apply(std::move(edit)))
        throw Error(refusal->toStdString());
    workbench_.workspace().refreshPrefabs();
}

void PrefabCommands::chooseSource(const std::string& instance) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the document may be reloaded during the dialog
    const std::string id = instance;
    const std::filesystem::path folder = prefabOf(*document_.find(id))->file.parent_path();
    std::error_code unreadable;
    const std::optional<std::filesystem::path> file =
        chooseFileToRead(workbench_.window(), tr("Choose a Prefab"), tr("Prefabs (*%1)").arg(toQString(prefabSuffix)),
                         std::filesystem::is_directory(folder, unreadable) ? folder : folderForNew());
    workbench_.workspace().refreshPrefabs();
    if (file && document_.find(id)) setSource(id, relativePath(document_.folder(), *file));
}

void PrefabCommands::setSource(const std::string& instance, const std::string& source) {
    const Object& chosen = *document_.find(instance);
    Ids ids = prefabOf(chosen)->error ? document_.instances() : Ids{instance};
    std::erase_if(ids, [&](const std::string& id) {
        return document_.find(id)->instance()->source != chosen.instance()->source;
    });
    const bool isSet =
        attempt(tr("That prefab cannot be used here."), [&] { commit(editToChangeSource(document_, ids, source)); });
    if (isSet && ids.size() > 1)
        workbench_.showMessage(tr("All %1 instances that missed that prefab now have it.").arg(ids.size()));
}

std::shared_ptr<const LoadedPrefab> PrefabCommands::prefabOf(const Object& instance) const {
    return document_.prefabs()->find(prefabFileOf(document_.folder(), instance.instance()->source));
}

QString PrefabCommands::titleOf(const Object& instance) const {
    const std::shared_ptr<const LoadedPrefab> loaded = prefabOf(instance);
    return loaded->prefab.name.empty() ? fromPath(loaded->file.filename()) : toQString(loaded->prefab.name);
}

void PrefabCommands::writeNew(const std::filesystem::path& file, const Prefab& prefab) {
    // If its file has gone, that tab holds the only copy.
    if (workbench_.workspace().tabOf(file)) throw Error(file.string() + ": is open in a tab; choose another name");
    writeFile(file, formatPrefab(prefab));
    workbench_.workspace().refreshPrefabs();  // an instance may have missed a file of that name
}

std::filesystem::path PrefabCommands::folderForNew() const {
    std::filesystem::path folder = workbench_.workspace().projectFolder();
    if (folder.empty())
        folder = workbench_.levelFile().empty() ? folderToWriteIn(document_.folder()) : document_.folder();
    std::error_code unreadable;
    return std::filesystem::is_directory(folder / "prefabs", unreadable) ? folder / "prefabs" : folder;
}

void PrefabCommands::commit(Edit edit, Gesture gesture) {
    if (const std::optional<QString> refusal = document_.apply(std::move(edit), gesture))
        throw Error(refusal->toStdString());
}

bool PrefabCommands::attempt(const QString& failure, FunctionRef<void()> step) {
    try {
        step();
        return true;
    } catch (const Error& error) {
        showError(workbench_.window(), failure, QString::fromUtf8(error.what()));
        return false;
    }
}

}  // namespace ledge
