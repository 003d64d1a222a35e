#include "editor/project/game_commands.h"

#include <QDialog>
#include <QFileDialog>
#include <QSettings>

#include "analysis/solver/game/solve_game.h"
#include "editor/checking/verdict_status.h"
#include "editor/files/exporter.h"
#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/panels/form/controls.h"
#include "editor/project/level_rows.h"
#include "fields/files.h"
#include "formats/project_export.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr auto gameExportsKey = "files/gameExports";

double secondsOfSolution(const sim::Game& game, const GameVerdict& verdict) {
    double seconds = 0;
    for (const Stay& stay : verdict.stays)
        seconds += game.world(stay.entrance.level).secondsAt(stay.way.replay.ticks());
    return seconds;
}

bool isReplayFile(const std::filesystem::path& file) {
    try {
        loadReplay(file);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// The chosen folder if it is empty or holds an earlier export. Otherwise one inside it, so that nothing is mixed up
/// with the game or replaced by it.
std::filesystem::path exportFolderIn(const std::filesystem::path& chosen, const std::filesystem::path& earlier) {
    std::filesystem::path folder = chosen;
    for (int number = 1;; ++number) {
        std::error_code unknown;
        if (!exists(folder, unknown) || (is_directory(folder, unknown) && is_empty(folder, unknown)) ||
            equivalent(folder, earlier, unknown))
            return folder;
        folder = chosen / (number == 1 ? "game" : "game-" + std::to_string(number));
    }
}

std::optional<std::filesystem::path> chooseExportFolder(QWidget& parent, const ProjectFile& project) {
    const QString earlier = QSettings().value(gameExportsKey).toMap().value(fromPath(project.file())).toString();
    QFileDialog dialog(&parent, QObject::tr("Export the Game Into"),
                       QFileInfo(earlier).isDir() ? earlier : fromPath(project.folder()));
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) return std::nullopt;
    return exportFolderIn(toPath(QFileInfo(dialog.selectedFiles().constFirst()).absoluteFilePath()), toPath(earlier));
}

void rememberExportFolder(const ProjectFile& project, const std::filesystem::path& folder) {
    QVariantMap folders = QSettings().value(gameExportsKey).toMap();
    folders[fromPath(project.file())] = fromPath(folder);
    QSettings().setValue(gameExportsKey, folders);
}

std::map<std::filesystem::path, Level> levelsInTabs(const Workspace& workspace, const LevelList& levels) {
    std::map<std::filesystem::path, Level> open;
    for (Workbench* tab : workspace.tabs())
        if (!tab->editsPrefab() && levels.find(tab->levelFile()))
            open.emplace(realPath(tab->levelFile()), tab->document().level());
    return open;
}

void reportExport(QWidget& window, const std::filesystem::path& game, const std::vector<std::string>& warnings) {
    const QString advice = QObject::tr("Send the whole folder %1. To play it, open %2 with ledge-play.")
                               .arg(fromPath(game.parent_path()), fromPath(game.filename()));
    if (!warnings.empty())
        return showWarning(window, QObject::tr("The game was exported, but not all is well."),
                           advice + '\n' + shortListOf(warnings));
    tellGoodNews(window, QObject::tr("The game is ready to send."), advice, {QObject::tr("OK")});
}

}  // namespace

void GameCommands::play(std::size_t firstLevel) {
    if (const std::optional<sim::Game> game = compile())
        show(*game, {.firstLevel = firstLevel, .showsTitle = firstLevel == 0});
}

void GameCommands::solve() {
    const std::optional<sim::Game> game = compile();
    if (!game) return;
    const auto search = [game = *game](WorkProgress& progress) {
        return solveGame(game, [&](const GameProgress& done) {
            progress.report(done.share);
            return !progress.isCancelled();
        });
    };
    const std::optional<GameVerdict> verdict =
        awaitResult(workspace_.window(), QObject::tr("Solving the game…"), search);
    if (!verdict) return;
    verdict->outcome == Outcome::solved ? offerSolution(*game, *verdict) : explainFailure(*game, *verdict);
}

void GameCommands::exportToFolder() {
    const ProjectFile& project = project_.file;
    const std::optional<std::filesystem::path> folder = chooseExportFolder(workspace_.window(), project);
    if (!folder) return;
    const auto write = [game = snapshot(), folder = *folder](WorkProgress& progress) {
        const auto levelIn = [&](const std::filesystem::path& level) {
            progress.throwIfCancelled();
            return game.levelIn(level);
        };
        return exportProject(game.project, game.file, levelIn, runtimeTarget, folder, cancellableIo(progress));
    };
    const auto warnings = awaitResult(workspace_.window(), QObject::tr("Exporting the game…"), write);
    if (!warnings) return;
    rememberExportFolder(project, *folder);
    reportExport(workspace_.window(), *folder / project.file().filename(), *warnings);
}

ProjectSnapshot GameCommands::snapshot() const {
    const ProjectFile& project = project_.file;
    auto levelIn = [source = EditedLevels(workspace_),
                    open = levelsInTabs(workspace_, project.levels())](const std::filesystem::path& level) {
        const auto held = open.find(realPath(level));
        if (held == open.end()) return source.read(level);
        Level copy = held->second;
        copy.settings.hero = source.worldOf(level).hero();  // which also throws for a broken prefab
        return copy;
    };
    return {project.project(), project.file(), std::move(levelIn)};
}

std::optional<sim::Game> GameCommands::compile() {
    return awaitResult(
        workspace_.window(), QObject::tr("Reading the levels…"),
        [source = EditedLevels(workspace_), project = project_.file.project(), file = project_.file.file()](
            WorkProgress& progress) { return source.gameOf(project, file, [&] { return progress.isCancelled(); }); });
}

void GameCommands::show(const sim::Game& game, GameOptions options) {
    Playback& playback = workspace_.current().playback();
    playback.stop();
    const bool wasPaused = playback.isPaused();
    QDialog dialog(&workspace_.window());
    dialog.setObjectName("game");
    dialog.setWindowFlag(Qt::WindowMaximizeButtonHint);
    dialog.setWindowTitle(game.project().name.empty() ? QObject::tr("Game")
                                                      : toQString(game.project().name).replace("[*]", "[*][*]"));
    auto* widget = new GameWidget(game, std::move(options));
    makeColumn(&dialog)->addWidget(widget);
    QObject::connect(widget, &GameWidget::leaveRequested, &dialog, &QDialog::accept);
    dialog.resize(widget->sizeHint());
    widget->setFocus();
    widget->start();
    project_.survey.setPaused(true);
    Playtester::of(workspace_).setPaused(true);
    playback.setPaused(true);
    dialog.exec();
    playback.setPaused(wasPaused);
    Playtester::of(workspace_).setPaused(false);
    project_.survey.setPaused(false);
}

void GameCommands::offerSolution(const sim::Game& game, const GameVerdict& verdict) {
    enum Answer { watch, save, close };
    const QString detail = QObject::tr("The solver got from the start to the end in %L1 s, with no death.")
                               .arg(secondsOfSolution(game, verdict), 0, 'f', 1);
    for (int answer = watch; answer != close;) {
        answer = tellGoodNews(workspace_.window(), QObject::tr("The game can be beaten."), detail,
                              {QObject::tr("&Watch"), QObject::tr("&Save Replay…"), QObject::tr("Close")});
        if (answer == watch) show(game, {.script = verdict.replay});
        if (answer == save) saveReplay(verdict.replay);
    }
}

void GameCommands::explainFailure(const sim::Game& game, const GameVerdict& verdict) {
    const QString headline = verdict.outcome == Outcome::unreachable
                                 ? QObject::tr("The game cannot be beaten.")
                                 : QObject::tr("No way through the game was found.");
    if (!verdict.stuckIn)
        return showWarning(workspace_.window(), headline,
                           verdict.reason == Reason::noGoal
                               ? QObject::tr("No chain of goals leads to its end.")
                               : QObject::tr("The search ran out, but that proves nothing for this game."));
    const std::size_t level = *verdict.stuckIn;
    const QString detail = QObject::tr("The search gets no further than %1. %2")
                               .arg(levelTitle(game.project(), level), explain(game.world(level), verdict.stuck));
    if (ask(workspace_.window(), headline, detail, {QObject::tr("&Open That Level"), QObject::tr("Close")}) == 0)
        workspace_.open(game.levels().fileOf(level));
}

// It tells of its own failure, so that the solution can still be saved elsewhere.
void GameCommands::saveReplay(const Replay& replay) {
    const ProjectFile& project = project_.file;
    const auto file = chooseFileToWrite(workspace_.window(), QObject::tr("Save Replay"),
                                        QObject::tr("Replays (*.json)"), project.folder() / "solution.replay.json");
    if (!file) return;
    try {
        if (std::error_code unknown; exists(*file, unknown) && !isReplayFile(*file))
            throw Error(file->string() + ": is not a replay, so it is not replaced; choose another name");
        writeFile(*file, formatReplay(replay));
    } catch (const Error& error) {
        showError(workspace_.window(), QObject::tr("The replay could not be saved."), error.what());
    }
}

}  // namespace ledge
