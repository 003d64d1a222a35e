#include "editor/files/starter_level.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace ledge {
namespace {

/// Level ground across the level, which rises at its right end to a hill.
Tilemap starterGround() {
    constexpr int columns = 80;
    constexpr int rows = 45;
    constexpr int floorRow = 40;
    constexpr int slopeColumn = 66;
    constexpr int hillRows = 4;

    Tilemap ground;
    const CellValue full = ground.valueFor({});
    const CellValue slope = ground.valueFor({.shape = CellShape::up});
    std::vector<CellChange> cells;
    for (int column = 0; column < columns; ++column) {
        const int top = floorRow - std::clamp(column + 1 - slopeColumn, 0, hillRows);
        const bool rises = column >= slopeColumn && column < slopeColumn + hillRows;
        for (int row = top; row < rows; ++row) cells.push_back({{column, row}, rises && row == top ? slope : full});
    }
    ground.paint(cells);
    return ground;
}

}  // namespace

Level starterLevel() {
    Level level;
    level.settings.bounds = {0, 0, 1280, 720};
    level.settings.spawn = {96, 640};
    level.settings.art = std::make_shared<const Art>(Art{.background = "#2a3b63"});
    level.objects.push_back({"ground", starterGround(), Terrain{}});
    level.objects.push_back({"goal", Rect{1184, 512, 32, 64}, Goal{}});
    return level;
}

}  // namespace ledge
