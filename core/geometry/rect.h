#pragma once

#include <algorithm>

#include "geometry/vec2.h"

namespace ledge {

constexpr Rect rectBetween(Vec2 a, Vec2 b) {
    const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
}

constexpr Rect rectAround(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

constexpr Rect translated(const Rect& rect, Vec2 by) {
    return {rect.left + by.x, rect.top + by.y, rect.width, rect.height};
}

constexpr Rect grown(const Rect& rect, double margin) {
    return {rect.left - margin, rect.top - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

constexpr Rect united(const Rect& a, const Rect& b) {
    return rectBetween({std::min(a.left, b.left), std::min(a.top, b.top)},
                       {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

/// Everything that `rect` covers when moved by any offset within `offsets`.
constexpr Rect swept(const Rect& rect, const Rect& offsets) {
    return {rect.left + offsets.left, rect.top + offsets.top, rect.width + offsets.width, rect.height + offsets.height};
}

/// Edges that only meet count.
constexpr bool touches(const Rect& a, const Rect& b) {
    return a.left <= b.right() && b.left <= a.right() && a.top <= b.bottom() && b.top <= a.bottom();
}

/// Edges that only meet do not count.
constexpr bool overlaps(const Rect& a, const Rect& b) {
    return a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom();
}

/// The edges are part of the rectangle.
constexpr bool contains(const Rect& rect, Vec2 point) {
    return point.x >= rect.left && point.x <= rect.right() && point.y >= rect.top && point.y <= rect.bottom();
}

}  // namespace ledge
