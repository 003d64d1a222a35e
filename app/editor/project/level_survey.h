#pragma once

#include <QTimer>
#include <map>

#include "analysis/solver/verdict.h"
#include "editor/playback/latest_job.h"
#include "editor/project/level_summary.h"
#include "editor/project/project_file.h"

namespace ledge {

/// Keeps a summary and a verdict for each level of a project, found one after another on other threads. It follows
/// edits in tabs at once, and changes on disk within about a second. A level is known by its place in the list.
class LevelSurvey : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    LevelSurvey(Workspace& workspace, const ProjectFile& project);

    const EditedLevels& source() const { return source_; }
    /// Null until the level has been read. While it is read again, this is the last one.
    const LevelSummary* summaryOf(std::size_t level) const;
    /// Whether that is of the level as it is now.
    bool isFresh(std::size_t level) const { return entryOf(level).isFresh; }
    /// Of the level as it is now, played alone from its spawn. Null while there is none.
    const Verdict* verdictOf(std::size_t level) const;
    /// Whether every level has its summary, and its verdict if it can be played.
    bool isDone() const;

    /// Reads the level out of turn and waits for that, unless its summary is fresh. Null if the user cancels.
    const LevelSummary* awaitSummary(std::size_t level);
    /// Takes a verdict that was found elsewhere, if it says more than the one that is known.
    void noteVerdict(std::uint64_t fingerprint, const Verdict& verdict);
    /// A game that is being played has the processor to itself.
    void setPaused(bool paused);

signals:
    /// A level has a new summary.
    void summaryChanged(std::size_t level);
    /// A verdict has come or gone.
    void verdictChanged();

private:
    using FilePath = std::filesystem::path;

    struct Entry {
        std::optional<LevelSummary> summary = {};
        bool isFresh = false;
        std::optional<Replay> lastSolution = {};
    };
    struct Summarized {
        FilePath file;
        LevelSummary summary;
    };
    struct Searched {
        FilePath file;
        std::uint64_t fingerprint = 0;
        std::optional<Verdict> verdict = {};  // none if the level has turned out to be another
    };

    const Entry& entryOf(std::size_t level) const { return *listed_.at(level); }
    std::optional<FilePath> firstToRead() const;
    std::optional<std::size_t> firstToSolve() const;
    bool isHeldUp() const;

    void followList();
    void followTab(Workbench& tab);
    void followTabs(const FilePath& edited = {});
    /// Of the levels that were made from any of these real paths.
    void outdate(const std::vector<FilePath>& files);
    void goOn();
    void takeSummarized(Summarized summarized);
    void takeSearched(Searched searched);
    void lookAtDisk();

    Workspace& workspace_;
    const ProjectFile& project_;
    EditedLevels source_;
    std::vector<FilePath> files_;  // of each level
    std::map<FilePath, Entry> entries_;
    std::vector<const Entry*> listed_;           // that of each level
    std::map<std::uint64_t, Verdict> verdicts_;  // by fingerprint, so that none can be taken for another level's
    bool isPaused_ = false;
    QTimer pause_;  // for the edits to stop
    QTimer poll_;
    LatestJob<Summarized> reader_;
    LatestJob<Searched> solver_;
    LatestJob<std::vector<FilePath>> diskLook_;
};

}  // namespace ledge
