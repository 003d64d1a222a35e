#include "editor/project/projects.h"

#include <algorithm>

#include "editor/files/file_dialogs.h"
#include "editor/files/messages.h"
#include "editor/files/recent_files.h"
#include "editor/files/starter_level.h"
#include "editor/project/game_commands.h"
#include "editor/project/level_commands.h"
#include "editor/project/new_level.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/projects/document_kind.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString projectFilter() { return Projects::tr("Ledge projects (*.json)"); }

// A project is small. A larger file is not read twice to learn that it is a level.
bool isProjectFile(const std::filesystem::path& file) {
    constexpr std::uintmax_t largestProject = 4 << 20;
    try {
        std::error_code missing;
        return file_size(file, missing) <= largestProject &&
               documentKindOf(readTextFile(file)) == DocumentKind::project;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Projects::Projects(Workspace& workspace) : workspace_(workspace), panel_(new LevelsPanel) {
    workspace.addPanel(tr("Levels"), panel_);
    addFileActions();
    auto* menu = new QMenu(panel_);
    addLevelActions(*menu);
    addGameActions(*menu);
    panel_->setMenu(*menu);
    for (QAction* action : menu->actions()) workspace.addMenuAction(Menu::project, action);
    connectPanel();
    workspace.setProjectSnapshots([this] { return GameCommands(workspace_, *project_).snapshot(); });

    workspace.addOpenHandler([this](const std::filesystem::path& file) {
        const bool isProject = isProjectFile(file);
        if (isProject) attempt(tr("The project could not be opened."), [&] { open(file); });
        return isProject;
    });
    connect(&workspace, &Workspace::currentChanged, this, &Projects::chooseCurrentLevel);
    connect(&workspace, &Workspace::tabFileChanged, this, &Projects::chooseCurrentLevel);
    setProject(nullptr);
}

Projects::~Projects() {
    if (panel_) panel_->disconnect(this);
    if (panel_) panel_->setProject(nullptr);
}

QAction& Projects::makeAction(const QString& text, Needs needs, std::function<void()> run) {
    auto* action = new QAction(text, this);
    actions_.emplace_back(action, needs);
    connect(action, &QAction::triggered, this, [this, action, run = std::move(run)] {
        workspace_.current().commitTyping();
        attempt(tr("%1 did not work.").arg(action->iconText().remove(u'…')), run);
    });
    return *action;
}

void Projects::addFileActions() {
    const auto add = [this](const QString& text, Needs needs, std::function<void()> run) {
        workspace_.addMenuAction(Menu::project, &makeAction(text, needs, std::move(run)));
    };
    add(tr("New &Project…"), Needs::nothing, [this] { create(false); });
    add(tr("New Project from Th&is Level…"), Needs::levelTab, [this] { create(true); });
    add(tr("&Open Project…"), Needs::nothing, [this] {
        const auto file = chooseFileToRead(workspace_.window(), tr("Open Project"), projectFilter(), workingFolder());
        if (!file) return;
        open(*file);
        rememberRecentFile(*file);
    });
    add(tr("&Close Project"), Needs::project, [this] { setProject(nullptr); });
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    workspace_.addMenuAction(Menu::project, separator);
}

void Projects::addLevelActions(QMenu& menu) {
    const auto commands = [this] { return LevelCommands(workspace_, project_->file); };
    const auto add = [&](const QString& text, Needs needs, std::function<void()> run) -> QAction& {
        QAction& action = makeAction(text, needs, std::move(run));
        menu.addAction(&action);
        return action;
    };
    QAction& addNew = add(tr("&New Level in Project"), Needs::project, [this, commands] {
        commands().addNew(panel_->chosenLevel().value_or(project_->file.levels().size() - 1));
    });
    addNew.setIcon(QIcon(":/icons/add.svg"));
    panel_->addButton(addNew);
    add(tr("&Add a Level…"), Needs::project, [commands] { commands().addExisting(); });
    add(tr("Add &This Level"), Needs::unlistedTab, [commands] { commands().addCurrent(); });
    menu.addSeparator();
    add(tr("&Duplicate Level"), Needs::level, [this, commands] { commands().duplicate(chosen()); });
    add(tr("&Rename Level…"), Needs::level, [this, commands] { commands().rename(chosen()); });
    add(tr("&Move Level File…"), Needs::level, [this, commands] { commands().moveFile(chosen()); });
    add(tr("Play It &Earlier"), Needs::levelAbove, [this] { reorder(chosen(), chosen() - 1); });
    add(tr("Play It &Later"), Needs::levelBelow, [this] { reorder(chosen(), chosen() + 1); });
    add(tr("Remo&ve from Project"), Needs::otherLevels, [this, commands] { commands().remove(chosen()); });
    menu.addSeparator();
}

void Projects::addGameActions(QMenu& menu) {
    const auto commands = [this] { return GameCommands(workspace_, *project_); };
    QAction& play = makeAction(tr("Play &Game"), Needs::project, [commands] { commands().play(0); });
    play.setShortcut(Qt::Key_F9);
    play.setIcon(QIcon(":/icons/play.svg"));
    QAction& playHere =
        makeAction(tr("Play Game &from This Level"), Needs::level, [this, commands] { commands().play(chosen()); });
    playHere.setShortcut(Qt::SHIFT | Qt::Key_F9);
    QAction& solve = makeAction(tr("&Solve Game"), Needs::project, [commands] { commands().solve(); });
    solve.setShortcut(Qt::CTRL | Qt::Key_F7);
    solve.setIcon(QIcon(":/icons/solve.svg"));
    QAction& ship = makeAction(tr("E&xport Game…"), Needs::project, [commands] { commands().exportToFolder(); });
    menu.addActions({&play, &playHere, &solve, &ship});
    panel_->addButton(play);
    panel_->addButton(solve);
}

void Projects::connectPanel() {
    connect(panel_, &LevelsPanel::chosenChanged, this, &Projects::enableActions);
    connect(panel_, &LevelsPanel::openRequested, this, [this](std::size_t level) {
        workspace_.open(std::filesystem::path(project_->file.levels().fileOf(level)));
    });
    connect(panel_, &LevelsPanel::moveRequested, this, [this](std::size_t from, std::size_t to) {
        if (project_) attempt(tr("The project could not be changed."), [&] { reorder(from, to); });
    });
    connect(panel_, &LevelsPanel::nameTyped, this, [this](const QString& name) {
        edit(tr("Rename Game"), [&](Project& project) { project.name = name.trimmed().toStdString(); });
    });
    connect(panel_, &LevelsPanel::keepToggled, this, [this](const std::string& counter, bool kept) {
        edit(tr("Change Kept Counters"), [&](Project& project) {
            std::erase(project.keep, counter);
            if (kept) project.keep.push_back(counter);
        });
    });
    connect(panel_, &LevelsPanel::writeAgainRequested, this,
            [this] { attempt(tr("The project could not be saved."), [this] { project_->file.writeAgain(); }); });
}

bool Projects::has(Needs needs) const {
    const std::size_t count = project_ ? project_->file.levels().size() : 0;
    const bool hasLevel = panel_->chosenLevel() && chosen() < count;
    const Workbench* tab = workspace_.tabs().empty() ? nullptr : &workspace_.current();
    const bool isLevelTab = !tab || !tab->editsPrefab();
    switch (needs) {
        case Needs::nothing:
            return true;
        case Needs::levelTab:
            return isLevelTab;
        case Needs::project:
            return count > 0;
        case Needs::unlistedTab:
            return count > 0 && tab && isLevelTab && !project_->file.levels().find(tab->levelFile());
        case Needs::level:
            return hasLevel;
        case Needs::otherLevels:
            return hasLevel && count > 1;
        case Needs::levelAbove:
            return hasLevel && chosen() > 0;
        case Needs::levelBelow:
            return hasLevel && chosen() + 1 < count;
    }
    return false;
}

void Projects::enableActions() {
    for (const auto& [action, needs] : actions_) action->setEnabled(has(needs));
}

void Projects::attempt(const QString& failure, FunctionRef<void()> step) {
    try {
        step();
    } catch (const std::exception& error) {
        showError(workspace_.window(), failure, error.what());
    }
}

void Projects::create(bool fromCurrentLevel) {
    Workbench& tab = workspace_.current();
    if (fromCurrentLevel && tab.levelFile().empty() && !tab.save()) return;
    const std::filesystem::path folder = fromCurrentLevel ? tab.levelFile().parent_path() : workingFolder();
    const auto taken = filesSpokenFor(workspace_);
    const auto file = chooseFileToWrite(workspace_.window(), tr("New Project"), projectFilter(),
                                        freeJsonFile(folderToWriteIn(folder), taken, "project"));
    if (!file) return;
    if (std::error_code unknown; exists(*file, unknown) && !isProjectFile(*file))
        throw Error(file->string() + ": is not a project, so it is not replaced; choose another name");

    std::filesystem::path first = tab.levelFile();
    if (!fromCurrentLevel) {
        first = freeJsonFile(file->parent_path(), taken, "level", 1);
        if (first == *file) first = freeJsonFile(file->parent_path(), taken, "stage", 1);
        writeFile(first, formatLevel(starterLevel()));
    }
    writeFile(*file, formatProject({gameNameFor(*file), {relativePath(file->parent_path(), first)}}));
    open(*file);
    rememberRecentFile(*file);
}

void Projects::open(const std::filesystem::path& file) {
    setProject(std::make_unique<OpenProject>(workspace_, absolute(file)));
    showALevel();
}

/// The first that is there, unless one is in front already. If that is broken the user is told, and the project stays.
void Projects::showALevel() {
    const LevelList levels = project_->file.levels();
    if (levels.find(workspace_.current().levelFile())) return;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (std::error_code unknown; !is_regular_file(levels.fileOf(level), unknown)) continue;
        if (!isProjectFile(levels.fileOf(level))) workspace_.open(levels.fileOf(level));
        return;
    }
}

void Projects::setProject(std::unique_ptr<OpenProject> project) {
    panel_->setProject(project.get());
    project_.swap(project);
    workspace_.setProjectFile(project_ ? project_->file.file() : std::filesystem::path());
    workspace_.showPanel(*panel_, project_ != nullptr);
    chooseCurrentLevel();
    if (!project_) return;

    ProjectFile& file = project_->file;
    workspace_.addUndoStack(file.undoStack());
    connect(&file, &ProjectFile::changed, this, &Projects::chooseCurrentLevel);
    connect(&file, &ProjectFile::reloaded, this,
            [this] { workspace_.current().showMessage(tr("Reloaded the project, which changed on disk")); });
    connect(&file, &ProjectFile::stepFailed, this, [this](const QString& cause) {
        showError(workspace_.window(), tr("The project could not be changed."), cause);
    });
}

void Projects::chooseCurrentLevel() {
    if (project_) panel_->choose(project_->file.levels().find(workspace_.current().levelFile()));
    enableActions();
}

void Projects::reorder(std::size_t from, std::size_t to) {
    LevelCommands(workspace_, project_->file).reorder(from, to);
    panel_->choose(to);
}

void Projects::edit(const QString& text, FunctionRef<void(Project&)> change) {
    if (!project_) return;
    Project project = project_->file.project();
    change(project);
    attempt(tr("The project could not be changed."), [&] { project_->file.change(text, std::move(project)); });
}

}  // namespace ledge
