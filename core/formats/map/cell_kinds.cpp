#include "formats/map/cell_kinds.h"

#include <algorithm>

namespace ledge {
namespace {

constexpr double shareRounding = 1e-9;

}  // namespace

Rect boxInCell(const Tile& picture, Cell cell, Vec2 cellSize) {
    Vec2 size = picture.size.value_or(picture.crop.size());
    if ((cell & cellFlipDiagonal) != 0) std::swap(size.x, size.y);
    return {picture.offset.x, cellSize.y - size.y + picture.offset.y, size.x, size.y};
}

Vec2 flippedAs(Cell cell, Vec2 share) {
    if ((cell & cellFlipDiagonal) != 0) std::swap(share.x, share.y);
    return {(cell & cellFlipX) != 0 ? 1 - share.x : share.x, (cell & cellFlipY) != 0 ? 1 - share.y : share.y};
}

Vec2 unflippedAs(Cell cell, Vec2 share) {
    return flippedAs(cell & cellFlipDiagonal, flippedAs(cell & ~cellFlipDiagonal, share));
}

Cell flipsOf(const CellTile& tile) {
    return (tile.flipDiagonal ? cellFlipDiagonal : 0) | (tile.flipX ? cellFlipX : 0) | (tile.flipY ? cellFlipY : 0);
}

void setFlips(CellTile& tile, Cell flips) {
    tile.flipDiagonal = (flips & cellFlipDiagonal) != 0;
    tile.flipX = (flips & cellFlipX) != 0;
    tile.flipY = (flips & cellFlipY) != 0;
}

CellTile cellTileOf(const MapTile& tile, Cell cell, Vec2 cellSize) {
    const Tile& picture = tile.picture;
    CellTile made{.image = picture.image,
                  .crop = picture.crop,
                  .offset = picture.offset,
                  .transparentColor = picture.transparentColor,
                  .frames = tile.frames};
    setFlips(made, cell);
    const Vec2 size = picture.size.value_or(picture.crop.size());
    if (size != cellSize || (made.flipDiagonal && size.x != size.y)) made.size = size;
    return made;
}

bool isSameOutline(const Polygon& a, const Polygon& b, double slack) {
    const auto isAmong = [slack](const Polygon& corners) {
        return [&corners, slack](Vec2 point) {
            return std::ranges::any_of(corners, [&](Vec2 corner) { return distance(point, corner) <= slack; });
        };
    };
    return std::ranges::all_of(a, isAmong(b)) && std::ranges::all_of(b, isAmong(a));
}

bool setOutline(CellKind& kind, CellShape shape, Polygon outline) {
    for (Vec2& point : outline) {
        const Vec2 within{std::clamp(point.x, 0.0, 1.0), std::clamp(point.y, 0.0, 1.0)};
        if (distance(point, within) > shareRounding) return false;
        point = within;
    }
    if (!isSimple(outline)) return false;
    const auto isOutlineOf = [&](CellShape other) {
        return isSameOutline(outline, outlineOf(CellKind{other}), shareRounding);
    };
    const bool isSolid = shape == CellShape::full || shape == CellShape::up || shape == CellShape::down;
    if (isSolid)
        shape = isOutlineOf(CellShape::up)     ? CellShape::up
                : isOutlineOf(CellShape::down) ? CellShape::down
                                               : CellShape::full;
    const bool isUsual = isOutlineOf(shape) || (shape == CellShape::oneWay && isOutlineOf(CellShape::full));
    kind.shape = shape;
    kind.polygon = isUsual ? Polygon() : std::move(outline);
    return true;
}

}  // namespace ledge
