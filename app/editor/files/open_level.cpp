#include "editor/files/open_level.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <ledge/error.h>

#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/samples.h"
#include "editor/files/starter_level.h"
#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "fields/unicode.h"
#include "formats/import.h"
#include "level/hero_sprite.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString fileNameOf(const std::filesystem::path& file) { return fromPath(file.filename()); }

/// A map in JSON has the very name that its level would take.
QString levelNameFor(const std::filesystem::path& map) {
    return fromPath(map.stem()) + (map.extension() == ".json" ? "-level.json" : ".json");
}

LevelOrigin originOf(const std::filesystem::path& file, const StoredLevel& stored) {
    const LevelSettings& settings = stored.level.settings;
    return {fileNameOf(file), file, stored.digest, settings.heroFile, digestOf(settings.hero)};
}

}  // namespace

OpenLevel::OpenLevel(Workbench& workbench, MapImporter importMap)
    : workbench_(workbench),
      importMap_(std::move(importMap)),
      document_(workbench.document()),
      kind_(workbench.session().kind()),
      recovery_(workbench.session(), origin_),
      heroFile_(workbench, origin_) {
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, [this] { unsavedByLoss_ = false; });
    connect(&heroFile_, &HeroFile::pathChanged, this, [this] {
        watchFiles();
        watch_.remindLater();  // of a change that the old watch had yet to report
    });
    connect(&watch_, &DiskWatch::changed, this, &OpenLevel::followDisk);
    connect(&recovery_, &Recovery::failed, this, [this](const QString& cause) {
        workbench_.showMessage(tr("Unsaved work is not safe from a crash, so save soon: %1").arg(cause));
    });
    connect(&workbench.workspace(), &Workspace::prefabsChanged, this, [this] { prefabsMovedOn_ = true; });
    connect(&workbench.workspace(), &Workspace::currentChanged, this, [this] {
        if (workbench_.isCurrent() && std::exchange(isPutOff_, false)) watch_.remindLater();
    });
    startNew();
}

std::filesystem::path OpenLevel::homeFolder() const {
    return origin_.file.empty() ? folderToWriteIn(document_.folder()) : document_.folder();
}

bool OpenLevel::isUntouched() const {
    return origin_.file.empty() && document_.undoStack().count() == 0 && document_.undoStack().isClean();
}

bool OpenLevel::startNew() {
    if (!mayLeave()) return false;
    const std::filesystem::path folder = workingFolder();
    const bool isLevel = kind_ == TabKind::level;
    begin(PreparedLevel(isLevel ? starterLevel() : Level(), folder, workbench_.workspace().prefabs()), folder,
          {isLevel ? tr("untitled.json") : tr("untitled.prefab.json")});
    return true;
}

bool OpenLevel::open(const std::filesystem::path& file) {
    return attempt(tr("“%1” could not be opened.").arg(fileNameOf(file)), [&] {
        if (!mayLeave()) return false;
        const std::filesystem::path whole = toPath(QFileInfo(fromPath(file)).absoluteFilePath());
        const std::optional<bool> isMap = awaitResult(workbench_.window(), tr("Opening %1…").arg(fileNameOf(file)),
                                                      [whole](WorkProgress&) { return isMapFile(whole); });
        if (!isMap) return false;
        if (*isMap && kind_ == TabKind::level) return import(whole);
        std::optional<StoredLevel> stored = read(whole);
        if (!stored) return false;
        rememberRecentFile(whole);
        const LevelOrigin origin = originOf(whole, *stored);
        return prepareAndBegin(std::move(stored->level), whole.parent_path(), origin);
    });
}

bool OpenLevel::openSample(const std::filesystem::path& file) {
    return attempt(tr("The sample could not be opened."), [&] {
        std::optional<StoredLevel> stored = mayLeave() ? read(file) : std::nullopt;
        if (!stored) return false;
        keepHeroInLevel(stored->level.settings);
        return prepareAndBegin(std::move(stored->level), file.parent_path(), {fileNameOf(file)});
    });
}

bool OpenLevel::import(const std::filesystem::path& map) {
    std::optional<Level> level = importMap_(workbench_.window(), map);
    if (!level || !prepareAndBegin(std::move(*level), map.parent_path(), {levelNameFor(map)})) return false;
    document_.undoStack().resetClean();
    return true;
}

bool OpenLevel::recover(RecoveredLevel recovered, const QString& copy) {
    return attempt(tr("Unsaved work could not be recovered."), [&] {
        if (!prepareAndBegin(std::move(recovered.level), recovered.folder, recovered.origin)) return false;
        document_.undoStack().resetClean();
        if (recovery_.writeNow()) QFile::remove(copy);
        watch_.remindLater();  // the files may have moved on since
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

void OpenLevel::close() {
    watch_.disconnect(this);
    document_.undoStack().setClean();
}

void OpenLevel::followOwnWrite(const std::filesystem::path& file, const std::string& before, const std::string& after) {
    // If something else had changed the file first, the next look at the disk must still find that.
    const bool wasInStep = origin_.digest == digestOf(toUtf8(before));
    moveTo(file, wasInStep ? digestOf(toUtf8(after)) : QString(origin_.digest));
    recovery_.followDocument();
    watch_.remindLater();
}

std::optional<PreparedLevel> OpenLevel::prepare(Level level, const std::filesystem::path& folder, const QString& name) {
    prefabsMovedOn_ = false;
    return awaitResult(
        workbench_.window(), tr("Opening %1…").arg(name),
        [held = std::make_shared<Level>(std::move(level)), folder, prefabs = workbench_.workspace().prefabs()](
            WorkProgress&) { return PreparedLevel(std::move(*held), folder, prefabs); });
}

bool OpenLevel::prepareAndBegin(Level level, const std::filesystem::path& folder, LevelOrigin origin) {
    std::optional<PreparedLevel> prepared = prepare(std::move(level), folder, origin.name);
    if (!prepared) return false;
    begin(std::move(*prepared), folder, std::move(origin));
    return true;
}

void OpenLevel::begin(PreparedLevel level, const std::filesystem::path& folder, LevelOrigin origin) {
    document_.reset(std::move(level), folder);
    if (std::exchange(prefabsMovedOn_, false)) document_.reloadPrefabs();
    document_.undoStack().setClean();
    setOrigin(std::move(origin));
}

void OpenLevel::setOrigin(LevelOrigin origin) {
    origin_ = std::move(origin);
    reportedFault_.clear();
    unsavedByLoss_ = false;
    watchFiles();
    emit originChanged();
}

void OpenLevel::moveTo(const std::filesystem::path& file, const QString& digest) {
    const QString heroDigest = origin_.heroDigest;  // it is the same file, by another path
    document_.moveTo(file.parent_path());
    setOrigin({fileNameOf(file), file, digest, document_.settings().heroFile, heroDigest});
}

void OpenLevel::watchFiles() {
    std::vector files{origin_.file, heroFile_.path()};
    std::erase(files, std::filesystem::path());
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
                       [file, kind = kind_](WorkProgress&) { return readStoredLevel(file, kind); });
}

std::optional<DiskState<StoredLevel>> OpenLevel::compareWithDisk() {
    if (origin_.file.empty()) return DiskState<StoredLevel>();
    return awaitResult(
        workbench_.window(), tr("Reading %1…").arg(origin_.name),
        [origin = origin_, kind = kind_](WorkProgress&) { return compareLevelFile(origin.file, origin.digest, kind); });
}

void OpenLevel::followDisk() {
    if (busy_ || QApplication::activeModalWidget() || QApplication::mouseButtons() != Qt::NoButton)
        return watch_.remindLater();
    attempt(tr("“%1” could not be reloaded.").arg(origin_.name), [&] {
        std::optional<DiskState<StoredLevel>> disk = compareWithDisk();
        if (disk) takeDiskState(std::move(*disk));
        return disk.has_value();
    });
}

void OpenLevel::takeDiskState(DiskState<StoredLevel> disk) {
    if (!disk.fault.isEmpty()) return warnOfLoss(origin_.file, disk.fault);
    if (disk.changedTo) offerReload(std::move(*disk.changedTo));
    if (heroFile_.isInConflict() && putsOff()) return;
    if (const QString fault = heroFile_.followDisk(); !fault.isEmpty()) return warnOfLoss(heroFile_.path(), fault);
    reportedFault_.clear();
    if (std::exchange(unsavedByLoss_, false)) document_.undoStack().setClean();
}

bool OpenLevel::putsOff() { return isPutOff_ = !workbench_.isCurrent(); }

void OpenLevel::offerReload(StoredLevel stored) {
    workbench_.commitTyping();
    const bool isEdited = !document_.undoStack().isClean() && !std::exchange(unsavedByLoss_, false);
    document_.undoStack().resetClean();  // no step of its history is what is on disk
    if (isEdited && putsOff()) return;
    enum Answer { keep, reload, cancel };
    const int answer =
        !isEdited
            ? reload
            : ask(workbench_.window(), tr("“%1” changed on disk.").arg(origin_.name),
                  tr("Reloading it loses your unsaved changes. If you keep them, saving replaces what is on disk."),
                  {tr("&Keep Mine"), tr("&Reload"), tr("Cancel")});
    if (answer == keep) origin_.digest = stored.digest;
    if (answer != reload) return;

    const LevelOrigin origin = originOf(origin_.file, stored);
    std::optional<PreparedLevel> prepared = prepare(std::move(stored.level), origin_.file.parent_path(), origin_.name);
    if (!prepared) return;
    emit reloading();
    begin(std::move(*prepared), origin_.file.parent_path(), origin);
    watch_.remindLater();  // it may have changed again during the question
    emit reloaded();
    workbench_.showMessage(tr("Reloaded %1, which changed on disk").arg(origin_.name));
}

/// The open level is now the only good copy, so it counts as unsaved until the file is back.
void OpenLevel::warnOfLoss(const std::filesystem::path& file, const QString& fault) {
    if (reportedFault_ == fault) return;
    unsavedByLoss_ = unsavedByLoss_ || document_.undoStack().isClean();
    document_.undoStack().resetClean();
    const QString trouble = tr("“%1” changed on disk and cannot be read.").arg(fileNameOf(file));
    if (putsOff()) return workbench_.showMessage(trouble);
    reportedFault_ = fault;
    const QString outcome =
        kind_ == TabKind::level ? tr("The open level stays as it was.") : tr("The open prefab stays as it was.");
    showWarning(workbench_.window(), trouble + ' ' + outcome, fault);
}

}  // namespace ledge
