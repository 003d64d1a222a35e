#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/solver/goal_distance.h"
#include "analysis/solver/search.h"
#include "analysis/tuning/adjustment.h"

namespace ledge::tuning {

/// The distances that steer the searches of a spot. They are those of the level before any change.
struct SpotGuide {
    /// They lead to the goals of that world.
    SpotGuide(const sim::World& world, const sim::State& start)
        : grid(solver::heroGridOf(world, start)), distance(world, grid, start.hero.feet) {}
    SpotGuide(const SpotGuide&) = delete;
    SpotGuide& operator=(const SpotGuide&) = delete;

    solver::FeetGrid grid;
    solver::GoalDistance distance;
};

/// A jump as a way makes it.
struct KnownJump {
    Replay way;                // from the start of its spot to the landing
    std::int64_t press = 0;    // the ticks of that which come before the jump
    bool keepsMoment = false;  // the wait before it is not retimed
};

/// A place that is too hard or impossible, as a small task of its own: to get from `start` to a place beyond.
struct Spot {
    sim::World world;  // as the solver searches it
    sim::State start;
    Rect area = {};                          // that the feet keep to
    Rect focus = {};                         // the nodes and floors there may be tuned
    std::vector<sim::BodyId> suspects = {};  // the bodies that may be to blame
    std::shared_ptr<const SpotGuide> guide = {};
    std::function<bool(sim::BodyId surface, Vec2 feet)> isBeyond = {};
    solver::StateTest hasDoneErrands = {};  // if set, it must hold there too: a key is fetched, or a switch worked
    std::optional<KnownJump> jump = {};     // none for a blockage
    /// Of a blockage, in order of id: the surfaces that the hero gets to as it is. Jumps among those only lead up to
    /// it.
    std::vector<sim::BodyId> reached = {};

    bool isBlockage() const { return !jump; }
    bool isThrough(const sim::State& state) const {
        return !state.hero.isInAir() && isBeyond(state.hero.on, state.hero.feet) &&
               (!hasDoneErrands || hasDoneErrands(state));
    }
};

/// The world with terrains apart and only what matters. None if it is too large to search.
std::optional<sim::World> searchedWorldOf(const sim::World& world);

/// In px: what a plain running jump covers, or a few times the height of a hero that can hardly jump.
double jumpRangeOf(const sim::World& world);

/// The same spot in the level as the candidate leaves it. A rider starts where the change has put its platform.
Spot withCandidate(Spot spot, const Candidate& candidate);

/// The bodies within the spot's area, and those that they need.
sim::World surroundingsOf(const Spot& spot);

/// A world that plays the same, but whose only goal that counts is that box. It may be attached to a body.
sim::World aimedAtBox(const sim::World& world, const Rect& box, const std::string& parent = {});

}  // namespace ledge::tuning
