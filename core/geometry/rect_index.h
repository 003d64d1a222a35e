#pragma once

#include <array>
#include <cstddef>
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

private:
    static constexpr std::size_t fanOut = 8;

    /// The boxes of its children, side by side so that they are tested together. Floats are enough: rounding keeps
    /// numbers in order, so boxes that touch still do.
    struct Node {
        std::array<float, fanOut> left, top, right, bottom;
    };
    struct Entry;

    static void arrange(std::span<Entry> entries, std::size_t capacity);
    void addLevel(std::vector<Entry>& entries);

    std::vector<Node> nodes_;               // level by level, leaves first
    std::vector<std::uint32_t> levels_;     // where each starts in `nodes_`
    std::vector<std::uint32_t> positions_;  // of the rectangles, in the order of the leaves
};

}  // namespace ledge
