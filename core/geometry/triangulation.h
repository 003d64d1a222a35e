#pragma once

#include <optional>
#include <span>

#include "geometry/mesh.h"

namespace ledge {

/// Fills a polygon with triangles in n log n time. None if it is not simple.
std::optional<Mesh> triangulate(std::span<const Vec2> polygon);

}  // namespace ledge
