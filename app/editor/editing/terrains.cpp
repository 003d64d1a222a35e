#include "editor/editing/terrains.h"

#include <cmath>

namespace ledge {

Rect filledBoundsOf(const Object& object) {
    const Tilemap* tilemap = object.tilemap();
    const CellRect used = tilemap ? tilemap->cells.usedArea() : CellRect{};
    return tilemap && !used.isEmpty() ? tilemap->rectOf(used) : boundsOf(object);
}

std::optional<Vec2> cellAmong(const std::vector<Object>& objects) {
    for (const Object& object : objects)
        if (const Tilemap* tilemap = object.tilemap()) return tilemap->cell;
    return std::nullopt;
}

Vec2 inWholeSteps(Vec2 move, Vec2 step) {
    return {std::round(move.x / step.x) * step.x + 0.0, std::round(move.y / step.y) * step.y + 0.0};
}

CellRect cellsSeenIn(const Tilemap& tilemap, const sim::Pose& pose, const Rect& area) {
    Polygon corners = cornersOf(area);
    for (Vec2& corner : corners) corner = pose.undo(corner);
    return tilemap.cellsTouching(boundsOf(corners));
}

bool hasCellIn(const Tilemap& tilemap, const CellRect& area) {
    bool found = false;
    for (int row = area.row; row < area.endRow() && !found; ++row)
        tilemap.cells.forEachIn({area.column, row, area.columns, 1}, [&](CellPlace, CellValue) { found = true; });
    return found;
}

bool isCarrier(const sim::Body& body) {
    if (!body.tilemap()) return body.isPlatform();
    return body.canMove() && std::get<Terrain>(*body.role).layer == TerrainLayer::ground;
}

}  // namespace ledge
