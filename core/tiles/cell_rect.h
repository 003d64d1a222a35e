#pragma once

#include <algorithm>
#include <cstdint>

namespace ledge {

/// How far from 0 a terrain's first column and row may be.
constexpr int farthestCell = 100'000'000;

/// A cell's place in a grid. Either number may be negative.
struct CellPlace {
    int column = 0;
    int row = 0;

    friend constexpr CellPlace operator+(CellPlace a, CellPlace b) { return {a.column + b.column, a.row + b.row}; }
    friend constexpr CellPlace operator-(CellPlace a, CellPlace b) { return {a.column - b.column, a.row - b.row}; }
    friend constexpr bool operator==(CellPlace, CellPlace) = default;
    /// Row by row, as cells are read.
    friend constexpr bool operator<(CellPlace a, CellPlace b) {
        return a.row != b.row ? a.row < b.row : a.column < b.column;
    }
};

/// A block of cells.
struct CellRect {
    int column = 0;  // of its top left cell
    int row = 0;
    int columns = 0;
    int rows = 0;

    constexpr CellPlace first() const { return {column, row}; }
    // Each is one past the last.
    constexpr int endColumn() const { return column + columns; }
    constexpr int endRow() const { return row + rows; }
    constexpr bool isEmpty() const { return columns <= 0 || rows <= 0; }
    constexpr std::int64_t count() const { return isEmpty() ? 0 : std::int64_t{columns} * rows; }

    friend constexpr bool operator==(const CellRect&, const CellRect&) = default;
};

/// Both cells are part of it.
constexpr CellRect cellsBetween(CellPlace a, CellPlace b) {
    const CellPlace low{std::min(a.column, b.column), std::min(a.row, b.row)};
    return {low.column, low.row, std::max(a.column, b.column) - low.column + 1, std::max(a.row, b.row) - low.row + 1};
}

constexpr bool contains(const CellRect& rect, CellPlace place) {
    return place.column >= rect.column && place.column < rect.endColumn() && place.row >= rect.row &&
           place.row < rect.endRow();
}

constexpr CellRect grown(const CellRect& rect, int margin) {
    return {rect.column - margin, rect.row - margin, rect.columns + 2 * margin, rect.rows + 2 * margin};
}

/// An empty one adds nothing.
constexpr CellRect united(const CellRect& a, const CellRect& b) {
    if (a.isEmpty() || b.isEmpty()) return a.isEmpty() ? b : a;
    return cellsBetween({std::min(a.column, b.column), std::min(a.row, b.row)},
                        {std::max(a.endColumn(), b.endColumn()) - 1, std::max(a.endRow(), b.endRow()) - 1});
}

constexpr CellRect intersection(const CellRect& a, const CellRect& b) {
    const CellPlace low{std::max(a.column, b.column), std::max(a.row, b.row)};
    return {low.column, low.row, std::max(0, std::min(a.endColumn(), b.endColumn()) - low.column),
            std::max(0, std::min(a.endRow(), b.endRow()) - low.row)};
}

}  // namespace ledge
