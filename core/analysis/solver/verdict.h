#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/solver/slack.h"
#include "level/replay.h"
#include "sim/world.h"

namespace ledge {

/// A place where the hero has stood.
struct Foothold {
    sim::BodyId surface = sim::BodyId::none;
    Vec2 feet;
};

enum class Outcome : std::uint8_t { solved, unreachable, unknown };

/// Why an outcome is `unknown`, or that it is `unreachable` for want of a goal.
enum class Reason : std::uint8_t {
    none,
    noGoal,
    stopped,  // by the caller
    memory,
    props,       // the search ran out, but a way may depend on props
    timing,      // the search ran out, but a way may open after a longer wait than it tried
    unmodelled,  // the search ran out, but the level has a mechanism for which that proves nothing
    counters     // in a game: the search ran out, but a way may depend on what is brought from other levels
};

struct Verdict {
    Outcome outcome = Outcome::unknown;
    Reason reason = Reason::none;
    Replay replay = {};                     // when solved: from the start to the goal, with no death
    std::vector<JumpSlack> jumps = {};      // of that replay, in order
    std::vector<sim::BodyId> reached = {};  // the surfaces stood on, in order of id
    std::optional<Foothold> nearest = {};   // when not solved: the place stood on that is nearest to a goal
    std::int64_t ticksTried = 0;
};

/// The JSON object that `ledge solve` prints, without a line end.
std::string formatVerdict(const sim::World& world, const Verdict& verdict);

}  // namespace ledge
