#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/function_ref.h"
#include "tiles/cell_rect.h"

namespace ledge {

/// What a cell holds: the number of an entry in a `Legend`.
using CellValue = std::uint16_t;
constexpr CellValue emptyCell = 0;

struct CellChange {
    CellPlace place;
    CellValue value = emptyCell;
};

/// The cells of a terrain. It never changes: an edit makes a new grid that shares every chunk which it did not touch.
/// So copying one is free, an undo step holds only what differs, and any thread may read one.
///
/// It remembers how long each row is, empty cells included, so that saving changes only the rows that were edited.
class CellGrid {
public:
    /// Cells along a chunk's side. A chunk starts at a column and a row that are multiples of this.
    static constexpr int chunkSide = 32;

    CellGrid() = default;
    /// `fillRow` is given each row's number, counted from 0, and an empty list to which it adds that row's cells.
    CellGrid(CellPlace first, int rows, FunctionRef<void(int, std::vector<CellValue>&)> fillRow);

    /// Its rows by its longest row.
    const CellRect& extent() const { return extent_; }
    /// Counted from the extent's first column.
    int lengthOfRow(int row) const;

    /// Empty outside the extent.
    CellValue at(CellPlace place) const;
    /// Replaces `cells` with those of the area, row by row. It is much quicker than asking for each.
    void read(const CellRect& area, std::vector<CellValue>& cells) const;
    /// Visits the cells of the area that are not empty, row by row.
    void forEachIn(const CellRect& area, FunctionRef<void(CellPlace, CellValue)> visit) const;
    /// The least block that holds every cell that is not empty.
    CellRect usedArea() const;

    /// Of two changes to a cell the later counts. The extent grows to hold what is painted, and never shrinks.
    CellGrid with(std::span<const CellChange> changes) const;
    /// Has exactly that extent, and drops the cells outside it. The others keep their places.
    CellGrid resized(const CellRect& extent) const;

    /// Visits blocks, each within one chunk, that hold every cell in which the grids differ. It passes over the chunks
    /// that they share, so after an edit its cost follows the size of that.
    void forEachDifference(const CellGrid& other, FunctionRef<void(const CellRect&)> visit) const;

    /// The same for equal grids, however they came about.
    std::uint64_t hash() const;
    /// No cell holds more than this. An erased value may still count.
    CellValue highestValue() const { return highest_; }
    /// The memory that it does not share with `other`, which is what an undo step keeps alive.
    std::size_t bytesNotSharedWith(const CellGrid& other) const;

    friend bool operator==(const CellGrid& a, const CellGrid& b);

private:
    struct Chunk;
    struct Band;
    class Editor;
    using Bands = std::vector<std::shared_ptr<const Band>>;

    /// Visits each stretch of a row of the area that lies in one chunk, unless that chunk is empty.
    void forEachRun(const CellRect& area, FunctionRef<void(CellPlace, std::span<const CellValue>)> visit) const;
    const Band* bandAt(int index) const;
    const Chunk* chunkAt(int index, int bandIndex) const;

    CellRect extent_;
    int firstBand_ = 0;
    std::shared_ptr<const Bands> bands_;  // may be null if it has no cells
    CellValue highest_ = emptyCell;
};

/// The number of the chunk that holds that column or row.
constexpr int chunkIndexOf(int cell) {
    static_assert(CellGrid::chunkSide == 1 << 5);
    return cell >> 5;
}

}  // namespace ledge
