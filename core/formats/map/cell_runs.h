#pragma once

#include "level/art.h"

namespace ledge {

/// Equal cells side by side.
struct CellRun {
    Cell cell = 0;
    Vec2 corner;  // px from the layer's offset to the top left of the first
    int length = 0;
};

/// Visits every run of cells that are not empty, chunk by chunk and row by row.
template <typename Visit>
void forEachRun(const TileGrid& grid, const Visit& visit) {
    for (const TileChunk& chunk : grid.chunks) {
        double top = chunk.row * grid.cellSize.y;
        for (std::size_t first = 0; first < chunk.cells.size(); first += chunk.columns, top += grid.cellSize.y) {
            const Cell* const row = &chunk.cells[first];
            for (int column = 0, end = 0; column < chunk.columns; column = end) {
                while (end < chunk.columns && row[end] == row[column]) ++end;
                const double left = (static_cast<double>(chunk.column) + column) * grid.cellSize.x;
                if (row[column] != 0) visit(CellRun{row[column], {left, top}, end - column});
            }
        }
    }
}

}  // namespace ledge
