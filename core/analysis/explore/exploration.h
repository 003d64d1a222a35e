#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "level/replay.h"
#include "sim/world.h"

namespace ledge {

/// A state in which the hero stands, and from which no play reaches a goal, even by dying.
struct DeadEnd {
    sim::BodyId object = sim::BodyId::none;  // that it stands on
    Vec2 feet;
    Replay way;  // from the start of the level. It may include deaths
};

/// A part of a surface on which the hero can stand.
struct Footing {
    sim::BodyId surface = sim::BodyId::none;  // a body, or a terrain's part
    Rect feet;                                // with the surface at home
};

/// A dead end, and the places that the hero can go on to from it.
struct Trap {
    std::vector<DeadEnd> deadEnds;  // one for each object. The first is where the hero comes in
    std::vector<Footing> footings;
    bool canDie = false;  // a death was seen in it, which does not get the hero out
};

/// Why an exploration is not complete.
enum class Shortfall : std::uint8_t {
    none,
    stopped,  // by the caller
    memory,
    props,     // more may depend on where the hero puts a prop
    undecided  // for some stance, pickup or checkpoint it found neither a way nor a proof
};

/// All that it lists is proved, even if it is not complete.
struct Exploration {
    Shortfall shortfall = Shortfall::stopped;
    std::vector<Trap> traps = {};
    std::vector<sim::BodyId> unreached = {};  // the pickups and checkpoints that no play gets, in order of name

    bool isComplete() const { return shortfall == Shortfall::none; }
};

/// The JSON object that `ledge explore` prints, without a line end.
std::string formatExploration(const sim::World& world, const Exploration& exploration);

}  // namespace ledge
