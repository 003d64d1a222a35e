#include "support/mirror.h"

#include "motion/motion_edits.h"

namespace ledge::test {
namespace {

void flip(Vec2& point) { point = mirrorImage(point); }
void flip(Rect& rect) { rect.left = -rect.right(); }

void flip(Polygon& polygon) {
    for (Vec2& point : polygon) flip(point);
}

void flip(TopBox& box) { flip(box.position); }
void flip(CentredBox& box) { flip(box.position); }

void flip(Tilemap& tilemap) {
    const CellRect extent = tilemap.cells.extent();
    tilemap.position.x = -tilemap.bounds().right();
    tilemap.cells = CellGrid(extent.first(), extent.rows, [&](int row, std::vector<CellValue>& cells) {
        tilemap.cells.read({extent.column, extent.row + row, extent.columns, 1}, cells);
        std::reverse(cells.begin(), cells.end());
    });
    tilemap.changeKinds([](CellKind& kind) {
        kind.polygon = outlineOf(kind);
        for (Vec2& point : kind.polygon) point.x = 1 - point.x;
    });
}

void flip(Object& object) {
    std::visit([](auto& form) { flip(form); }, object.shape);
    mirror(object.placement.motion, Axis::x, 0);
    if (auto* region = std::get_if<Region>(&object.role)) flip(region->wind);
    if (auto* deck = std::get_if<Platform>(&object.role))
        for (double* signedValue : {&deck->angle, &deck->spin, &deck->belt}) *signedValue = 0 - *signedValue;
}

}  // namespace

Level mirrorImage(Level level) {
    flip(level.settings.bounds);
    flip(level.settings.spawn);
    for (Object& object : level.objects) flip(object);
    return level;
}

}  // namespace ledge::test
