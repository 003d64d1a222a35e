#include "support/terrains.h"

#include <cmath>
#include <stdexcept>

namespace ledge::test {
namespace {

CellValue valueOfCode(const Legend& legend, char code) {
    for (std::size_t value = 0; value < legend.size(); ++value)
        if (legend.codeOf(static_cast<CellValue>(value)) == std::string(1, code)) return static_cast<CellValue>(value);
    throw std::invalid_argument(std::string("no such code: ") + code);
}

Object objectOfCell(const Tilemap& tilemap, CellPlace place) {
    const CellKind& kind = tilemap.kindAt(place);
    const Rect box = tilemap.rectOf(cellsBetween(place, place));
    Polygon outline = outlineOf(kind);
    for (Vec2& point : outline) point = box.topLeft() + Vec2{point.x * box.width, point.y * box.height};
    if (kind.shape == CellShape::ladder) return {"", boundsOf(outline), Ladder{}};
    if (kind.shape == CellShape::hazard) return {"", outline, Hazard{}};
    return {"", outline, Solid{kind.shape == CellShape::oneWay, kind.bounce, kind.grip}};
}

}  // namespace

Object terrain(std::string id, Vec2 position, const std::vector<std::string>& rows, Vec2 cell, CellPlace first,
               const Legend& legend) {
    const CellGrid cells(first, static_cast<int>(rows.size()), [&](int row, std::vector<CellValue>& values) {
        for (const char code : rows[row]) values.push_back(valueOfCode(legend, code));
    });
    return {std::move(id), Tilemap{.position = position, .cell = cell, .legend = legend, .cells = cells}, Terrain{}};
}

std::vector<std::string> rowsOf(const Tilemap& tilemap) {
    const CellRect& extent = tilemap.cells.extent();
    std::vector<std::string> rows(extent.rows);
    for (int row = 0; row < extent.rows; ++row)
        for (int column = 0; column < tilemap.cells.lengthOfRow(extent.row + row); ++column)
            rows[row] += tilemap.legend.codeOf(tilemap.cells.at(extent.first() + CellPlace{column, row}));
    return rows;
}

std::vector<Object> cellByCell(const Object& terrain) {
    const Tilemap& tilemap = *terrain.tilemap();
    std::vector<Object> objects;
    if (terrain.hasMotion()) objects.push_back({terrain.id, tilemap.bounds(), Marker{}, terrain.placement});
    tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace place, CellValue) {
        if (tilemap.kindAt(place).shape == CellShape::none) return;
        Object& object = objects.emplace_back(objectOfCell(tilemap, place));
        object.id = terrain.id + ":" + std::to_string(place.column) + ":" + std::to_string(place.row);
        if (terrain.hasMotion()) object.placement.parent = terrain.id;
    });
    return objects;
}

void paintAtRandom(Tilemap& tilemap, Dice& dice) {
    const CellRect near = grown(tilemap.cells.extent(), 2);
    CellPlace place{near.column + dice.below(near.columns), near.row + dice.below(near.rows)};
    const CellPlace step = dice.pick<CellPlace>({{1, 0}, {-1, 0}, {0, 1}, {1, -1}});
    const CellValue value = dice.oneIn(3) ? emptyCell : tilemap.valueFor({static_cast<CellShape>(dice.below(6))});
    std::vector<CellChange> changes;
    for (int left = 1 + dice.below(6); left > 0; --left, place = place + step) changes.push_back({place, value});
    tilemap.paint(changes);
}

std::vector<std::string> hillRows(int columns, int rows) {
    std::vector<std::string> cells(rows, std::string(columns, '.'));
    for (int floor = 20; floor < rows; floor += 25)
        for (int x = 0; x < columns; ++x)
            for (int y = floor - static_cast<int>(4 + 3 * std::sin(x / 9.0 + floor)); y < floor && x % 60 < 52; ++y)
                cells[y][x] = '#';
    return cells;
}

}  // namespace ledge::test
