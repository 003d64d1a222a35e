#pragma once

#include <span>
#include <vector>

#include "sim/props/prop_states.h"

// What rests on see-saws and pulleys, which are together called scales. What rests on a child of one counts too.
namespace ledge::sim {

bool isScale(const World& world, const Body& body);

struct Load {
    double weight = 0;   // the hero's is 1, and a prop's is its density
    double tipping = 0;  // on a see-saw: from -1, as for the hero at its left end, to 1
};

/// Of the two sides of a pulley.
bool isHeavier(const Load& load, const Load& other);

/// The hero or a prop, on one scale.
struct Weight {
    BodyId scale = BodyId::none;
    BodyId prop = BodyId::none;  // none for the hero
    double amount = 0;
    Vec2 place;  // the middle of the hero's feet, or the centre of the prop at the foot of the stack
};

/// The loads in a state. It looks only at the hero and at the props that have been disturbed.
class Loads {
public:
    Loads(const World& world, const State& state);

    /// Visits each scale that may be about to move, though it is as it started. Some come more than once.
    void forEachUnsettled(FunctionRef<void(BodyId)> visit) const;

    Load on(const Body& scale) const;

private:
    void add(BodyId surface, BodyId prop, double amount, Vec2 place);
    Vec2 placeOf(const PropState& prop) const;

    const World& world_;
    const State& state_;
    InlineVector<Weight, 16> weights_;  // by scale
};

/// The scales that props which start parked there may set moving. The rest stay still until their load changes.
std::vector<BodyId> unbalancedBy(const World& world, std::span<const PropState> parked);

}  // namespace ledge::sim
