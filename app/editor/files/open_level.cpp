#include "editor/files/open_level.h"

#include <QApplication>
#include <QLocale>
#include <QScopedValueRollback>

#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/samples.h"
#include "editor/files/starter_level.h"
#include "editor/importing/import_dialog.h"
#include "fields/files.h"
#include "formats/import.h"
#include "level/level_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString fileNameOf(const std::filesystem::path& file) { return fromPath(file.filename()); }

/// A map in JSON has the very name that its level would take.
QString levelNameFor(const std::filesystem::path& map) {
    return fromPath(map.stem()) + (map.extension() == ".json" ? "-level.json" : ".json");
}

}  // namespace

OpenLevel::OpenLevel(Workbench& workbench)
    : workbench_(workbench), document_(workbench.document()), recovery_(document_, origin_) {
    connect(&watch_, &DiskWatch::changed, this, &OpenLevel::followDisk);
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        workbench_.showMessage(tr("Unsaved work is not safe from a crash, so save soon: %1").arg(cause));
    });
    startNew();
}

std::filesystem::path OpenLevel::homeFolder() const {
    return origin_.file.empty() ? folderToWriteIn(document_.folder()) : document_.folder();
}

bool OpenLevel::startNew() {
    if (!mayLeave()) return false;
    begin(PreparedLevel(starterLevel()), workingFolder(), {tr("untitled.json")});
    return true;
}

bool OpenLevel::open(const std::filesystem::path& file) {
    return attempt(tr("“%1” could not be opened.").arg(fileNameOf(file)), [&] {
        if (!mayLeave()) return false;
        const std::filesystem::path whole = toPath(QFileInfo(fromPath(file)).absoluteFilePath());
        const std::optional<bool> isMap = awaitResult(workbench_.window(), tr("Opening %1…").arg(fileNameOf(file)),
                                                      [whole](WorkProgress&) { return isMapFile(whole); });
        if (!isMap) return false;
        if (*isMap) return import(whole);
        std::optional<StoredLevel> stored = read(whole);
        if (!stored) return false;
        rememberRecentFile(whole);
        return prepareAndBegin(std::move(stored->level), whole.parent_path(),
                               {fileNameOf(whole), whole, stored->digest});
    });
}

bool OpenLevel::openSample(const std::filesystem::path& file) {
    return attempt(tr("The sample could not be opened."), [&] {
        std::optional<StoredLevel> stored = mayLeave() ? read(file) : std::nullopt;
        if (!stored) return false;
        stored->level.settings.heroFile.clear();
        return prepareAndBegin(std::move(stored->level), file.parent_path(), {fileNameOf(file)});
    });
}

bool OpenLevel::import(const std::filesystem::path& map) {
    std::optional<Level> level = importWithDialog(workbench_.window(), map);
    if (!level || !prepareAndBegin(std::move(*level), map.parent_path(), {levelNameFor(map)})) return false;
    document_.undoStack().resetClean();
    return true;
}

bool OpenLevel::offerRecovery() {
    for (const AbandonedWork& work : findAbandonedWork())
        if (attempt(tr("Unsaved work could not be recovered."), [&] { return offer(work); })) return true;
    return false;
}

bool OpenLevel::offer(const AbandonedWork& work) {
    std::optional<RecoveredLevel> recovered;
    try {
        recovered = awaitResult(workbench_.window(), tr("Reading unsaved work…"),
                                [file = work.file](WorkProgress&) { return readAbandonedWork(file); });
    } catch (const Error& error) {
        const QString kept = work.file + ".damaged";
        QFile::rename(work.file, kept);
        throw Error(tr("%1\n\nIt is kept as %2.").arg(error.what(), kept).toStdString());
    }
    if (!recovered) return false;

    enum Answer { recover, discard };
    const int answer = ask(workbench_.window(), tr("Recover the unsaved changes to “%1”?").arg(recovered->origin.name),
                           tr("Ledge did not close properly. They are from %1.")
                               .arg(QLocale().toString(work.written, QLocale::ShortFormat)),
                           {tr("&Recover"), tr("&Discard"), tr("&Later")});
    if (answer == discard) QFile::remove(work.file);
    if (answer != recover) return false;

    if (!prepareAndBegin(std::move(recovered->level), recovered->folder, recovered->origin)) return false;
    document_.undoStack().resetClean();
    if (recovery_.writeNow()) QFile::remove(work.file);
    if (!origin_.file.empty()) watch_.remindLater();  // the file may have moved on since
    return true;
}

bool OpenLevel::save() { return origin_.file.empty() ? saveAs() : saveTo(origin_.file); }

bool OpenLevel::saveAs() {
    workbench_.commitTyping();
    const auto file = chooseFileToWrite(workbench_.window(), tr("Save As"), tr("Ledge levels (*.json)"),
                                        homeFolder() / toPath(origin_.name));
    return file && saveTo(*file);
}

bool OpenLevel::saveTo(const std::filesystem::path& file) {
    workbench_.commitTyping();
    const QString name = fileNameOf(file);
    return attempt(tr("“%1” could not be saved. Your changes are still here: try Save As.").arg(name), [&] {
        const std::filesystem::path folder = file.parent_path();
        if (origin_.file.empty() && isAmongSamples(document_.folder()) && !isAmongSamples(folder))
            document_.apply(copySampleArt(document_, folder / (file.stem().string() + "-art")));
        const auto write = [level = std::make_shared<Level>(document_.level()), from = document_.folder(),
                            file](WorkProgress& progress) {
            if (from != file.parent_path()) rebasePaths(*level, from, file.parent_path());
            const std::string text = formatLevel(*level);
            return progress.isCancelled() ? QString() : storeLevel(level->settings, text, file);
        };
        const std::optional<QString> digest = awaitResult(workbench_.window(), tr("Saving %1…").arg(name), write);
        if (!digest) return false;
        if (folder != document_.folder()) document_.moveTo(folder);
        document_.undoStack().setClean();
        rememberRecentFile(file);
        setOrigin({name, file, *digest});
        workbench_.showMessage(tr("Saved %1").arg(fromPath(file)));
        return true;
    });
}

bool OpenLevel::mayLeave() {
    workbench_.commitTyping();
    if (document_.undoStack().isClean()) return true;
    enum Answer { keep, discard };
    const int answer = ask(workbench_.window(), tr("Save the changes to “%1”?").arg(origin_.name),
                           tr("If you do not, they are lost."), {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return answer == keep ? save() : answer == discard;
}

std::optional<PreparedLevel> OpenLevel::prepare(Level level, const QString& name) {
    return awaitResult(
        workbench_.window(), tr("Opening %1…").arg(name),
        [held = std::make_shared<Level>(std::move(level))](WorkProgress&) { return PreparedLevel(std::move(*held)); });
}

bool OpenLevel::prepareAndBegin(Level level, const std::filesystem::path& folder, LevelOrigin origin) {
    std::optional<PreparedLevel> prepared = prepare(std::move(level), origin.name);
    if (!prepared) return false;
    begin(std::move(*prepared), folder, std::move(origin));
    return true;
}

void OpenLevel::begin(PreparedLevel level, const std::filesystem::path& folder, LevelOrigin origin) {
    document_.reset(std::move(level), folder);
    document_.undoStack().setClean();
    setOrigin(std::move(origin));
}

void OpenLevel::setOrigin(LevelOrigin origin) {
    origin_ = std::move(origin);
    watchFiles();
    emit originChanged();
}

void OpenLevel::watchFiles() {
    std::vector<std::filesystem::path> files;
    const std::string& heroFile = document_.settings().heroFile;
    if (!origin_.file.empty()) files.push_back(origin_.file);
    if (!origin_.file.empty() && !heroFile.empty()) files.push_back(resolvePath(document_.folder(), heroFile));
    watch_.watch(files);
}

bool OpenLevel::attempt(const QString& failure, FunctionRef<bool()> step) {
    const QScopedValueRollback busy(busy_, true);
    try {
        return step();
    } catch (const std::exception& error) {
        showError(workbench_.window(), failure, error.what());
        return false;
    }
}

std::optional<StoredLevel> OpenLevel::read(const std::filesystem::path& file) {
    return awaitResult(workbench_.window(), tr("Opening %1…").arg(fileNameOf(file)),
                       [file](WorkProgress&) { return readStoredLevel(file); });
}

void OpenLevel::followDisk() {
    if (busy_ || QApplication::activeModalWidget()) return watch_.remindLater();
    const QScopedValueRollback busy(busy_, true);
    try {
        std::optional<StoredLevel> stored = read(origin_.file);
        if (stored && stored->digest != origin_.digest) offerReload(std::move(*stored));
    } catch (const Error& error) {
        // The open level is now the only good copy, so it counts as unsaved.
        document_.undoStack().resetClean();
        origin_.digest.clear();
        showWarning(workbench_.window(),
                    tr("“%1” changed on disk and cannot be read. The open level stays as it was.").arg(origin_.name),
                    error.what());
    }
}

void OpenLevel::offerReload(StoredLevel stored) {
    workbench_.commitTyping();
    origin_.digest = stored.digest;
    enum Answer { keep, reload };
    if (!document_.undoStack().isClean() &&
        ask(workbench_.window(), tr("“%1” changed on disk.").arg(origin_.name),
            tr("Reloading it loses your unsaved changes. If you keep them, saving replaces what is on disk."),
            {tr("&Keep Mine"), tr("&Reload")}, keep) != reload)
        return document_.undoStack().resetClean();

    std::optional<PreparedLevel> prepared = prepare(std::move(stored.level), origin_.name);
    if (!prepared) return document_.undoStack().resetClean();
    emit reloading();
    begin(std::move(*prepared), origin_.file.parent_path(), origin_);
    emit reloaded();
    workbench_.showMessage(tr("Reloaded %1, which changed on disk").arg(origin_.name));
}

}  // namespace ledge
