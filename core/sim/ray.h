#pragma once

#include <optional>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

struct RayHit {
    const Body* body = nullptr;
    double share = 0;  // of the way
    Vec2 normal;       // of the face that is met; 0 for a ray that starts inside
};

/// The first present body that the line goes into, among those that are `wanted`. A one-way surface counts only where
/// the line comes down onto its top.
std::optional<RayHit> castRay(const World& world, const State& state, Vec2 from, Vec2 to,
                              FunctionRef<bool(const Body&)> wanted);

}  // namespace ledge::sim
