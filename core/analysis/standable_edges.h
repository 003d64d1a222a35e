#pragma once

#include <utility>
#include <vector>

#include "sim/pose.h"

namespace ledge {

/// The stretches of a surface, or of a terrain's part, that the hero could stand on if it got there: they are not too
/// steep, lie within the level's sides, and have room above them that is free of fixed solids and hazards. Each is
/// from left to right, with the surface in that pose.
std::vector<std::pair<Vec2, Vec2>> standableEdgesOf(const sim::World& world, const sim::Body& surface,
                                                    const sim::Pose& pose);

}  // namespace ledge
