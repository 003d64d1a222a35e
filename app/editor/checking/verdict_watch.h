#pragma once

#include <QTimer>
#include <atomic>
#include <memory>

#include "analysis/solver/solve.h"
#include "editor/playback/latest_job.h"
#include "editor/playback/playback.h"

namespace ledge {

/// Whether the open level can be beaten. When the edits pause it tries the last solution, then the user's own run,
/// then a short search, all on another thread.
class VerdictWatch : public QObject {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t { idle, checking, solving };

    VerdictWatch(const Document& document, const Playback& playback);

    /// Null unless there is one for the level as it is now.
    const Verdict* verdict() const { return verdict_ ? &*verdict_ : nullptr; }
    Activity activity() const { return activity_; }
    /// Whether no prefab is missing from the level, which would make any verdict false.
    bool isWhole() const { return isWhole_; }
    /// Whether work that nobody asked for may follow the edits.
    bool checksEdits() const { return checksEdits_ && isWhole_; }
    /// While solving: the share of the distance to a goal that has been covered.
    double share() const { return *share_; }

    void setChecksEdits(bool checks);
    /// Makes the quick check at once, unless there is a verdict or one is on its way.
    void checkOnce();
    /// Searches with no time limit, and surveys every surface. An edit cancels it.
    void solve();
    void cancel();

signals:
    void changed();
    /// After `changed`, when `solve` has come to its verdict.
    void solveEnded();

private:
    void followEdit();
    void followRun();
    void planCheck();
    void check();
    void accept(Verdict verdict);
    void setActivity(Activity activity);
    /// The inputs of the last run, if it went from the spawn to a goal.
    std::optional<Replay> winningRun() const;

    const Document& document_;
    const Playback& playback_;
    std::uint64_t fingerprint_;  // of the world that all this is about
    bool isWhole_;
    std::optional<Verdict> verdict_;
    std::optional<Replay> lastSolution_;
    Activity activity_ = Activity::idle;
    bool checksEdits_ = false;
    std::shared_ptr<std::atomic<double>> share_ = std::make_shared<std::atomic<double>>();
    QTimer pause_;
    LatestJob<Verdict> job_;
};

}  // namespace ledge
