#pragma once

#include "geometry/rect_index.h"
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

private:
    void forEachReaching(const Rect& area, FunctionRef<void(const PropState&)> visit) const;

    std::vector<std::pair<BodyId, std::size_t>> riders_;  // by carrier
    std::vector<PropState> parked_;                       // in order of id
    std::vector<PropState> exposed_;
    RectIndex index_;
    std::shared_ptr<const PropStates> awake_;
};

PropState propStateOf(const World& world, const State& state, const Body& prop);

/// Visits every prop that may be in the area on this tick, or have been on the last.
void forEachPropNear(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit);
void forEachPropStateNear(const World& world, const State& state, const Rect& area,
                          FunctionRef<void(const PropState&)> visit);

/// Works out the `reach` of a prop that has just been parked, and whether it is `sheltered`.
void findShelter(const World& world, const Body& body, PropState& prop);

/// Carries the props over to an edited world. One that was edited starts again, and the others wake to look round.
void adaptProps(const World& before, const World& after, State& state);

}  // namespace ledge::sim
