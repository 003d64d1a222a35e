#include "formats/convert/merging.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "geometry/rect_index.h"

namespace ledge {
namespace {

constexpr double seam = 1e-6;  // px; a gap this small is rounding

void transposeAll(std::vector<Rect>& rects) {
    for (Rect& rect : rects) rect = {rect.top, rect.left, rect.height, rect.width};
}

/// All that lies between one sloping edge and a level base.
struct Ramp {
    Vec2 from;  // the left end of the edge
    Vec2 to;
    double base = 0;

    double gradient() const { return (to.y - from.y) / (to.x - from.x); }

    Polygon outline() const {
        Polygon points{from, to};
        if (to.y < base) points.push_back({to.x, base});
        if (from.y < base) points.push_back({from.x, base});
        return points;
    }
};

std::optional<Ramp> rampOf(const Polygon& polygon) {
    const Rect bounds = boundsOf(polygon);
    Ramp ramp{{bounds.left, bounds.bottom()}, {bounds.right(), bounds.bottom()}, bounds.bottom()};
    for (const Vec2 point : polygon) {
        Vec2& end = point.x < bounds.centre().x ? ramp.from : ramp.to;
        if (std::abs(point.x - end.x) > seam) return std::nullopt;
        end.y = std::min(end.y, point.y);
    }
    const bool fillsIt = std::abs(std::abs(signedArea(polygon)) - std::abs(signedArea(ramp.outline()))) < 1e-3;
    return fillsIt ? std::optional(ramp) : std::nullopt;
}

/// Blocks of one layer do not overlap, so their areas add up.
bool isCoveredBy(const Rect& area, const std::vector<Rect>& blocks, const RectIndex& index) {
    double covered = 0;
    index.query(area, [&](std::uint32_t n) {
        const Rect& block = blocks[n];
        if (!overlaps(area, block)) return;
        covered += (std::min(area.right(), block.right()) - std::max(area.left, block.left)) *
                   (std::min(area.bottom(), block.bottom()) - std::max(area.top, block.top));
    });
    return covered >= area.width * area.height - 1e-3;
}

}  // namespace

void mergeAcross(std::vector<Rect>& rects, double gap) {
    const auto order = [](const Rect& a, const Rect& b) {
        return std::tie(a.top, a.height, a.left) < std::tie(b.top, b.height, b.left);
    };
    std::sort(rects.begin(), rects.end(), order);
    std::size_t kept = 0;
    for (const Rect& rect : rects) {
        Rect* last = kept > 0 ? &rects[kept - 1] : nullptr;
        if (last && last->top == rect.top && last->height == rect.height && rect.left <= last->right() + gap + seam) {
            last->width = std::max(last->right(), rect.right()) - last->left;
        } else {
            rects[kept++] = rect;
        }
    }
    rects.resize(kept);
}

void mergeDown(std::vector<Rect>& rects, double gap) {
    transposeAll(rects);
    mergeAcross(rects, gap);
    transposeAll(rects);
}

void mergeSlopes(std::vector<Polygon>& polygons, const std::vector<Rect>& blocks) {
    std::vector<Ramp> pieces;
    std::erase_if(polygons, [&](const Polygon& polygon) {
        const std::optional<Ramp> ramp = rampOf(polygon);
        if (ramp) pieces.push_back(*ramp);
        return ramp.has_value();
    });
    if (pieces.empty()) return;
    std::ranges::stable_sort(pieces, {}, [](const Ramp& ramp) { return ramp.from.x; });

    const RectIndex index(blocks);
    const auto joins = [&](const Ramp& left, const Ramp& right) {
        const Ramp& higher = left.base < right.base ? left : right;
        const Rect corner = rectBetween({higher.from.x, left.base}, {higher.to.x, right.base});
        return std::abs(left.gradient() - right.gradient()) < 1e-9 && isCoveredBy(corner, blocks, index);
    };
    std::vector<Ramp> ramps;
    std::map<std::pair<double, double>, std::size_t> endingAt;
    for (const Ramp& piece : pieces) {
        const auto before = endingAt.find({piece.from.x, piece.from.y});
        std::size_t n = ramps.size();
        if (before != endingAt.end() && ramps[before->second].to == piece.from && joins(ramps[before->second], piece)) {
            n = before->second;
            ramps[n] = {ramps[n].from, piece.to, std::max(ramps[n].base, piece.base)};
        } else {
            ramps.push_back(piece);
        }
        endingAt[{piece.to.x, piece.to.y}] = n;
    }
    for (const Ramp& ramp : ramps) polygons.push_back(ramp.outline());
}

}  // namespace ledge
