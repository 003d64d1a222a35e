#pragma once

#include <tuple>
#include <vector>

#include "sim/state.h"

namespace ledge::sim {

enum class PropMode : std::uint8_t {
    parked,  // at rest on its carrier, outside Box2D
    awake,
    lost  // it has fallen far below the level
};

struct PropState {
    BodyId id = BodyId::none;
    PropMode mode = PropMode::parked;
    BodyId carrier = BodyId::none;  // the moving platform under it, or under its stack
    Vec2 offset = {};               // px from its start; while parked, less the carrier's offset
    double angle = 0;               // degrees

    // While awake
    Vec2 velocity = {};  // px/s
    double spin = 0;     // degrees/s
    Vec2 carried = {};   // px/s of its velocity that a carrier has handed it
    double restSeconds = 0;
    bool supported = false;
    bool scraped = false;  // held back by something that does not move with its carrier

    // These follow from the rest. They save looking at a prop that is far from what happens.
    bool sheltered = false;  // parked where no timed platform can disturb it
    Rect reach = {};         // holds it on this tick and the last
};

/// The force at one point of a contact. Box2D starts from these, and without them a stack falls over.
struct Grip {
    BodyId a = BodyId::none;
    BodyId b = BodyId::none;
    std::uint32_t part = 0;  // which fixture of the one that is not a prop
    std::uint32_t feature = 0;
    double normalForce = 0;
    double tangentForce = 0;

    auto key() const { return std::tuple(a, b, part, feature); }
};

/// The props that are not parked where they started. States share one until a prop changes.
struct PropStates {
    std::vector<PropState> props;  // in order of id
    std::vector<Grip> grips;       // in order of key
};

}  // namespace ledge::sim
