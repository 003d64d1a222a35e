#pragma once

#include <QTimer>
#include <array>
#include <deque>
#include <functional>
#include <map>

#include "analysis/playtest/playtest.h"
#include "editor/playback/latest_job.h"
#include "editor/workbench/workspace.h"

namespace ledge {

// Jitters are in ms throughout the editor.
inline constexpr std::array offeredJitters{25, 50, 80};
constexpr int usualJitter = 50;

struct PlaytestResult {
    Replay way;  // that the model follows, and that the ticks of its jumps are in
    Playtest playtest;
    bool isDone = false;  // otherwise it holds the runs so far
};

struct PlaytestRequest {
    /// Earlier ones are served first. Only the first is served while Check After Each Edit is off.
    enum class Priority : std::uint8_t { askedFor, currentTab, project };

    Priority priority = Priority::project;
    std::uint64_t fingerprint = 0;
    std::function<sim::World()> world;  // called on another thread; it may throw an `Error`
    Replay solution;                    // for when a short search finds no way
    std::vector<int> jitters;           // in the order in which they are wanted
};

/// Runs the window's playtests, one at a time on another thread and never during play, and keeps the latest results by
/// fingerprint. So the tabs and the project never do the same work twice.
class Playtester : public QObject {
    Q_OBJECT

public:
    /// The workspace's own, which is made on first use.
    static Playtester& of(Workspace& workspace);

    /// Null until it has begun. Valid until the next `changed`.
    const PlaytestResult* find(std::uint64_t fingerprint, int jitter) const;

    bool isBusy() const { return job_.isRunning(); }
    /// As Check After Each Edit was when it last looked.
    bool checksEdits() const { return checksEdits_; }

    /// Replaces what that asker wanted before. It must ask for nothing before it goes.
    void ask(const QObject& asker, std::optional<PlaytestRequest> request);
    /// For a game that is played outside the tabs.
    void setPaused(bool paused);

signals:
    void changed();

private:
    struct Task {
        std::uint64_t fingerprint = 0;
        int jitter = 0;

        friend auto operator<=>(const Task&, const Task&) = default;
    };
    struct Ended {
        Task task;
        std::optional<PlaytestResult> result = {};  // none if the level has turned out to be another
    };

    explicit Playtester(Workspace& workspace);

    void goOn();
    void start(const PlaytestRequest& request, Task task);
    void end(Ended ended);
    void keep(Task task, PlaytestResult result);

    Workspace& workspace_;
    std::map<const QObject*, PlaytestRequest> requests_;
    std::map<Task, PlaytestResult> results_;
    std::deque<Task> oldestFirst_;
    Task running_;
    bool isPaused_ = false;
    bool checksEdits_ = true;
    QTimer soon_;  // one edit changes several requests
    LatestJob<Ended> job_;
};

}  // namespace ledge
