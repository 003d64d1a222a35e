#pragma once

#include <vector>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::solver {

/// Whether a prop can work the body: it is a plate, a see-saw or a side of a pulley.
bool isWorkedByProps(const sim::World& world, const sim::Body& body);

/// Pushing a crate to a plate brings the hero no nearer to a goal. This tells a search that it is progress all the
/// same.
class PropGuide {
public:
    /// The world must outlive it.
    explicit PropGuide(const sim::World& world);

    /// In px: from each body that props can work to its nearest prop, summed.
    double distanceLeft(const sim::State& state) const;

private:
    struct Errand {
        const sim::Body* worked = nullptr;
        std::vector<const sim::Body*> props;  // the few that start nearest to it
    };

    const sim::World& world_;
    std::vector<Errand> errands_;  // in order of id, so that the sum does not depend on the order of the objects
};

}  // namespace ledge::solver
