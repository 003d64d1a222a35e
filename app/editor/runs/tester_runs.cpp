#include "editor/runs/tester_runs.h"

#include <QFile>
#include <algorithm>
#include <ledge/error.h>
#include <optional>
#include <utility>

#include "editor/files/file_dialogs.h"
#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/runs/level_matcher.h"
#include "fields/file_header.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

bool isRunsFile(const std::filesystem::path& path) {
    constexpr qint64 headBytes = 4096;
    QFile file(fromPath(path));
    std::error_code unknown;
    return is_regular_file(path, unknown) && file.open(QIODevice::ReadOnly) &&
           formatNamedIn(file.read(headBytes).toStdString()) == runsFormat;
}

struct ReadRuns {
    std::vector<RunsFile> files;
    std::vector<std::string> faults;
};

ReadRuns readRunsFiles(const std::vector<std::filesystem::path>& paths, WorkProgress& progress) {
    ReadRuns read;
    for (std::size_t i = 0; i < paths.size() && !progress.isCancelled(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(paths.size()));
        try {
            read.files.push_back(loadRuns(paths[i]));
        } catch (const Error& error) {
            read.faults.emplace_back(error.what());
        }
    }
    return read;
}

std::string playedLevelText(const PlayedLevel& level) {
    constexpr qsizetype longest = 80;
    const QString path = toQString(level.path).left(longest).simplified();
    const QString game = toQString(level.game).left(longest).simplified();
    return (game.isEmpty() ? TesterRuns::tr("%1, of a game with no name").arg(path)
                           : TesterRuns::tr("%1, of “%2”").arg(path, game))
        .toStdString();
}

/// The one that may be the level in `file` under an earlier name, or without its project.
std::optional<PlayedLevel> likeliestLevel(const std::vector<PlayedLevel>& levels, const std::filesystem::path& file) {
    if (levels.size() == 1) return levels.front();
    const auto namesake = std::find_if(levels.begin(), levels.end(), [&](const PlayedLevel& level) {
        return std::filesystem::path(level.path).filename() == file.filename();
    });
    return namesake == levels.end() ? std::nullopt : std::optional(*namesake);
}

}  // namespace

TesterRuns::TesterRuns(Workspace& workspace)
    : workspace_(workspace),
      open_(new QAction(tr("Open Testers' R&uns…"), this)),
      shown_(new QAction(tr("Show Testers' Runs"), this)),
      clear_(new QAction(tr("Clear Testers' Runs"), this)) {
    shown_->setCheckable(true);
    shown_->setChecked(true);
    workspace.addMenuAction(Menu::file, open_);
    workspace.addMenuAction(Menu::view, shown_);
    workspace.addMenuAction(Menu::view, clear_);
    connect(open_, &QAction::triggered, this, [this] {
        open(chooseFilesToRead(workspace_.window(), tr("Open Testers' Runs"), tr("Runs (*.json)"),
                               workspace_.current().document().folder()));
    });
    connect(shown_, &QAction::toggled, this, &TesterRuns::refresh);
    connect(clear_, &QAction::triggered, this, &TesterRuns::clear);
    workspace.addOpenHandler([this](const std::filesystem::path& file) { return takeFile(file); });

    for (Workbench* tab : workspace.tabs()) addTab(*tab);
    connect(&workspace, &Workspace::tabOpened, this, &TesterRuns::addTab);
    connect(&workspace, &Workspace::tabClosed, this, [this](Workbench& tab) { tabs_.erase(&tab); });
    connect(&workspace, &Workspace::currentChanged, this, &TesterRuns::refresh);
    connect(&workspace, &Workspace::tabFileChanged, this, &TesterRuns::refresh);
    connect(&workspace, &Workspace::projectChanged, this, &TesterRuns::refresh);
    refresh();
}

void TesterRuns::addTab(Workbench& tab) {
    if (tab.editsPrefab() || tabs_.contains(&tab)) return;
    tabs_[&tab].view = new TabRuns(tab, {shown_, open_, clear_});
    connect(&tab.document(), &Document::wasReset, this, [this, &tab] {
        if (const auto entry = tabs_.find(&tab); entry != tabs_.end()) entry->second.adopted.clear();
        refresh();
    });
    refresh();
}

bool TesterRuns::takeFile(const std::filesystem::path& file) {
    if (!isRunsFile(file)) return false;
    waiting_.push_back(file);
    QMetaObject::invokeMethod(
        this, [this] { open(std::exchange(waiting_, {})); }, Qt::QueuedConnection);
    return true;
}

void TesterRuns::open(const std::vector<std::filesystem::path>& files) {
    if (files.empty()) return;
    std::optional<ReadRuns> read =
        awaitResult(workspace_.window(), tr("Reading the runs…"),
                    [files](WorkProgress& progress) { return readRunsFiles(files, progress); });
    if (!read) return;
    const int before = library_.size();
    PlayedLevels played;
    for (RunsFile& file : read->files) {
        played.merge(levelsPlayedIn(file));
        library_.add(std::move(file));
    }
    shown_->setChecked(true);
    refresh();
    if (!read->files.empty()) {
        const int added = library_.size() - before;
        workspace_.current().showMessage(added > 0 ? tr("Opened %1").arg(runCountText(added)) : tr("No new runs"));
    }
    if (!read->faults.empty())
        showError(workspace_.window(), tr("Some runs could not be opened."), shortListOf(read->faults));
    reportUnmatched(played);
}

void TesterRuns::reportUnmatched(const PlayedLevels& played) {
    const LevelMatcher matcher(workspace_);
    std::vector<PlayedLevel> unmatched;
    std::vector<std::string> lines;
    for (const PlayedLevel& level : played) {
        const auto shows = [&](const auto& tab) {
            return tab.second.adopted.contains(level) || matcher.matches(level, *tab.first);
        };
        if (matcher.isInProject(level) || std::any_of(tabs_.begin(), tabs_.end(), shows)) continue;
        unmatched.push_back(level);
        lines.push_back(playedLevelText(level));
    }
    if (unmatched.empty()) return;

    const QString what = tr("There are runs of a game or a level that is not open.");
    const QString detail = shortListOf(lines) + "\n\n" + tr("They will show when you open that level or its project.");
    Workbench& tab = workspace_.current();
    const std::optional<PlayedLevel> likeliest = likeliestLevel(unmatched, tab.levelFile());
    if (!likeliest || !tabs_.contains(&tab)) return showWarning(workspace_.window(), what, detail);
    const QString offer =
        tr("If this level was %1, they can be shown here.").arg(toQString(playedLevelText(*likeliest)));
    if (ask(workspace_.window(), what, detail + ' ' + offer, {tr("OK"), tr("&Show Here")}, 0) == 0) return;
    tabs_.at(&tab).adopted.insert(*likeliest);
    refresh();
}

void TesterRuns::clear() {
    library_.clear();
    for (auto& [tab, entry] : tabs_) {
        entry.adopted.clear();
        entry.view->show(library_, {}, true);
    }
    refresh();
}

// Only the current tab: the others are brought up to date as they come forward.
void TesterRuns::refresh() {
    shown_->setEnabled(library_.size() > 0);
    clear_->setEnabled(library_.size() > 0);
    if (library_.size() == 0) return;
    const auto current = tabs_.find(&workspace_.current());
    if (current == tabs_.end()) return;
    const LevelMatcher matcher(workspace_);
    PlayedLevels levels = current->second.adopted;
    for (const PlayedLevel& level : library_.levels())
        if (matcher.matches(level, *current->first)) levels.insert(level);
    current->second.view->show(library_, levels, shown_->isChecked());
}

}  // namespace ledge
