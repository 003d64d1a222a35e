#pragma once

#include <array>
#include <span>
#include <tuple>
#include <vector>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// px. A prop that is this near to something may be resting on it.
constexpr double restingGap = 0.5;

/// The density and the friction of a body that is a prop.
inline const Prop& materialOf(const Body& prop) { return std::get<Prop>(*prop.role); }

enum class PropMode : std::uint8_t {
    parked,  // at rest on its carrier, outside Box2D
    awake,
    lost  // it has fallen far below the level
};

/// What stands for a surface under a prop: itself if it may move or go, and otherwise none.
inline BodyId carrierIdOf(const Body& scenery) {
    return scenery.canMove() || scenery.isConditional ? scenery.objectId() : BodyId::none;
}

/// Px to which a surface throws a prop that lands on it.
inline double bounceForProps(const World& world, const Body& surface) {
    return world.settings().version >= 2 ? surface.bounce : 0;
}

/// A few carriers, each once. `BodyId::none` stands for all that does not move.
struct CarrierSet {
    std::array<BodyId, 3> ids = {};
    std::uint8_t count = 0;

    /// Does nothing once it is full. Three others are enough to tell whether a prop's supports part.
    void add(BodyId carrier) {
        if (count < ids.size() && std::find(begin(), end(), carrier) == end()) ids[count++] = carrier;
    }

    const BodyId* begin() const { return ids.data(); }
    const BodyId* end() const { return ids.data() + count; }
    bool empty() const { return count == 0; }
};

/// For how long a prop has stayed near one place on its carrier, however it trembles, and how far it has strayed.
struct Stay {
    double seconds = 0;
    Vec2 shift = {};  // px
    double turn = 0;  // degrees
};

struct PropState {
    BodyId id = BodyId::none;
    PropMode mode = PropMode::parked;
    BodyId carrier = BodyId::none;  // the moving platform under it, or under its stack
    CarrierSet otherCarriers = {};  // of whatever else presses on it or on its stack
    BodyId base = BodyId::none;     // the prop at the foot of its stack; none if it is that one
    Vec2 offset = {};               // px from its start; while parked, less the carrier's offset
    double angle = 0;               // degrees
    bool buried = false;            // parked under others in a pile, where a load from above does not wake it

    // While awake
    Vec2 velocity = {};      // px/s
    double spin = 0;         // degrees/s
    Vec2 carried = {};       // px/s of its velocity that a carrier has handed it
    double carriedSpin = 0;  // degrees/s of its spin that a see-saw has handed it
    double belt = 0;         // px/s of the belt under it, or under its stack
    double restSeconds = 0;
    Stay stay = {};
    bool supported = false;
    std::uint8_t layer = 0;  // how many props lie between it and the scenery that holds it up
    Vec2 forced = {};        // px/s at which a moving platform pushes it, perhaps through other props

    // These follow from the rest. They save looking at a prop that is far from what happens.
    bool sheltered = false;  // parked where no timed platform can disturb it
    bool mayPress = false;   // parked where it or a hold switch may come to overlap the other
    Rect reach = {};         // holds it on this tick and the last

    BodyId footOfStack() const { return base != BodyId::none ? base : id; }
};

/// The force at one point of a contact. Box2D starts from these, and without them a stack falls over.
struct ContactForce {
    BodyId a = BodyId::none;
    BodyId b = BodyId::none;
    std::uint32_t part = 0;  // which fixture of the one that is not a prop
    std::uint32_t feature = 0;
    double normalForce = 0;  // for each kg of the lighter of the two, as a prop's mass may change between ticks
    double tangentForce = 0;

    auto key() const { return std::tuple(a, b, part, feature); }
};

/// The props that are not parked where they started. States share one until a prop changes.
struct PropStates {
    std::vector<PropState> props;      // in order of id
    std::vector<ContactForce> forces;  // in order of key
};

inline std::span<const PropState> entriesOf(const State& state) {
    return state.props ? state.props->props : std::span<const PropState>();
}

}  // namespace ledge::sim
