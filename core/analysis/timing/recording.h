#pragma once

#include <cstdint>
#include <optional>

#include "analysis/timing/keyframes.h"
#include "analysis/timing/trail.h"
#include "level/replay.h"
#include "sim/world.h"

namespace ledge {

/// A state, with the world that it is of.
struct Moment {
    sim::World world;
    sim::State state;
};

/// What the player did, which can be done again in any world.
struct Attempt {
    std::optional<Moment> origin = {};  // none for tick 0 at the spawn
    Replay inputs = {};                 // counted from the origin
};

/// An attempt played in one world: any of its states can be had again at once.
class Recording {
public:
    /// Plays none of the attempt's inputs yet: see `catchUp`.
    Recording(const sim::World& world, Attempt attempt);

    /// Plays the inputs that are left. Returns false if `cancelled`, which it asks every few ticks, said to stop.
    bool catchUp(FunctionRef<bool()> cancelled);
    bool isCaughtUp() const { return latest_.tick == lastTick(); }

    /// Plays one more tick. It must have caught up.
    void append(Buttons buttons);
    void forgetAfter(std::int64_t tick);

    const sim::World& world() const { return world_; }
    const Attempt& attempt() const { return attempt_; }
    std::int64_t firstTick() const { return keyframes_.firstTick(); }
    std::int64_t lastTick() const { return firstTick() + attempt_.inputs.ticks(); }
    /// What is held on the step from `tick` to the next.
    Buttons buttonsAt(std::int64_t tick) const { return attempt_.inputs.at(tick - firstTick()); }

    /// The furthest state played.
    const sim::State& latest() const { return latest_; }
    /// The first state for an earlier tick. After the last, nothing is held.
    sim::State stateAt(std::int64_t tick) const;

    const Trail& trail() const { return trail_; }
    /// When the goal was reached.
    std::optional<std::int64_t> finishTick() const;

private:
    void playTick(Buttons buttons);

    sim::World world_;
    Attempt attempt_;
    sim::State latest_;
    Keyframes keyframes_;
    Trail trail_;
};

}  // namespace ledge
