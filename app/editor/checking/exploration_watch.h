#pragma once

#include <optional>

#include "analysis/explore/exploration.h"
#include "editor/checking/verdict_watch.h"

namespace ledge {

/// The open level's dead ends, and what cannot be collected. Once the edits have a verdict it explores the level on
/// another thread, for a limited time. It waits while the user plays.
class ExplorationWatch : public QObject {
    Q_OBJECT

public:
    ExplorationWatch(const Document& document, const Playback& playback, const VerdictWatch& verdicts);

    /// Null unless there is one for the level as it is now. While it `isRunning`, it has the traps so far.
    const Exploration* exploration() const { return exploration_ ? &*exploration_ : nullptr; }
    bool isRunning() const { return job_.isRunning(); }
    /// Whether it will start by itself, when the verdict is in and the user does not play.
    bool isDue() const;

    /// Explores with no time limit. An edit cancels it.
    void exploreAll();

signals:
    void changed();

private:
    void followEdit();
    void plan();
    void start();
    void accept(Exploration exploration);

    const Document& document_;
    const Playback& playback_;
    const VerdictWatch& verdicts_;
    std::uint64_t fingerprint_;  // of the world that all this is about
    std::optional<Exploration> exploration_;
    bool isOver_ = false;
    bool wasAskedFor_ = false;
    std::uint64_t run_ = 0;  // counts the jobs, to tell which a report is from
    LatestJob<Exploration> job_;
};

}  // namespace ledge
