#pragma once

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

/// All that it lists is proved, even if it is not complete.
struct Exploration {
    bool complete = false;
    std::vector<Trap> traps;
    std::vector<sim::BodyId> unreached;  // the pickups and checkpoints that no play gets, in order of name
};

/// The JSON object that `ledge explore` prints, without a line end.
std::string formatExploration(const sim::World& world, const Exploration& exploration);

}  // namespace ledge
