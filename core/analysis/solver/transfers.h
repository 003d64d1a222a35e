#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/packed_state.h"
#include "analysis/solver/aimed_jump.h"
#include "analysis/solver/goal_distance.h"
#include "analysis/solver/key.h"
#include "analysis/solver/resolution.h"

namespace ledge::solver {

/// A search's quick way onto and off moving surfaces. In a transfer the hero goes to the near end of its surface, waits
/// until a new one that leads nearer to a goal comes within range, and jumps for it. That takes little more than the
/// ticks of the wait, where trying every move at each of its moments takes tens of thousands.
class Transfers {
public:
    /// Where a transfer has landed or finished the level.
    struct Arrival {
        sim::State state;
        std::uint32_t leg = 0;  // that it began after
        Replay inputs;
    };

    /// The world and the distances must outlive it.
    Transfers(const sim::World& world, const GoalDistance& goalDistance, const Resolution& resolution)
        : world_(world), goalDistance_(goalDistance), resolution_(resolution), jumps_(world) {}

    /// To be told of each place stood on. A surface has one transfer at a time, and one from each stretch of it.
    void begin(const sim::State& standing, std::uint32_t leg);

    bool empty() const { return byCost_.empty(); }
    /// Takes the one nearest to a goal a little further. It gives up targets that never come within `nearest` px of
    /// one.
    std::optional<Arrival> advance(double nearest);
    std::int64_t ticksTried() const { return ticksTried_; }

private:
    struct Surface {
        const sim::Body* body = nullptr;
        Rect feet;           // of a hero on it, wherever it goes
        double nearest = 0;  // px from a goal, at the best of those places
        bool isReached = false;
        bool hasTransfer = false;
    };

    struct Target {
        const Surface* surface = nullptr;
        double patience = 0;  // s of waiting, after which no new chance is likely
    };

    struct Transfer {
        PackedState state;
        std::uint32_t leg = 0;
        Surface* ground = nullptr;
        std::vector<Target> targets;  // the nearest to a goal first
        Replay inputs = {};           // since the leg
        std::int64_t ticksTried = 0;  // with the jumps that missed
    };

    Surface& surfaceOf(const sim::Body& body);
    std::vector<Target> targetsFrom(const Surface& ground, Vec2 feet);
    void enqueue(Transfer transfer);
    std::optional<Arrival> tryJumps(const sim::State& state, const Transfer& transfer);
    bool approach(sim::State& state, Transfer& transfer);

    const sim::World& world_;
    const GoalDistance& goalDistance_;
    Resolution resolution_;
    AimedJumps jumps_;
    std::unordered_map<sim::BodyId, Surface> surfaces_;
    KeyMap<int> stretches_;  // how often a transfer could have begun on each
    std::multimap<double, Transfer> byCost_;
    std::int64_t ticksTried_ = 0;
};

}  // namespace ledge::solver
