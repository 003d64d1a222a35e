#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/function_ref.h"
#include "geometry/rect.h"

namespace ledge {

/// Finds which of a fixed set of rectangles lie in an area. A query allocates nothing and is safe on any thread.
class RectIndex {
public:
    RectIndex() = default;
    explicit RectIndex(std::span<const Rect> rects);

    /// Visits the position of every rectangle that touches `area`, and perhaps of some that nearly do.
    void query(const Rect& area, FunctionRef<void(std::uint32_t)> visit) const;
};

}  // namespace ledge
