#pragma once

#include <cstdint>
#include <initializer_list>

#include "sim/state.h"
#include "sim/world.h"

// A proof is right only about what it models. So each lists the mechanisms that it models, and is off wherever there is
// any other. A mechanism that is added here is in no list, and switches every proof off until it is put in one.
//
// Every proof models the hero's settings, and rectangles and polygons that stay where they are: surfaces with `oneWay`,
// `bounce`, `belt`, `grip` and `harmful`, hazards, goals, and zones whose role promises to leave the hero alone. A test
// walks the field tables, and fails for any field that has not been thought about here.
namespace ledge::solver {

enum class Mechanism : std::uint8_t {
    timedMotion,
    triggeredMotion,
    whileMotion,     // a path that runs while a condition holds
    endlessPulley,   // one with a side that has no depth to stop at
    turning,         // an angle, a spin or a see-saw
    movingPolygon,   // a surface that moves and is no box
    carriedSurface,  // a surface that an ancestor moves or turns
    absence,         // by a condition, by being gone for good, or with an ancestor that vanishes
    prop,
    propSpring,  // a surface with a bounce, in a version of the format where that throws props too
    ladder,
    stomp,
    portal,
    region,
    easedJumpInRegion,  // a region changes the shape of an eased rise

    // Of the state that a proof starts from
    heroInFlight,  // it has speed or a hold that it would not get by dropping from where it is
    movedProps,

    /// A role, a kind of motion or a part of the state that the solver has never heard of.
    unknown
};

class Mechanisms {
public:
    constexpr Mechanisms(std::initializer_list<Mechanism> mechanisms = {}) {
        for (const Mechanism mechanism : mechanisms) add(mechanism);
    }

    constexpr void add(Mechanism mechanism) { bits_ |= 1U << static_cast<unsigned>(mechanism); }
    constexpr void add(Mechanisms more) { bits_ |= more.bits_; }
    constexpr bool includes(Mechanisms others) const { return (others.bits_ & ~bits_) == 0; }

    friend bool operator==(Mechanisms, Mechanisms) = default;

private:
    std::uint32_t bits_ = 0;
};

/// That a search has tried everything, because its situations tell apart all that these depend on. It does not hold
/// once the hero has been near a prop, or if a prop may work something.
inline constexpr Mechanisms modelledBySearching{
    Mechanism::timedMotion,    Mechanism::triggeredMotion, Mechanism::whileMotion,
    Mechanism::endlessPulley,  Mechanism::turning,         Mechanism::movingPolygon,
    Mechanism::carriedSurface, Mechanism::absence,         Mechanism::prop,
    Mechanism::propSpring,     Mechanism::ladder,          Mechanism::stomp,
    Mechanism::portal,         Mechanism::region,          Mechanism::easedJumpInRegion,
    Mechanism::heroInFlight,   Mechanism::movedProps};

/// Those of the body and of its ancestors.
Mechanisms mechanismsOf(const sim::World& world, const sim::Body& body);

/// Those that a state has and the start of the level has not.
Mechanisms mechanismsOf(const sim::World& world, const sim::State& state);

/// Those of all the bodies, and of the state.
Mechanisms allMechanismsOf(const sim::World& world, const sim::State& start);

}  // namespace ledge::solver
