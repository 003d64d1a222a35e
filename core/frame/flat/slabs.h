#pragma once

#include <span>

#include "frame/flat/draw_list.h"
#include "geometry/function_ref.h"

namespace ledge {

/// A part of a polygon between two upright lines.
struct Slab {
    Vec2 topLeft;
    Vec2 topRight;
    Vec2 bottomRight;
    Vec2 bottomLeft;
};

/// Cuts a polygon, which may be concave, at each of `cuts`, and visits the parts between them from left to right. They
/// are exact if every corner lies on a cut. The work is counted against the list's limit.
void forEachSlab(DrawList& list, std::span<const Vec2> polygon, std::span<const double> cuts,
                 FunctionRef<void(const Slab&)> visit);

}  // namespace ledge
