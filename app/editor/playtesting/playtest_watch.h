#pragma once

#include <map>

#include "editor/checking/verdict_watch.h"
#include "editor/playtesting/playtester.h"

namespace ledge {

/// Whether it often fails, or leaves little time to press.
bool isHard(const JumpChance& jump);

/// How the model player fares in one tab's level. It follows the verdict, and tells only of the level as it is now.
class PlaytestWatch : public QObject {
    Q_OBJECT

public:
    /// Of the chosen jitter.
    enum class Status : std::uint8_t { notTested, brokenPrefab, waiting, noWay, running, done };

    PlaytestWatch(Workbench& workbench, VerdictWatch& verdicts);
    ~PlaytestWatch() override;

    Status status() const;
    /// Null unless the status is `noWay`.
    const Verdict* failure() const;
    /// Where the hero is stopped then, if it stands anywhere.
    std::optional<Vec2> stop() const;

    // Each of these is null or empty while there is none, and valid until the next `changed`.
    const PlaytestResult* resultFor(int jitter) const;
    const PlaytestResult* result() const { return resultFor(jitter_); }
    std::span<const JumpChance> jumps() const;
    /// The one with the least chance in whole percent, and of those the least time to press.
    const JumpChance* hardestJump() const;

    /// The last clear rate that was measured before the level became what it is.
    std::optional<double> earlierRate(int jitter) const;

    int jitter() const { return jitter_; }
    void setJitter(int jitter);
    /// Otherwise only the chosen one is measured.
    void setMeasuresAllJitters(bool all);
    /// Playtests the level as it is now, even if Check After Each Edit is off.
    void runOnce();

signals:
    void changed();

private:
    bool isSolved() const;
    bool isWanted() const;
    void followEdit();
    void ask();

    Workbench& workbench_;
    VerdictWatch& verdicts_;
    Playtester& tester_;
    std::uint64_t fingerprint_;
    std::map<int, double> earlierRates_;  // by jitter
    int jitter_ = usualJitter;
    bool measuresAll_ = false;
    bool isAskedFor_ = false;
};

}  // namespace ledge
