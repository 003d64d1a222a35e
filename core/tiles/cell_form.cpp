#include "tiles/cell_form.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "tiles/tile_art.h"

namespace ledge {
namespace {

using Family = CellForm::Family;

constexpr std::size_t topSide = 0, rightSide = 1, bottomSide = 2, leftSide = 3;
constexpr std::uint8_t wholeSide = 0xff;

std::array<std::uint8_t, 4> sidesReachedBy(const Polygon& outline) {
    constexpr double inside = 1.0 / 64;  // so that the tip of a half slope reaches nothing
    std::array<std::uint8_t, 4> reaches = {};
    for (int eighth = 0; eighth < 8; ++eighth) {
        const double along = (eighth + 0.5) / 8;
        const std::array<Vec2, 4> points = {
            {{along, inside}, {1 - inside, along}, {along, 1 - inside}, {inside, along}}};
        for (std::size_t side = 0; side < points.size(); ++side)
            if (contains(outline, points[side])) reaches[side] |= static_cast<std::uint8_t>(1 << eighth);
    }
    return reaches;
}

/// Allows for outlines that were drawn by hand, and for any order of points.
bool isNearly(const Polygon& outline, const Polygon& convex) {
    constexpr double slack = 0.04;
    const auto isNearOutline = [&](Vec2 corner) {
        return std::any_of(outline.begin(), outline.end(), [&](Vec2 point) { return distance(point, corner) < slack; });
    };
    return std::all_of(convex.begin(), convex.end(), isNearOutline) &&
           std::abs(std::abs(signedArea(outline)) - std::abs(signedArea(convex))) < slack;
}

std::optional<TileUse> slopeLike(const Polygon& outline) {
    for (const TileUse slope : slopeUses)
        if (isNearly(outline, outlineOfSlope(slope))) return slope;
    return std::nullopt;
}

Family familyOf(const CellKind& kind) {
    switch (kind.shape) {
        case CellShape::oneWay:
            return Family::oneWay;
        case CellShape::ladder:
            return Family::ladder;
        case CellShape::hazard:
            return Family::spikes;
        case CellShape::none:
            return kind.material.empty() ? Family::nothing : Family::ground;
        default:
            return Family::ground;
    }
}

bool mayJoin(const CellForm& own, const CellForm& other) {
    if (other.family != Family::ground) return false;
    return !(own.keepsEdges || own.isDecoration || other.isDecoration) || own.material == other.material;
}

/// Whether the outline reaches both sides next to that corner, given as the direction from the cell's middle.
bool fillsCorner(const CellForm& form, CellPlace corner) {
    const int along = form.reaches[corner.row < 0 ? topSide : bottomSide] >> (corner.column < 0 ? 0 : 7);
    const int down = form.reaches[corner.column < 0 ? leftSide : rightSide] >> (corner.row < 0 ? 0 : 7);
    return (along & down & 1) != 0;
}

/// Where a slope comes to a point it has no side to join, and goes on if the ground that it stands on does.
bool tipGoesOn(const FormsAround& forms, std::size_t side) {
    const CellForm& own = *forms.own;
    const bool isLeft = side == leftSide;
    const int end = isLeft ? 0x01 : 0x80;
    return (own.reaches[bottomSide] & end && mayJoin(own, forms.at(isLeft ? toward::sw : toward::se))) ||
           (own.reaches[topSide] & end && mayJoin(own, forms.at(isLeft ? toward::nw : toward::ne)));
}

bool joinsSide(const FormsAround& forms, std::size_t side) {
    const CellForm& other = *forms.others[2 * side];
    const std::uint8_t reached = forms.own->reaches[side];
    if (reached == 0) return (side == leftSide || side == rightSide) && tipGoesOn(forms, side);
    return mayJoin(*forms.own, other) && (reached & other.reaches[side ^ 2]) == reached;
}

TileUse oneWayUse(const FormsAround& forms) {
    const auto goesOn = [&](Neighbours side, std::size_t facing) {
        const CellForm& other = forms.at(side);
        return other.family == Family::oneWay || (mayJoin(*forms.own, other) && other.reaches[facing] & 1);
    };
    if (goesOn(toward::w, rightSide)) return goesOn(toward::e, leftSide) ? TileUse::oneWayMiddle : TileUse::oneWayRight;
    return goesOn(toward::e, leftSide) ? TileUse::oneWayLeft : TileUse::oneWaySingle;
}

TileUse ladderUse(const FormsAround& forms) {
    if (forms.at(toward::n).family != Family::ladder) return TileUse::ladderTop;
    return forms.at(toward::s).family == Family::ladder ? TileUse::ladder : TileUse::ladderBottom;
}

}  // namespace

CellForm formOf(const Tilemap& tilemap, const CellKind& kind) {
    CellForm form{familyOf(kind)};
    if (form.family == Family::nothing) return form;
    form.material = materialOf(tilemap, kind);
    form.isDecoration = kind.shape == CellShape::none;
    const bool isSloped = kind.shape == CellShape::up || kind.shape == CellShape::down;
    form.outline = kind.polygon.empty() && (isSloped || form.family == Family::spikes) ? outlineOf(kind) : kind.polygon;
    if (!form.outline.empty() && isNearly(form.outline, cornersOf({0, 0, 1, 1}))) form.outline.clear();
    if (form.outline.empty()) {
        form.reaches.fill(wholeSide);
    } else {
        form.reaches = sidesReachedBy(form.outline);
        if (form.family == Family::ground) form.slope = slopeLike(form.outline);
    }
    return form;
}

const CellForm& FormsAround::at(Neighbours one) const { return *others[std::countr_zero(one)]; }

Neighbours joinsOf(const FormsAround& forms) {
    int joins = 0;
    for (std::size_t side = 0; side < 4; ++side) {
        if (joinsSide(forms, side)) joins |= 1 << 2 * side;
        const std::size_t corner = 2 * side + 1;
        const CellForm& other = *forms.others[corner];
        if (mayJoin(*forms.own, other) && fillsCorner(other, CellPlace() - neighbourSteps[corner]))
            joins |= 1 << corner;
    }
    return static_cast<Neighbours>(joins);
}

std::optional<TileCase> caseOf(const FormsAround& forms) {
    const CellForm& own = *forms.own;
    switch (own.family) {
        case Family::nothing:
            return std::nullopt;
        case Family::spikes:
            return TileCase{TileUse::spikes};
        case Family::ladder:
            return TileCase{ladderUse(forms)};
        case Family::oneWay:
            return own.outline.empty() ? std::optional(TileCase{oneWayUse(forms)}) : std::nullopt;
        case Family::ground:
            break;
    }
    if (!own.outline.empty()) return own.slope ? std::optional(TileCase{*own.slope}) : std::nullopt;
    const CellForm& above = forms.at(toward::n);
    if (above.slope && above.material == own.material)
        if (const std::optional<TileUse> under = useUnder(*above.slope)) return TileCase{*under};
    return TileCase{TileUse::ground, withoutLooseCorners(joinsOf(forms))};
}

}  // namespace ledge
