#include "editor/files/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <algorithm>

#include "editor/files/level_io.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

// A copy is an ordinary prefab, or level with its hero written in, and a note under `editor` of where it belongs.
namespace ledge {
namespace {

constexpr int recoveryDelayMs = 3000;
constexpr auto recoveryNoteKey = "recovery";

QDir recoveryFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"}; }

// Releases that know no prefabs look only for the first, and would take the second for damaged.
QString endingOfCopy(TabKind kind) { return kind == TabKind::level ? ".json" : ".prefab"; }

QString lockFileOf(const QString& file) { return file + ".lock"; }

Level withRecoveryNote(Level level, const std::filesystem::path& folder, const LevelOrigin& origin) {
    const Members note{{"name", origin.name.toStdString()},
                       {"file", origin.file.string()},
                       {"digest", origin.digest.toStdString()},
                       {"heroDigest", origin.heroDigest.toStdString()},
                       {"folder", folder.string()},
                       {"heroFile", std::exchange(level.settings.heroFile, {})}};
    level.settings.editor.push_back({recoveryNoteKey, note});
    return level;
}

}  // namespace

Recovery::Recovery(LevelSession& session, const LevelOrigin& origin)
    : document_(session.document()),
      kind_(session.kind()),
      origin_(origin),
      file_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + endingOfCopy(kind_))),
      lock_(lockFileOf(file_)) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(recoveryDelayMs);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document_, &Document::wasReset, this, &Recovery::remove);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, &Recovery::followDocument);
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::followDocument);
}

Recovery::~Recovery() {
    remove();
    writer_.waitForDone();
}

bool Recovery::writeNow() {
    write();
    writer_.waitForDone();
    return QFileInfo::exists(file_);
}

void Recovery::followDocument() {
    if (document_.undoStack().isClean())
        remove();
    else if (!delay_.isActive())
        delay_.start();
}

void Recovery::write() {
    delay_.stop();
    if (document_.undoStack().isClean()) return;
    recoveryFolder().mkpath(".");
    if (!lock_.isLocked()) lock_.tryLock(0);
    written_ = true;
    const auto level = std::make_shared<const Level>(withRecoveryNote(document_.level(), document_.folder(), origin_));
    writer_.start([this, level] {
        try {
            writeFile(toPath(file_), formatAs(kind_, *level));
        } catch (const Error& error) {
            emit failed(error.what());
        }
    });
}

void Recovery::remove() {
    if (std::exchange(written_, false)) writer_.start([this] { QFile::remove(file_); });
}

std::vector<AbandonedWork> findAbandonedWork() {
    std::vector<AbandonedWork> found;
    const QStringList patterns{'*' + endingOfCopy(TabKind::level), '*' + endingOfCopy(TabKind::prefab)};
    for (const QFileInfo& file : recoveryFolder().entryInfoList(patterns, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(lockFileOf(file.filePath()));
        lock->setStaleLockTime(0);  // only the death of its owner frees a lock, however old
        if (lock->tryLock(0)) found.push_back({file.filePath(), file.lastModified(), lock});
    }
    return found;
}

RecoveredLevel readAbandonedWork(const QString& file) {
    const TabKind kind = file.endsWith(endingOfCopy(TabKind::prefab)) ? TabKind::prefab : TabKind::level;
    Level level = parseAs(kind, readTextFile(toPath(file)), toPath(file));
    Value editor(std::move(level.settings.editor));
    const Value note = editor.find(recoveryNoteKey) ? *editor.find(recoveryNoteKey) : Value();
    const auto noted = [&note](std::string_view key) {
        const Value* value = note.find(key);
        return value && value->isText() ? value->text() : std::string();
    };
    editor.erase(recoveryNoteKey);
    level.settings.editor = editor.members();
    level.settings.heroFile = noted("heroFile");
    return {std::move(level),
            noted("folder"),
            {toQString(noted("name")), noted("file"), toQString(noted("digest")), noted("heroFile"),
             toQString(noted("heroDigest"))},
            kind};
}

}  // namespace ledge
