#pragma once

#include <utility>
#include <vector>

#include "sim/world.h"

namespace ledge {

/// The edges that face up, each from left to right.
std::vector<std::pair<Vec2, Vec2>> upwardEdgesOf(const Polygon& outline);

/// The stretches of a terrain's part that face up and lie under none of its other parts. Each is from left to right,
/// with the terrain at home.
std::vector<std::pair<Vec2, Vec2>> openEdgesOf(const sim::World& world, const sim::Body& part);

/// The body itself or, for a terrain, those of its parts that reach the area and can be stood on. In order of id.
std::vector<const sim::Body*> surfacesOf(const sim::World& world, const sim::Body& body, const Rect& area);

}  // namespace ledge
