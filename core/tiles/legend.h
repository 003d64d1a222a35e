#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fields/input_error.h"
#include "geometry/polygon.h"
#include "tiles/cell_grid.h"
#include "tiles/cell_tile.h"

namespace ledge {

/// How a cell plays.
enum class CellShape : std::uint8_t { full, oneWay, up, down, hazard, ladder, none };

/// A kind of cell: how it plays and how it looks. With neither `material` nor `tile` it is drawn in its terrain's
/// material, unless its shape is `none`.
struct CellKind {
    CellShape shape = CellShape::full;
    Polygon polygon = {};  // from [0, 0] to [1, 1] across the cell; empty for the shape's own outline
    double bounce = 0;     // px
    double grip = 1;
    std::string material = {};          // a built-in one's name, or a file relative to the level
    std::optional<CellTile> tile = {};  // drawn in place of what the material would choose
    Members unknown = {};

    friend bool operator==(const CellKind&, const CellKind&) = default;
};

/// From [0, 0] to [1, 1] across the cell. Empty for `none`.
Polygon outlineOf(const CellKind& kind);

struct LegendEntry {
    std::string code;
    CellKind kind;

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// The kinds of cell in a terrain, and the codes that stand for them in its file. It never changes, and copies share
/// their content. Entries are only ever added, so a cell's value keeps its meaning.
class Legend {
public:
    /// The first values are those of the usual codes, in the order of `CellShape`. The terrain's own follow.
    static constexpr CellValue firstOwnValue = 7;
    static constexpr std::size_t mostEntries = 65'000;

    /// Only the usual codes.
    Legend();
    /// The codes must be printable, of one length, all different and not all dots.
    explicit Legend(std::vector<LegendEntry> own);

    /// As its file lists them.
    std::span<const LegendEntry> own() const;
    std::size_t codeLength() const;
    /// One past the highest value.
    std::size_t size() const;

    /// An empty cell has the shape `none` and no art.
    const CellKind& kindOf(CellValue value) const;
    /// Empty for a usual code that `own` takes for something else, or that is too short. No cell may hold its value.
    const std::string& codeOf(CellValue value) const;
    /// The first that has a code and is of that kind.
    std::optional<CellValue> find(const CellKind& kind) const;

    /// The first value that plays as this one does, whatever its art; `emptyCell` if it takes no part in play.
    CellValue playValueOf(CellValue value) const;
    /// Why a file could not hold it. That is worked out once.
    const std::optional<InputError>& fault() const;

    /// Covers the codes and how each plays, but not the art.
    std::uint64_t playHash() const;

    friend bool operator==(const Legend& a, const Legend& b);

private:
    struct Content;
    std::shared_ptr<const Content> content_;
};

}  // namespace ledge
