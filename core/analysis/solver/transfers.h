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

/// A search's short cut on to and off moving surfaces. In a transfer the hero goes to the near end of its surface,
/// waits there until a new one that leads nearer to a goal comes within range, and jumps for it. That takes a few
/// hundred ticks, where trying every move at every moment of the wait takes tens of thousands.
class Transfers {
public:
    /// A transfer that has landed or finished the level.
    struct Made {
        sim::State state;
        std::uint32_t leg = 0;  // that it began after
        Replay inputs;
    };

    /// The world and the distances must outlive it.
    Transfers(const sim::World& world, const GoalDistance& goalDistance, const Resolution& resolution)
        : world_(world), goalDistance_(goalDistance), resolution_(resolution), jumps_(world) {}

    /// To be told of each place stood on. One surface has one transfer at a time, and one from each stretch of it.
    void begin(const sim::State& standing, std::uint32_t leg);

    bool empty() const { return byCost_.empty(); }
    /// Takes the most promising one a little further. It is given up unless it leads nearer to a goal than `nearest`
    /// px.
    std::optional<Made> advance(double nearest);
    std::int64_t ticksTried() const { return ticksTried_; }

private:
    struct Surface {
        Rect feet;           // of a hero on it, wherever it goes
        double nearest = 0;  // px from a goal, at the best of those places
        bool isReached = false;
        bool hasTransfer = false;
    };

    struct Transfer {
        PackedState state;
        std::uint32_t leg = 0;
        const sim::Body* ground = nullptr;
        std::vector<const sim::Body*> targets;  // the nearest to a goal first
        Replay inputs = {};
        std::int64_t ticksTried = 0;
    };

    Surface& surfaceOf(const sim::Body& body);
    std::vector<const sim::Body*> targetsFrom(const sim::Body& ground, Vec2 feet);
    void enqueue(Transfer transfer);
    std::optional<Made> tryJumps(const sim::State& state, const Transfer& transfer);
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
