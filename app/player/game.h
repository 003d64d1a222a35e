#pragma once

#include <optional>

#include "analysis/timing/recording.h"
#include "view/frame.h"

namespace ledge {

/// One level being played, with the run so far. It has no clock and no window.
class Game {
public:
    /// With a script, that steers the hero in place of the player.
    explicit Game(const Level& level, std::optional<Replay> script = {});

    const sim::World& world() const { return run_.world(); }
    const sim::State& state() const { return state_; }
    Frame frame(double share) const { return {world(), before_, state_, share}; }

    /// The buttons from the spawn to now, or to the goal.
    const Replay& inputs() const { return run_.attempt().inputs; }
    /// How long the run has taken.
    double seconds() const { return world().secondsAt(run_.lastTick()); }

    void step(Buttons buttons);
    /// Takes the last tick of the run back.
    void stepBack();
    void restart() { goBackTo(0); }

private:
    void goBackTo(std::int64_t tick);

    std::optional<Replay> script_;
    Recording run_;
    sim::State before_;
    sim::State state_;  // ahead of the run once it is finished, since the platforms go on
};

}  // namespace ledge
