#include "editor/project/level_survey.h"

#include <algorithm>

#include "editor/checking/quick_verdict.h"
#include "editor/files/long_work.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int surveyPauseMs = 400;
// The files are looked at from another thread, since renewing hundreds of watches here would hold up a frame.
constexpr int surveyPollMs = 1000;

}  // namespace

LevelSurvey::LevelSurvey(Workspace& workspace, const ProjectFile& project)
    : workspace_(workspace),
      project_(project),
      source_(workspace),
      reader_([this](Summarized summarized) { takeSummarized(std::move(summarized)); }),
      solver_([this](Searched searched) { takeSearched(std::move(searched)); }),
      diskLook_([this](const std::vector<FilePath>& changed) { outdate(changed); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(surveyPauseMs);
    connect(&pause_, &QTimer::timeout, this, &LevelSurvey::goOn);
    connect(&poll_, &QTimer::timeout, this, &LevelSurvey::lookAtDisk);
    poll_.start(surveyPollMs);

    connect(&project, &ProjectFile::changed, this, &LevelSurvey::followList);
    for (Workbench* tab : workspace.tabs()) followTab(*tab);
    connect(&workspace, &Workspace::tabOpened, this, [this](Workbench& tab) {
        followTab(tab);
        followTabs();
    });
    connect(&workspace, &Workspace::tabClosed, this, [this](Workbench& tab) {
        tab.document().disconnect(this);
        followTabs();
    });
    connect(&workspace, &Workspace::tabFileChanged, this, [this](Workbench& tab) { followTabs(tab.levelFile()); });
    connect(&workspace, &Workspace::prefabsChanged, this, [this] {
        followTabs();
        lookAtDisk();
    });
    followList();
}

const LevelSummary* LevelSurvey::summaryOf(std::size_t level) const {
    const Entry& entry = entryOf(level);
    return entry.summary ? &*entry.summary : nullptr;
}

const Verdict* LevelSurvey::verdictOf(std::size_t level) const {
    const Entry& entry = entryOf(level);
    if (!entry.isFresh || !entry.summary || !entry.summary->fault.isEmpty()) return nullptr;
    const auto found = verdicts_.find(entry.summary->fingerprint);
    return found != verdicts_.end() ? &found->second : nullptr;
}

bool LevelSurvey::isDone() const { return !firstToRead() && !firstToSolve(); }

const LevelSummary* LevelSurvey::awaitSummary(std::size_t level) {
    if (isFresh(level)) return summaryOf(level);
    const FilePath file = files_[level];
    std::optional<LevelSummary> summary =
        awaitResult(workspace_.window(), tr("Reading %1…").arg(fromPath(file.filename())),
                    [source = source_, file](WorkProgress&) { return summarize(source, file); });
    const auto entry = entries_.find(file);
    if (!summary || entry == entries_.end()) return nullptr;
    // It is not marked as fresh, since a change may have come during the wait.
    return entry->second.isFresh ? &*entry->second.summary : &entry->second.summary.emplace(std::move(*summary));
}

void LevelSurvey::noteVerdict(std::uint64_t fingerprint, const Verdict& verdict) {
    const auto [known, isNew] = verdicts_.try_emplace(fingerprint, verdict);
    if (!isNew && known->second.outcome != Outcome::unknown) return;
    known->second = verdict;
    emit verdictChanged();
}

void LevelSurvey::setPaused(bool paused) {
    isPaused_ = paused;
    if (paused) solver_.cancel();
    goOn();
}

std::optional<LevelSurvey::FilePath> LevelSurvey::firstToRead() const {
    for (std::size_t level = 0; level < files_.size(); ++level)
        if (!isFresh(level)) return files_[level];
    return std::nullopt;
}

std::optional<std::size_t> LevelSurvey::firstToSolve() const {
    for (std::size_t level = 0; level < files_.size(); ++level)
        if (isFresh(level) && summaryOf(level)->fault.isEmpty() && !verdictOf(level)) return level;
    return std::nullopt;
}

bool LevelSurvey::isHeldUp() const { return isPaused_ || workspace_.current().playback().isPlaying(); }

void LevelSurvey::followList() {
    const LevelList& levels = project_.levels();
    std::map<FilePath, Entry> kept;
    files_.clear();
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const FilePath& file = files_.emplace_back(levels.fileOf(level));
        if (!kept.insert(entries_.extract(file)).inserted) kept.try_emplace(file);
    }
    entries_ = std::move(kept);
    listed_.clear();
    for (const FilePath& file : files_) listed_.push_back(&entries_.at(file));
    pause_.start();
}

void LevelSurvey::followTab(Workbench& tab) {
    const auto follow = [this, &tab] { followTabs(tab.levelFile()); };
    connect(&tab.document(), &Document::changed, this, follow);
    connect(&tab.document(), &Document::wasReset, this, follow);
}

void LevelSurvey::followTabs(const FilePath& edited) {
    EditedLevels now(workspace_);
    std::vector<FilePath> changed = now.differencesFrom(source_);
    source_ = std::move(now);
    if (!edited.empty()) changed.push_back(realPath(edited));
    outdate(changed);
}

void LevelSurvey::outdate(const std::vector<FilePath>& files) {
    if (files.empty()) return;
    reader_.cancel();  // it may be reading any of them
    pause_.start();
    bool hasOutdated = false;
    for (auto& [level, entry] : entries_) {
        const auto isUsed = [&summary = entry.summary](const FilePath& file) { return summary->files.contains(file); };
        if (!entry.isFresh || std::ranges::none_of(files, isUsed)) continue;
        entry.isFresh = false;
        hasOutdated = true;
    }
    if (!hasOutdated) return;
    solver_.cancel();
    emit verdictChanged();
}

// Every thumbnail comes before any verdict, as one search may take seconds.
void LevelSurvey::goOn() {
    if (pause_.isActive() || reader_.isRunning() || isDone()) return;
    if (isHeldUp()) return pause_.start();
    if (const std::optional<FilePath> file = firstToRead())
        return reader_.start([source = source_, file = *file](FunctionRef<bool()>) {
            return Summarized{file, summarize(source, file)};
        });
    const std::optional<std::size_t> level = firstToSolve();
    if (!level || solver_.isRunning()) return;
    const Entry& entry = entryOf(*level);
    std::vector<Replay> likely;
    if (entry.lastSolution) likely.push_back(*entry.lastSolution);
    solver_.start([source = source_, likely,
                   asked = Searched{files_[*level], summaryOf(*level)->fingerprint}](FunctionRef<bool()> cancelled) {
        try {
            const sim::World world = source.worldOf(asked.file);
            if (world.fingerprint() != asked.fingerprint) return asked;
            return Searched{asked.file, asked.fingerprint, quickVerdict(world, likely, cancelled)};
        } catch (const Error&) {
            return asked;
        }
    });
}

void LevelSurvey::takeSummarized(Summarized summarized) {
    if (const auto entry = entries_.find(summarized.file); entry != entries_.end()) {
        entry->second.summary = std::move(summarized.summary);
        entry->second.isFresh = true;
        for (std::size_t level = 0; level < files_.size(); ++level)
            if (files_[level] == entry->first) emit summaryChanged(level);
    }
    goOn();
}

void LevelSurvey::takeSearched(Searched searched) {
    if (!searched.verdict) return outdate({realPath(searched.file)});
    noteVerdict(searched.fingerprint, *searched.verdict);
    if (const auto entry = entries_.find(searched.file);
        entry != entries_.end() && searched.verdict->outcome == Outcome::solved)
        entry->second.lastSolution = std::move(searched.verdict->replay);
    goOn();
}

void LevelSurvey::lookAtDisk() {
    if (diskLook_.isRunning()) return;
    std::vector<std::pair<FilePath, FileVersion>> known;
    for (const auto& [level, entry] : entries_)
        if (entry.isFresh) known.insert(known.end(), entry.summary->files.begin(), entry.summary->files.end());
    diskLook_.start([known = std::move(known)](FunctionRef<bool()>) {
        std::set<FilePath> changed;
        for (const auto& [file, version] : known)
            if (FileVersion::of(file) != version) changed.insert(file);
        return std::vector(changed.begin(), changed.end());
    });
}

}  // namespace ledge
