#pragma once

#include "geometry/rect_index.h"
#include "sim/counter_readers.h"
#include "sim/props/hold_switches.h"
#include "sim/props/prop_states.h"
#include "sim/world.h"

namespace ledge::sim {

/// How a world's props start. Those placed at rest start parked, and cost a tick nothing until they are disturbed.
class StartingProps {
public:
    explicit StartingProps(const World& world);

    /// The props that start awake; null if there are none.
    const std::shared_ptr<const PropStates>& awake() const { return awake_; }

    /// Null unless it starts parked.
    const PropState* find(BodyId id) const;
    /// Visits those that start parked and, had they stayed so, may be in the area in that state.
    void forEachNear(const World& world, const State& state, const Rect& area,
                     FunctionRef<void(const PropState&)> visit) const;
    /// Those that start parked and are not sheltered.
    const std::vector<PropState>& exposed() const { return exposed_; }
    /// Visits those that start parked on the carrier, or in a stack on it.
    void forEachRider(BodyId carrier, FunctionRef<void(const PropState&)> visit) const;
    /// Visits those that start parked at a body whose condition may hold in only one of the two states.
    void forEachAffected(const World& world, const State& before, const State& after,
                         FunctionRef<void(const PropState&)> visit) const;

    const StartingPresses& presses() const { return presses_; }
    /// The see-saws and pulleys that those which start parked may set moving.
    const std::vector<BodyId>& unbalanced() const { return unbalanced_; }

private:
    void forEachReaching(const Rect& area, FunctionRef<void(const PropState&)> visit) const;

    std::vector<std::pair<BodyId, std::size_t>> riders_;  // by carrier
    std::vector<PropState> parked_;                       // in order of id
    std::vector<PropState> exposed_;
    RectIndex index_;
    CounterReaders readers_;  // positions in `parked_`
    StartingPresses presses_;
    std::vector<BodyId> unbalanced_;
    std::shared_ptr<const PropStates> awake_;
};

PropState propStateOf(const World& world, const State& state, const Body& prop);

/// Visits every prop that may be in the area on this tick, or have been on the last.
void forEachPropNear(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit);
void forEachPropStateNear(const World& world, const State& state, const Rect& area,
                          FunctionRef<void(const PropState&)> visit);

/// Whether it is parked on something that has been triggered. It may then be anywhere, whatever its `reach`.
bool ridesTriggered(const World& world, const State& state, const PropState& prop);

/// A parked prop, awake where it lies in that state.
PropState woken(const World& world, const State& state, const Body& body, const PropState& parked);

/// Replaces the state's contact forces, and its entries for those props.
void changeProps(State& state, PropStates changed);

/// Works out the `reach` of a prop that has just been parked, and whether it is `sheltered` from what moves.
void findShelter(const World& world, const Body& body, PropState& prop);

/// Visits the surfaces and hold switches that may come or go within a parked prop's `reach`, or at its edge.
void forEachConditionalAt(const World& world, const PropState& prop, FunctionRef<void(const Body&)> visit);

/// Carries the props over to an edited world. One that was edited starts again, and the others wake to look round.
void adaptProps(const World& before, const World& after, State& state);

}  // namespace ledge::sim
