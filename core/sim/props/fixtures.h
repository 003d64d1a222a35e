#pragma once

#include <span>

#include "geometry/function_ref.h"
#include "geometry/rect.h"
#include "sim/props/box2d.h"

// Shapes that Box2D takes whatever their source. Its own way of making a polygon aborts on slivers, close points and
// many corners, so these are filled in directly.
namespace ledge::sim {

constexpr double pixelsPerMetre = 32;
constexpr double mostFriction = 100;  // more grips no better, and would overflow a float

inline b2Vec2 toMetres(Vec2 pixels) {
    return {static_cast<float>(pixels.x / pixelsPerMetre), static_cast<float>(pixels.y / pixelsPerMetre)};
}
inline Vec2 toPixels(b2Vec2 metres) { return Vec2{metres.x, metres.y} * pixelsPerMetre; }

/// Smaller than `size` by Box2D's skin, so that it rests flush.
b2PolygonShape propShape(Vec2 size);

/// Visits shapes that together cover a convex polygon as far as it lies in `keep`. Two points make an edge.
void forEachSceneryShape(std::span<const Vec2> convex, const Rect& keep,
                         FunctionRef<void(const b2PolygonShape&)> visit);

}  // namespace ledge::sim
