#include "tiles/outline_strips.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

/// The heights at which the upright line at `x` crosses the outline, from the top.
std::vector<double> crossingsAt(const Polygon& outline, double x) {
    std::vector<double> heights;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        if ((from.x < x) != (to.x < x)) heights.push_back(lerp(from, to, (x - from.x) / (to.x - from.x)).y);
    }
    std::sort(heights.begin(), heights.end());
    return heights;
}

}  // namespace

std::vector<Rect> stripsOf(const Polygon& outline, Vec2 tileSize) {
    constexpr double leastShare = 0.3;  // of a pixel, for it to be drawn
    std::vector<Rect> strips;
    for (int column = 0; column < tileSize.x; ++column) {
        const double x = column;
        const std::vector<double> heights = crossingsAt(outline, (x + 0.5) / tileSize.x);
        for (std::size_t i = 0; i + 1 < heights.size(); i += 2) {
            const double top = std::floor(heights[i] * tileSize.y + leastShare);
            const double height = std::max(0.0, std::ceil(heights[i + 1] * tileSize.y - leastShare) - top);
            if (!strips.empty() && strips.back().right() == x && strips.back().top == top &&
                strips.back().height == height)
                ++strips.back().width;
            else
                strips.push_back({x, top, 1, height});
        }
    }
    if (std::none_of(strips.begin(), strips.end(), [](const Rect& strip) { return strip.height > 0; })) {
        strips.clear();
        const Vec2 centre = boundsOf(outline).centre();
        strips.push_back({std::min(std::floor(centre.x * tileSize.x), tileSize.x - 1),
                          std::min(std::floor(centre.y * tileSize.y), tileSize.y - 1), 1, 1});
    }
    return strips;
}

}  // namespace ledge
