#include "tiles/cell_grid.h"

#include <climits>
#include <map>
#include <numeric>
#include <utility>

#include "geometry/hasher.h"

namespace ledge {
namespace {

constexpr int side = CellGrid::chunkSide;
constexpr int noCells = INT_MIN;  // where a row of no length ends

constexpr std::size_t withinChunk(int cell) { return static_cast<std::size_t>(cell & (side - 1)); }
constexpr std::size_t slotOf(CellPlace place) { return withinChunk(place.row) * side + withinChunk(place.column); }

/// Null outside the list, which starts at `first`.
template <typename T>
const T* itemAt(const std::vector<std::shared_ptr<const T>>& items, int first, int index) {
    return index >= first && index - first < std::ssize(items) ? items[index - first].get() : nullptr;
}

/// Grows the list, which starts at `first`, to hold that index.
template <typename T>
std::shared_ptr<const T>& makeRoom(std::vector<std::shared_ptr<const T>>& items, int& first, int index) {
    if (items.empty()) first = index;
    if (index < first) items.insert(items.begin(), std::exchange(first, index) - index, nullptr);
    if (index - first >= std::ssize(items)) items.resize(index - first + 1);
    return items[index - first];
}

}  // namespace

struct CellGrid::Chunk {
    std::array<CellValue, std::size_t{side}* side> cells = {};
    std::uint64_t hash = 0;
};

/// A row of chunks. One with no cells is null.
struct CellGrid::Band {
    Band() { ends.fill(noCells); }

    int firstChunk = 0;
    std::vector<std::shared_ptr<const Chunk>> chunks;
    std::array<int, side> ends;  // of each row: one past its last column
    std::uint64_t hash = 0;
};

/// Makes a grid from another, copying each band and chunk when it is first written.
class CellGrid::Editor {
public:
    explicit Editor(const CellGrid& from) : grid_(from) {}

    /// Sets cells from `place` to the right.
    void write(CellPlace place, std::span<const CellValue> values) {
        while (!values.empty()) {
            const auto run = values.first(std::min(values.size(), side - withinChunk(place.column)));
            const CellValue highest = *std::ranges::max_element(run);
            grid_.highest_ = std::max(grid_.highest_, highest);
            if (Chunk* chunk = chunkFor(place, highest != emptyCell))
                std::ranges::copy(run, chunk->cells.begin() + slotOf(place));
            place.column += static_cast<int>(run.size());
            values = values.subspan(run.size());
        }
    }

    void lengthenRow(int row, int endColumn) {
        int& end = draftOf(chunkIndexOf(row)).band.ends[withinChunk(row)];
        end = std::max(end, endColumn);
    }

    CellGrid finish(const CellRect& extent) && {
        Bands bands = grid_.bands_ ? *grid_.bands_ : Bands();
        for (auto& [index, draft] : drafts_) makeRoom(bands, grid_.firstBand_, index) = finished(draft);
        grid_.bands_ = std::make_shared<const Bands>(std::move(bands));
        grid_.extent_ = extent;
        return std::move(grid_);
    }

private:
    struct Draft {
        Band band;
        std::map<int, std::shared_ptr<Chunk>> chunks = {};
    };

    Draft& draftOf(int bandIndex) {
        auto found = drafts_.find(bandIndex);
        if (found != drafts_.end()) return found->second;
        const Band* band = grid_.bandAt(bandIndex);
        return drafts_.emplace(bandIndex, Draft{band != nullptr ? *band : Band()}).first->second;
    }

    /// Null if there is none and none is needed.
    Chunk* chunkFor(CellPlace place, bool isNeeded) {
        Draft& draft = draftOf(chunkIndexOf(place.row));
        const int index = chunkIndexOf(place.column);
        if (const auto found = draft.chunks.find(index); found != draft.chunks.end()) return found->second.get();
        const Chunk* old = itemAt(draft.band.chunks, draft.band.firstChunk, index);
        if (old == nullptr && !isNeeded) return nullptr;
        return (draft.chunks[index] = std::make_shared<Chunk>(old != nullptr ? *old : Chunk())).get();
    }

    static std::uint64_t hashOf(const Chunk& chunk) {
        Hasher hasher;
        for (auto cell = chunk.cells.begin(); cell != chunk.cells.end(); cell += 4)
            hasher.add(std::accumulate(cell, cell + 4, std::uint64_t{0},
                                       [](std::uint64_t word, CellValue value) { return word << 16 | value; }));
        return hasher.result();
    }

    static std::shared_ptr<const Band> finished(Draft& draft) {
        Band& band = draft.band;
        for (auto& [index, chunk] : draft.chunks) {
            std::shared_ptr<const Chunk>& slot = makeRoom(band.chunks, band.firstChunk, index);
            if (slot) band.hash -= Hasher().add(index, slot->hash).result();
            slot = nullptr;
            if (*std::ranges::max_element(chunk->cells) == emptyCell) continue;
            chunk->hash = hashOf(*chunk);
            band.hash += Hasher().add(index, chunk->hash).result();
            slot = std::move(chunk);
        }
        return std::make_shared<const Band>(std::move(band));
    }

    CellGrid grid_;
    std::map<int, Draft> drafts_;
};

CellGrid::CellGrid(CellPlace first, int rows, FunctionRef<void(int, std::vector<CellValue>&)> fillRow) {
    Editor editor(*this);
    CellRect extent{first.column, first.row, 0, rows};
    std::vector<CellValue> cells;
    for (int row = 0; row < rows; ++row) {
        cells.clear();
        fillRow(row, cells);
        if (cells.empty()) continue;
        const int length = static_cast<int>(cells.size());
        editor.write({first.column, first.row + row}, cells);
        editor.lengthenRow(first.row + row, first.column + length);
        extent.columns = std::max(extent.columns, length);
    }
    *this = std::move(editor).finish(extent);
}

const CellGrid::Band* CellGrid::bandAt(int index) const {
    return bands_ ? itemAt(*bands_, firstBand_, index) : nullptr;
}

const CellGrid::Chunk* CellGrid::chunkAt(int index, int bandIndex) const {
    const Band* band = bandAt(bandIndex);
    return band != nullptr ? itemAt(band->chunks, band->firstChunk, index) : nullptr;
}

int CellGrid::lengthOfRow(int row) const {
    const Band* band = bandAt(chunkIndexOf(row));
    const int end = band != nullptr ? band->ends[withinChunk(row)] : noCells;
    return end == noCells ? 0 : end - extent_.column;
}

CellValue CellGrid::at(CellPlace place) const {
    const Chunk* chunk = chunkAt(chunkIndexOf(place.column), chunkIndexOf(place.row));
    return chunk != nullptr ? chunk->cells[slotOf(place)] : emptyCell;
}

void CellGrid::forEachRun(const CellRect& area, FunctionRef<void(CellPlace, std::span<const CellValue>)> visit) const {
    const CellRect inside = intersection(area, extent_);
    for (int row = inside.row; row < inside.endRow(); ++row) {
        for (int column = inside.column; column < inside.endColumn();) {
            const int end = std::min(inside.endColumn(), (chunkIndexOf(column) + 1) * side);
            if (const Chunk* chunk = chunkAt(chunkIndexOf(column), chunkIndexOf(row)))
                visit({column, row}, std::span(chunk->cells).subspan(slotOf({column, row}), end - column));
            column = end;
        }
    }
}

void CellGrid::read(const CellRect& area, std::vector<CellValue>& cells) const {
    cells.assign(static_cast<std::size_t>(area.count()), emptyCell);
    forEachRun(area, [&](CellPlace first, std::span<const CellValue> run) {
        const CellPlace within = first - area.first();
        std::ranges::copy(run, cells.begin() + std::int64_t{within.row} * area.columns + within.column);
    });
}

void CellGrid::forEachIn(const CellRect& area, FunctionRef<void(CellPlace, CellValue)> visit) const {
    forEachRun(area, [&](CellPlace place, std::span<const CellValue> run) {
        for (const CellValue value : run) {
            if (value != emptyCell) visit(place, value);
            ++place.column;
        }
    });
}

CellRect CellGrid::usedArea() const {
    CellRect used;
    for (int band = chunkIndexOf(extent_.row); band <= chunkIndexOf(extent_.endRow() - 1); ++band) {
        for (int index = chunkIndexOf(extent_.column); index <= chunkIndexOf(extent_.endColumn() - 1); ++index) {
            // Only a chunk that reaches outside what has been found can add to it.
            const CellRect chunk = intersection(extent_, {index * side, band * side, side, side});
            if (chunkAt(index, band) == nullptr || united(used, chunk) == used) continue;
            forEachIn(chunk, [&](CellPlace place, CellValue) {
                if (!contains(used, place)) used = united(used, cellsBetween(place, place));
            });
        }
    }
    return used;
}

CellGrid CellGrid::with(std::span<const CellChange> changes) const {
    Editor editor(*this);
    CellRect extent = extent_;
    for (const auto& [place, value] : changes) {
        editor.write(place, {&value, 1});
        if (value == emptyCell) continue;
        editor.lengthenRow(place.row, place.column + 1);
        extent = united(extent, cellsBetween(place, place));
    }
    return std::move(editor).finish(extent);
}

CellGrid CellGrid::resized(const CellRect& extent) const {
    const auto lengthOf = [&](int row) {
        const int length = lengthOfRow(row);
        return length == 0 ? 0 : std::clamp(extent_.column + length - extent.column, 0, extent.columns);
    };
    int longest = 0;
    for (int row = extent.row; row < extent.endRow(); ++row) longest = std::max(longest, lengthOf(row));
    return {extent.first(), extent.rows, [&](int number, std::vector<CellValue>& cells) {
                const int row = extent.row + number;
                const bool holdsTheWidth = number == 0 && longest < extent.columns;
                read({extent.column, row, holdsTheWidth ? extent.columns : lengthOf(row), 1}, cells);
            }};
}

void CellGrid::forEachDifference(const CellGrid& other, FunctionRef<void(const CellRect&)> visit) const {
    const CellRect both = united(extent_, other.extent_);
    if (bands_ == other.bands_ || both.isEmpty()) return;
    static const Chunk blank;
    for (int band = chunkIndexOf(both.row); band <= chunkIndexOf(both.endRow() - 1); ++band) {
        if (bandAt(band) == other.bandAt(band)) continue;
        for (int index = chunkIndexOf(both.column); index <= chunkIndexOf(both.endColumn() - 1); ++index) {
            const Chunk* mine = chunkAt(index, band);
            const Chunk* theirs = other.chunkAt(index, band);
            if (mine == theirs) continue;
            const auto& a = (mine != nullptr ? *mine : blank).cells;
            const auto& b = (theirs != nullptr ? *theirs : blank).cells;
            CellRect changed;
            for (int slot = 0; slot < side * side; ++slot)
                if (a[slot] != b[slot])
                    changed = united(changed, {index * side + slot % side, band * side + slot / side, 1, 1});
            if (!changed.isEmpty()) visit(changed);
        }
    }
}

std::uint64_t CellGrid::hash() const {
    Hasher hasher;
    hasher.add(extent_.column, extent_.row, extent_.columns, extent_.rows);
    for (int index = firstBand_; bands_ && index < firstBand_ + std::ssize(*bands_); ++index)
        if (const Band* band = bandAt(index); band != nullptr && band->hash != 0) hasher.add(index, band->hash);
    return hasher.result();
}

std::size_t CellGrid::bytesNotSharedWith(const CellGrid& other) const {
    if (!bands_ || bands_ == other.bands_) return 0;
    std::size_t bytes = sizeof(Bands) + bands_->capacity() * sizeof(Bands::value_type);
    for (int index = firstBand_; index < firstBand_ + std::ssize(*bands_); ++index) {
        const Band* band = bandAt(index);
        if (band == nullptr || band == other.bandAt(index)) continue;
        bytes += sizeof(Band) + band->chunks.capacity() * sizeof(std::shared_ptr<const Chunk>);
        int chunkIndex = band->firstChunk;
        for (const auto& chunk : band->chunks) {
            if (chunk && chunk.get() != other.chunkAt(chunkIndex, index)) bytes += sizeof(Chunk);
            ++chunkIndex;
        }
    }
    return bytes;
}

bool operator==(const CellGrid& a, const CellGrid& b) {
    if (a.extent_ != b.extent_) return false;
    if (a.bands_ == b.bands_) return true;
    bool isSame = a.hash() == b.hash();
    if (isSame) a.forEachDifference(b, [&](const CellRect&) { isSame = false; });
    for (int row = a.extent_.row; isSame && row < a.extent_.endRow(); ++row)
        isSame = a.lengthOfRow(row) == b.lengthOfRow(row);
    return isSame;
}

}  // namespace ledge
