#include "editor/project/level_commands.h"

#include <QInputDialog>
#include <QRegularExpression>

#include "editor/files/file_dialogs.h"
#include "editor/files/level_io.h"
#include "editor/project/level_move.h"
#include "editor/project/new_level.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/projects/document_kind.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString listedLevelFilter() { return QObject::tr("Ledge levels (*.json)"); }

/// The file goes beside the level, so that the path of the hero's sprite holds in both.
void moveHeroToFile(Workbench& tab) {
    Document& document = tab.document();
    const bool wasSaved = document.undoStack().isClean();
    const std::filesystem::path file = freeJsonFile(document.folder(), filesSpokenFor(tab.workspace()), "hero");
    LevelSettings settings = document.settings();
    writeHeroFile(settings.hero, file);
    settings.heroFile = file.filename().string();
    if (const auto refusal =
            document.apply({.text = QObject::tr("Move Hero to File"), .settings = std::move(settings)}))
        throw Error(refusal->toStdString());
    if (wasSaved) tab.save();
}

}  // namespace

void LevelCommands::addNew(std::size_t model) {
    Workbench* tab = openWithSharedHero(model);
    if (!tab) return;
    const Document& document = tab->document();
    const auto taken = filesSpokenFor(workspace_, &project_.levels());
    create(QObject::tr("New Level"), emptyLevelLike(document),
           freeJsonFile(document.folder(), taken, "level", project_.levels().size() + 1), model + 1);
}

void LevelCommands::duplicate(std::size_t level) {
    static const QRegularExpression number("-\\d+$");
    Workbench* tab = openWithSharedHero(level);
    if (!tab) return;
    const QString stem = fromPath(tab->levelFile().stem()).remove(number);
    const auto taken = filesSpokenFor(workspace_, &project_.levels());
    create(QObject::tr("Duplicate Level"), tab->document().level(),
           freeJsonFile(tab->document().folder(), taken, stem, 2), level + 1);
}

void LevelCommands::addExisting() {
    if (const auto file =
            chooseFileToRead(workspace_.window(), QObject::tr("Add a Level"), listedLevelFilter(), project_.folder()))
        addFile(*file);
}

void LevelCommands::addCurrent() {
    Workbench& tab = workspace_.current();
    if (!tab.levelFile().empty() || tab.save()) addFile(std::filesystem::path(tab.levelFile()));
}

void LevelCommands::rename(std::size_t level) {
    const std::filesystem::path file = project_.levels().fileOf(level);
    const QString name = QInputDialog::getText(&workspace_.window(), QObject::tr("Rename Level"),
                                               QObject::tr("The name of its file. Links to it follow."),
                                               QLineEdit::Normal, fromPath(file.stem()))
                             .trimmed();
    if (name.isEmpty() || name == fromPath(file.stem())) return;
    const std::filesystem::path renamed = toPath(name.endsWith(".json") ? name : name + ".json");
    if (name.contains('/') || name.contains('\\'))
        throw Error(
            QObject::tr("A name cannot hold a slash. Move Level File puts a level in another folder.").toStdString());
    moveLevel(workspace_, project_, level, file.parent_path() / renamed);
}

void LevelCommands::moveFile(std::size_t level) {
    if (const auto to = chooseFileToWrite(workspace_.window(), QObject::tr("Move the Level To"), listedLevelFilter(),
                                          project_.levels().fileOf(level)))
        moveLevel(workspace_, project_, level, *to);
}

void LevelCommands::remove(std::size_t level) {
    Project project = project_.project();
    project.levels.erase(project.levels.begin() + static_cast<std::ptrdiff_t>(level));
    project_.change(QObject::tr("Remove Level"), std::move(project));
}

void LevelCommands::reorder(std::size_t from, std::size_t to) {
    Project project = project_.project();
    std::vector<std::string>& levels = project.levels;
    if (from >= levels.size() || to >= levels.size()) return;
    const std::string moved = levels[from];
    levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(from));
    levels.insert(levels.begin() + static_cast<std::ptrdiff_t>(to), moved);
    project_.change(QObject::tr("Reorder Levels"), std::move(project));
}

Workbench* LevelCommands::openWithSharedHero(std::size_t level) {
    Workbench* tab = workspace_.open(std::filesystem::path(project_.levels().fileOf(level)));
    if (!tab) return nullptr;
    tab->commitTyping();
    if (tab->document().settings().heroFile.empty()) moveHeroToFile(*tab);
    return tab;
}

void LevelCommands::addFile(const std::filesystem::path& file) {
    if (project_.levels().find(file)) throw Error(file.string() + ": is a level of the project already");
    if (documentKindOf(readTextFile(file)) != DocumentKind::level)
        throw Error(file.string() + ": is not a Ledge level; to add a map, open it and save it as a level first");
    insert(QObject::tr("Add Level"), file, project_.levels().size());
    workspace_.open(file);
}

void LevelCommands::create(const QString& text, const Level& level, const std::filesystem::path& file,
                           std::size_t place) {
    writeFile(file, formatLevel(level));
    try {
        insert(text, file, place);
    } catch (const Error&) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        throw;
    }
    workspace_.open(file);
}

void LevelCommands::insert(const QString& text, const std::filesystem::path& file, std::size_t place) {
    Project project = project_.project();
    project.levels.insert(project.levels.begin() + static_cast<std::ptrdiff_t>(std::min(place, project.levels.size())),
                          relativePath(project_.folder(), file));
    project_.change(text, std::move(project));
}

}  // namespace ledge
