#include "editor/files/hero_file.h"

#include <QDir>
#include <ledge/error.h>

#include "editor/files/messages.h"
#include "fields/files.h"
#include "level/hero_sprite.h"
#include "view/qt_conversions.h"

namespace ledge {

HeroFile::HeroFile(Workbench& workbench, LevelOrigin& origin)
    : workbench_(workbench), document_(workbench.document()), origin_(origin) {
    connect(&document_, &Document::wasReset, this, [this] { named_ = document_.settings().heroFile; });
    connect(&document_, &Document::changed, this, &HeroFile::followDocument);
}

std::filesystem::path HeroFile::path() const {
    const std::string& named = document_.settings().heroFile;
    return named.empty() ? std::filesystem::path() : resolvePath(document_.folder(), named);
}

QString HeroFile::name() const { return fromPath(path().filename()); }

void HeroFile::followDocument() {
    if (named_ == document_.settings().heroFile) return;
    named_ = document_.settings().heroFile;
    if (!named_.empty()) {
        if (std::exchange(origin_.heroFile, named_) != named_) origin_.heroDigest.clear();
        if (compareHeroFile(path(), origin_.heroDigest).changedTo == hero()) origin_.heroDigest = digestOf(hero());
    }
    emit pathChanged();
}

bool HeroFile::isInConflict() const {
    if (path().empty() || !isEdited()) return false;
    const DiskState<HeroSettings> disk = compareHeroFile(path(), origin_.heroDigest);
    return disk.changedTo && *disk.changedTo != hero();
}

QString HeroFile::followDisk() {
    if (path().empty()) return {};
    const DiskState<HeroSettings> disk = compareHeroFile(path(), origin_.heroDigest);
    if (disk.changedTo && !origin_.heroDigest.isEmpty()) reconcile(*disk.changedTo);
    return disk.fault;
}

bool HeroFile::save() {
    if (path().empty()) return true;
    const DiskState<HeroSettings> disk = compareHeroFile(path(), origin_.heroDigest);
    if (disk.isGone) return saveWithFileGone();
    if (disk.changedTo) return reconcile(*disk.changedTo) && save();  // it may change again during the question
    if (!isEdited()) return true;
    if (disk.fault.isEmpty()) return write();
    return offerToKeepInLevel(tr("“%1” cannot be read, so it is not replaced.").arg(name()), disk.fault);
}

/// Returns false if the user puts off the choice.
bool HeroFile::reconcile(const HeroSettings& onDisk) {
    workbench_.commitTyping();
    enum Answer { keep, reload, cancel };
    int answer = onDisk == hero() ? keep : reload;
    if (answer == reload && isEdited())
        answer = ask(workbench_.window(), tr("“%1” changed on disk, and so did the hero here.").arg(name()),
                     tr("Reloading it loses your changes to the hero, and no others. If you keep them, saving replaces "
                        "that file."),
                     {tr("&Keep Mine"), tr("&Reload"), tr("Cancel")});
    if (answer == cancel) return false;

    origin_.heroDigest = digestOf(onDisk);
    if (answer == reload) {
        document_.reloadHero(onDisk);
        workbench_.showMessage(tr("Reloaded %1, which changed on disk").arg(name()));
    } else if (isEdited()) {
        document_.undoStack().resetClean();
    }
    return true;
}

bool HeroFile::write() {
    try {
        writeHeroFile(hero(), path());
        origin_.heroDigest = digestOf(hero());
        return true;
    } catch (const Error& error) {
        return offerToKeepInLevel(tr("“%1” could not be saved.").arg(name()), error.what());
    }
}

bool HeroFile::saveWithFileGone() {
    enum Answer { keep, writeAgain, levelOnly };
    QStringList answers{tr("&Keep the Hero in This Level"), tr("&Write It Again"), tr("Cancel")};
    if (!isEdited()) answers.insert(levelOnly, tr("Save Only the &Level"));
    const int answer = ask(workbench_.window(), tr("The hero file “%1” is gone.").arg(name()),
                           tr("A level that names it does not open until %1 is back.").arg(fromPath(path())), answers);
    if (answer == answers.size() - 1) return false;
    if (answer == keep) keepInLevel();
    if (answer != writeAgain) return true;
    if (!compareHeroFile(path(), {}).isGone) return save();  // it came back during the question
    QDir().mkpath(fromPath(path().parent_path()));
    return write();
}

bool HeroFile::offerToKeepInLevel(const QString& trouble, const QString& cause) {
    const QString detail = tr("%1\n\nThe hero can be saved in the level instead, which then no longer shares it.");
    if (ask(workbench_.window(), trouble, detail.arg(cause), {tr("&Keep the Hero in This Level"), tr("Cancel")}) != 0)
        return false;
    keepInLevel();
    return true;
}

void HeroFile::keepInLevel() {
    LevelSettings settings = document_.settings();
    keepHeroInLevel(settings);
    document_.apply({.text = tr("Keep Hero in Level"), .settings = std::move(settings)});
}

}  // namespace ledge
