#pragma once

#include <string_view>
#include <vector>

#include "level/object.h"

// Terrain for tests that look at pixels.
namespace ledge::test {

/// From rows of the usual codes, with cells of 16 px.
inline Tilemap tilemapFromRows(const std::vector<std::string_view>& rows, Vec2 position = {}) {
    Tilemap tilemap{position};
    tilemap.cells = CellGrid({}, static_cast<int>(rows.size()), [&](int row, std::vector<CellValue>& cells) {
        for (const char code : rows[row])
            cells.push_back(static_cast<CellValue>(std::string_view(".#-/\\^H").find(code)));
    });
    return tilemap;
}

/// Solid, but for caves in a third of it.
inline Tilemap cavedTilemap(int columns, int rows) {
    Tilemap tilemap;
    tilemap.cells = CellGrid({}, rows, [columns](int row, std::vector<CellValue>& cells) {
        for (int column = 0; column < columns; ++column) cells.push_back((column / 7 + row / 5) % 3 == 0 ? 0 : 1);
    });
    return tilemap;
}

inline void paintCell(Tilemap& tilemap, CellPlace place, const CellKind& kind) {
    tilemap.paint(std::vector<CellChange>{{place, tilemap.valueFor(kind)}});
}

inline void eraseCell(Tilemap& tilemap, CellPlace place) { tilemap.paint(std::vector<CellChange>{{place, emptyCell}}); }

/// Shows one colour of the "quarters.png" of an `ImageFolder`: r, g, b or w.
inline CellKind coloredKind(char color, CellShape shape = CellShape::full) {
    const std::size_t quarter = std::string_view("rgbw").find(color);
    return {.shape = shape,
            .tile = CellTile{"quarters.png", {quarter % 2 == 0 ? 0.0 : 4, quarter < 2 ? 0.0 : 4, 4, 4}}};
}

/// Red for the first second of every two, and green for the next.
inline CellKind blinkingKind() {
    CellKind kind = coloredKind('r');
    kind.tile->frames = {{{0, 0}, 1}, {{4, 0}, 1}};
    return kind;
}

/// A block of cells of one kind.
inline Object terrainBlock(std::string id, Vec2 position, const CellKind& kind, int side = 1,
                           TerrainLayer layer = TerrainLayer::ground) {
    Tilemap tilemap{position};
    const CellValue value = tilemap.valueFor(kind);
    tilemap.cells = CellGrid({}, side, [&](int, std::vector<CellValue>& cells) { cells.assign(side, value); });
    return {std::move(id), tilemap, Terrain{layer}};
}

}  // namespace ledge::test
