#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/open_level.h"
#include "editor/files/pending_edits.h"
#include "editor/files/recent_files.h"
#include "editor/files/samples.h"
#include "editor/files/used_files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "view/qt_conversions.h"

// The half of `OpenLevel` that writes. The hero's file goes first, since that may move the hero into the level.
namespace ledge {

bool OpenLevel::save() {
    if (origin_.file.empty()) return saveAs();
    finishPendingEdits(workbench_);
    return attemptSave(origin_.file, [&] { return heroFile_.save() && writeOwnFile(); });
}

bool OpenLevel::writeOwnFile() {
    const std::optional<DiskState<StoredLevel>> disk = compareWithDisk();
    if (!disk) return false;
    if (!disk->changedTo && (disk->fault.isEmpty() || disk->isGone)) return write(origin_.file);

    enum Answer { elsewhere, replace };
    QWidget& window = workbench_.window();
    if (!disk->changedTo)
        return ask(window, tr("“%1” cannot be read, so it is not replaced.").arg(origin_.name), disk->fault,
                   {tr("Save &As…"), tr("Cancel")}) == elsewhere &&
               saveAs();
    const int answer = ask(window, tr("“%1” changed on disk.").arg(origin_.name), tr("Replacing it loses that change."),
                           {tr("Save &As…"), tr("&Replace"), tr("Cancel")});
    if (answer != replace) return answer == elsewhere && saveAs();
    origin_.digest = disk->changedTo->digest;
    document_.undoStack().resetClean();
    return writeOwnFile();  // it may have changed again during the question
}

bool OpenLevel::saveAs() {
    workbench_.commitTyping();
    const QString filter = kind_ == TabKind::level ? tr("Ledge levels (*.json)") : tr("Prefabs (*.prefab.json)");
    const auto file =
        chooseFileToWrite(workbench_.window(), tr("Save As"), filter, homeFolder() / toPath(origin_.name));
    return file && saveTo(*file);
}

bool OpenLevel::saveTo(const std::filesystem::path& file) {
    finishPendingEdits(workbench_);
    return attemptSave(
        file, [&] { return checkNotUsedByLevel(workbench_, file, origin_.file) && heroFile_.save() && write(file); });
}

bool OpenLevel::attemptSave(const std::filesystem::path& file, FunctionRef<bool()> step) {
    return attempt(
        tr("“%1” could not be saved. Your changes are still here: try Save As.").arg(fromPath(file.filename())), step);
}

bool OpenLevel::write(const std::filesystem::path& file) {
    const QString name = fromPath(file.filename());
    const std::filesystem::path folder = file.parent_path();
    if (origin_.file.empty() && isAmongSamples(document_.folder()) && !isAmongSamples(folder))
        document_.apply(copySampleArt(document_, folder / (file.stem().string() + "-art")));
    const auto store = [level = std::make_shared<Level>(document_.level()), from = document_.folder(), file,
                        kind = kind_](WorkProgress& progress) {
        if (from != file.parent_path()) rebasePaths(*level, from, file.parent_path());
        const std::string text = formatAs(kind, *level);
        if (!progress.isCancelled()) writeFile(file, text);
        return digestOf(text);
    };
    const std::optional<QString> digest = awaitResult(workbench_.window(), tr("Saving %1…").arg(name), store);
    if (!digest) return false;
    document_.undoStack().setClean();
    rememberRecentFile(file);
    moveTo(file, *digest);
    workbench_.showMessage(tr("Saved %1").arg(fromPath(file)));
    return true;
}

}  // namespace ledge
