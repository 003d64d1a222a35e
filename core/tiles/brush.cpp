#include "tiles/brush.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "tiles/cell_flips.h"
#include "tiles/tile_art.h"

namespace ledge {
namespace {

constexpr CellPlace cellAbove{0, -1};
constexpr CellPlace cellBelow{0, 1};
constexpr CellPlace cellToLeft{-1, 0};
constexpr CellPlace cellToRight{1, 0};

bool isSolidAt(const Tilemap& tilemap, CellPlace place) {
    const CellShape shape = tilemap.kindAt(place).shape;
    return shape == CellShape::full || shape == CellShape::up || shape == CellShape::down;
}

bool isDiagonalStep(CellPlace step) { return step.column != 0 && step.row != 0; }

CellPlace lowerCornerOf(CellPlace a, CellPlace b) {
    return a.row < b.row ? CellPlace{a.column, b.row} : CellPlace{b.column, a.row};
}

/// The triangle whose upright side is on the right or the left.
CellKind slopeKind(bool leansRight, bool hangs) {
    const CellKind kind{.shape = leansRight ? CellShape::up : CellShape::down};
    return hangs ? flipped(kind, CellFlip::y, {}) : kind;
}

/// Pointing away from the ground, which is on that side.
CellKind spikesKind(CellPlace ground) {
    CellKind kind{.shape = CellShape::hazard};
    if (ground.column + ground.row < 0) kind = flipped(kind, CellFlip::y, {});
    return ground.column != 0 ? flipped(kind, CellFlip::diagonal, {}) : kind;
}

/// `way` is the drag's last step, which settles a slope that has ground on both sides or neither.
CellKind shapedKind(const Tilemap& onto, BrushShape shape, CellPlace place, CellPlace way) {
    const auto hasGround = [&](CellPlace side) { return isSolidAt(onto, place + side); };
    switch (shape) {
        case BrushShape::solid:
            return {};
        case BrushShape::oneWay:
            return {.shape = CellShape::oneWay};
        case BrushShape::ladder:
            return {.shape = CellShape::ladder};
        case BrushShape::art:
            return {.shape = CellShape::none};
        case BrushShape::spikes:
            for (const CellPlace side : {cellBelow, cellAbove, cellToLeft, cellToRight})
                if (hasGround(side)) return spikesKind(side);
            return spikesKind(cellBelow);
        case BrushShape::slope:
            break;
    }
    const bool hangs = hasGround(cellAbove) && !hasGround(cellBelow);
    if (hasGround(cellToLeft) != hasGround(cellToRight)) return slopeKind(hasGround(cellToRight), hangs);
    return slopeKind((way.column * way.row <= 0) != hangs, hangs);
}

CellKind inMaterial(CellKind kind, const Brush& brush, const Tilemap& onto) {
    const Tilemap source{.material = brush.material};
    if (kind.shape == CellShape::none) kind.material = materialOf(source, {});
    return carriedOver(std::move(kind), source, onto);
}

int floorDivided(int value, int by) { return value / by - (value % by < 0 ? 1 : 0); }

/// Builds a patch, and works each kind out once if it does not depend on the place.
class BrushPatch {
public:
    BrushPatch(const Tilemap& onto, const Brush& brush)
        : onto_(onto),
          brush_(brush),
          dependsOnPlace_(brush.shape == BrushShape::slope || brush.shape == BrushShape::spikes),
          known_(brush.stamp ? brush.stamp->legend.size() : 2, emptyCell) {}

    void paint(CellPlace place, CellPlace origin, CellPlace way = {}) {
        const CellValue value = brush_.stamp ? stampValueAt(place - origin) : CellValue{1};
        if (value == emptyCell) return;
        if (dependsOnPlace_ || known_[value] == emptyCell) known_[value] = patch_.add(kindFor(value, place, way));
        patch_.set(place, known_[value]);
    }

    CellPatch take() { return std::move(patch_); }

private:
    CellValue stampValueAt(CellPlace offset) const {
        const CellRect extent = brush_.stamp->cells.extent();
        const auto wrapped = [](int at, int size) { return at - floorDivided(at, size) * size; };
        return brush_.stamp->cells.at(
            extent.first() + CellPlace{wrapped(offset.column, extent.columns), wrapped(offset.row, extent.rows)});
    }

    CellKind kindFor(CellValue value, CellPlace place, CellPlace way) const {
        CellKind shaped = shapedKind(onto_, brush_.shape.value_or(BrushShape::solid), place, way);
        if (!brush_.stamp) return inMaterial(std::move(shaped), brush_, onto_);
        CellKind kind = brush_.stamp->legend.kindOf(value);
        if (brush_.shape) {
            if (!kind.tile) kind.material = materialOf(*brush_.stamp, kind);
            kind.shape = shaped.shape;
            kind.polygon = std::move(shaped.polygon);
        }
        return carriedOver(std::move(kind), *brush_.stamp, onto_);
    }

    const Tilemap& onto_;
    const Brush& brush_;
    bool dependsOnPlace_;
    std::vector<CellValue> known_;  // the patch's number for each of the stamp's values
    CellPatch patch_;
};

/// Solid ground along a trail, with slopes on its diagonal runs.
class SlopedTrail {
public:
    SlopedTrail(const Tilemap& onto, std::span<const CellPlace> trail)
        : onto_(onto), solid_(trail.begin(), trail.end()) {
        std::vector<std::span<const CellPlace>> runs;
        for (std::size_t first = 0, last = 1; last < trail.size(); first = last++) {
            const CellPlace step = trail[last] - trail[first];
            if (!isDiagonalStep(step)) continue;
            while (last + 1 < trail.size() && trail[last + 1] - trail[last] == step) ++last;
            // One diagonal step by itself is a shake of the hand.
            if (last - first > 1 || trail.size() == 2)
                runs.push_back(trail.subspan(first, last - first + 1));
            else
                solid_.insert(lowerCornerOf(trail[first], trail[last]));
        }
        for (const std::span<const CellPlace> run : runs) laySlope(run);
        if (trail.size() < 2) return;
        keepSlopeAt(trail.front(), trail[1]);
        keepSlopeAt(trail.back(), trail[trail.size() - 2]);
    }

    CellPatch patch(const Brush& brush) const {
        CellPatch patch;
        const CellValue full = patch.add(inMaterial({}, brush, onto_));
        for (const CellPlace place : solid_) patch.set(place, full);
        for (const auto& [place, kind] : slopes_)
            if (!under_.contains(place)) patch.set(place, inMaterial(kind, brush, onto_));
        for (const CellPlace place : peaks_)
            if (onto_.cells.at(place) == emptyCell) patch.set(place, emptyCell);
        for (const CellPlace place : under_)
            if (onto_.kindAt(place).shape != CellShape::full || !onto_.kindAt(place).polygon.empty())
                patch.set(place, full);
        return patch;
    }

private:
    bool isOpen(CellPlace place) const { return !solid_.contains(place) && !isSolidAt(onto_, place); }

    /// A level stroke that starts or ends on the top of a slope carries on from it.
    void keepSlopeAt(CellPlace end, CellPlace next) {
        const CellShape shape = onto_.kindAt(end).shape;
        if ((shape == CellShape::up && next == end + cellToRight) ||
            (shape == CellShape::down && next == end + cellToLeft))
            solid_.erase(end);
    }

    void laySlope(std::span<const CellPlace> run) {
        const auto countGround = [&](CellPlace side) {
            return std::count_if(run.begin(), run.end(), [&](CellPlace at) { return isSolidAt(onto_, at + side); });
        };
        const bool hangs = countGround(cellAbove) > countGround(cellBelow);
        const CellPlace inwards = hangs ? cellAbove : cellBelow;
        const CellPlace step = run[1] - run[0];
        const bool leansRight = (step.column * step.row < 0) != hangs;
        const CellPlace foot = step.row == inwards.row ? run.back() : run.front();
        const CellKind slope = slopeKind(leansRight, hangs);
        for (const CellPlace place : run) {
            if (place != foot || isSolidAt(onto_, place + inwards)) under_.insert(place + inwards);
            if (!isOpen(place - inwards) || !isOpen(place + (leansRight ? cellToLeft : cellToRight))) continue;
            const auto [laid, isFirst] = slopes_.try_emplace(place, slope);
            if (isFirst || laid->second == slope) continue;
            // Where two slopes meet, the ground is level.
            slopes_.erase(laid);
            if (place != foot) peaks_.insert(place);
        }
    }

    const Tilemap& onto_;
    std::set<CellPlace> solid_;
    std::set<CellPlace> under_;  // what the slopes rest on
    std::set<CellPlace> peaks_;
    std::map<CellPlace, CellKind> slopes_;
};

}  // namespace

BrushShape brushShapeOf(CellShape shape) {
    constexpr std::array shapes{BrushShape::solid,  BrushShape::oneWay, BrushShape::slope, BrushShape::slope,
                                BrushShape::spikes, BrushShape::ladder, BrushShape::art};
    return shapes.at(static_cast<std::size_t>(shape));
}

bool isPlain(const CellKind& kind) {
    CellKind bare = kind;
    bare.material.clear();
    const std::array turned{slopeKind(true, true), slopeKind(false, true), spikesKind(cellAbove),
                            spikesKind(cellToLeft), spikesKind(cellToRight)};
    return bare == CellKind{.shape = kind.shape} || std::find(turned.begin(), turned.end(), bare) != turned.end();
}

CellPatch patchAlong(const Tilemap& onto, const Brush& brush, std::span<const CellPlace> trail, bool laysSlopes) {
    if (!brush.stamp && brush.shape == BrushShape::solid)
        return laysSlopes ? SlopedTrail(onto, trail).patch(brush) : patchOver(onto, brush, withCorners(trail), {});

    const CellRect size = brush.stamp ? brush.stamp->cells.extent() : CellRect{0, 0, 1, 1};
    const CellPlace origin = trail.front() - CellPlace{(size.columns - 1) / 2, (size.rows - 1) / 2};
    BrushPatch patch(onto, brush);
    std::set<CellPlace> stamped;
    for (std::size_t i = 0; i < trail.size(); ++i) {
        const CellPlace way =
            i > 0 ? trail[i] - trail[i - 1] : trail[std::min<std::size_t>(1, trail.size() - 1)] - trail[0];
        const CellPlace offset = trail[i] - origin;
        const CellPlace corner = origin + CellPlace{floorDivided(offset.column, size.columns) * size.columns,
                                                    floorDivided(offset.row, size.rows) * size.rows};
        if (!stamped.insert(corner).second) continue;
        for (int row = 0; row < size.rows; ++row)
            for (int column = 0; column < size.columns; ++column)
                patch.paint(corner + CellPlace{column, row}, origin, way);
    }
    return patch.take();
}

CellPatch patchOver(const Tilemap& onto, const Brush& brush, std::span<const CellPlace> cells, CellPlace origin) {
    BrushPatch patch(onto, brush);
    for (const CellPlace place : cells) patch.paint(place, origin);
    return patch.take();
}

std::vector<CellPlace> withCorners(std::span<const CellPlace> trail) {
    std::vector<CellPlace> cells(trail.begin(), trail.end());
    for (std::size_t i = 1; i < trail.size(); ++i)
        if (isDiagonalStep(trail[i] - trail[i - 1])) cells.push_back(lowerCornerOf(trail[i - 1], trail[i]));
    return cells;
}

}  // namespace ledge
