#include "tiles/tilemap.h"

#include <cmath>
#include <ledge/error.h>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "geometry/hasher.h"

namespace ledge {
namespace {

/// What new codes are made of, in order: no dot, no usual code, and nothing that JSON must escape.
constexpr std::string_view codeLetters =
    "!$%&()*+,0123456789:;<=>?@ABCDEFGIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz{|}~";

/// Rounds down, and stays far enough from the ends of `int` for sums of places to fit.
int wholeCells(double cells) {
    constexpr double most = 4.0 * farthestCell;
    return static_cast<int>(std::clamp(std::floor(cells), -most, most));
}

/// To the next code of its length, or from the last round to the first.
void advanceCode(std::string& code) {
    for (auto letter = code.rbegin(); letter != code.rend(); ++letter) {
        const std::size_t next = (codeLetters.find(*letter) + 1) % codeLetters.size();
        *letter = codeLetters[next];
        if (next != 0) return;
    }
}

/// Up to `wanted` codes of that length that no entry has, in order. Those that sort after every entry are taken first,
/// so that the legend stays in the order in which a file lists it, and a saved terrain opens with the same values.
std::vector<std::string> freeCodes(std::span<const LegendEntry> entries, std::size_t length, std::size_t wanted) {
    std::unordered_set<std::string_view> taken;
    std::string code = 'A' + std::string(length - 1, codeLetters.front());
    for (const LegendEntry& entry : entries) {
        taken.insert(entry.code);
        code = std::max(code, entry.code);
    }
    for (char& letter : code) letter = *std::lower_bound(codeLetters.begin(), codeLetters.end() - 1, letter);

    const std::string first = code;
    std::vector<std::string> codes;
    do {
        if (!taken.contains(code)) codes.push_back(code);
        advanceCode(code);
    } while (codes.size() < wanted && code != first);
    std::ranges::sort(codes);
    return codes;
}

/// Puts the usual codes among the terrain's own entries, for a legend in which they could not otherwise stay.
void adoptUsualCodes(Tilemap& tilemap) {
    std::vector<bool> isUsed(tilemap.legend.size());
    const CellGrid& cells = tilemap.cells;
    cells.forEachIn(cells.extent(), [&](CellPlace, CellValue value) { isUsed[value] = true; });

    std::vector<LegendEntry> own(tilemap.legend.own().begin(), tilemap.legend.own().end());
    std::vector<CellValue> newValues(tilemap.legend.size());
    std::iota(newValues.begin(), newValues.end(), emptyCell);
    for (CellValue value = 1; value < Legend::firstOwnValue; ++value) {
        if (!isUsed[value]) continue;
        newValues[value] = static_cast<CellValue>(Legend::firstOwnValue + own.size());
        own.push_back({tilemap.legend.codeOf(value), tilemap.legend.kindOf(value)});
    }
    if (own.size() == tilemap.legend.own().size()) return;

    const CellRect extent = cells.extent();
    tilemap.cells = CellGrid(extent.first(), extent.rows, [&](int number, std::vector<CellValue>& row) {
        cells.read({extent.column, extent.row + number, cells.lengthOfRow(extent.row + number), 1}, row);
        for (CellValue& value : row) value = newValues[value];
    });
    tilemap.legend = Legend(std::move(own));
}

/// Some kinds, found by their content, since an import asks for thousands at once.
class KindIndex {
public:
    explicit KindIndex(std::span<const CellKind> kinds) : kinds_(kinds) {
        for (std::size_t n = 0; n < kinds.size(); ++n)
            if (!find(kinds[n])) firsts_.emplace(hashOf(kinds[n]), n);
    }

    /// The position of the first that is equal to it.
    std::optional<std::size_t> find(const CellKind& kind) const {
        for (auto [each, end] = firsts_.equal_range(hashOf(kind)); each != end; ++each)
            if (kinds_[each->second] == kind) return each->second;
        return std::nullopt;
    }

    /// What `Legend::find` gives for each.
    std::vector<std::optional<CellValue>> valuesIn(const Legend& legend) const {
        std::vector<std::optional<CellValue>> values(kinds_.size());
        for (std::size_t n = legend.size(); n-- > 0;) {
            const auto value = static_cast<CellValue>(n);
            if (const auto first = find(legend.kindOf(value)); first && !legend.codeOf(value).empty())
                values[*first] = value;
        }
        for (std::size_t n = 0; n < values.size(); ++n) values[n] = values[find(kinds_[n]).value_or(n)];
        return values;
    }

    /// Those that the legend lacks, once each.
    std::vector<CellKind> missingFrom(const Legend& legend) const {
        const std::vector<std::optional<CellValue>> values = valuesIn(legend);
        std::vector<CellKind> missing;
        for (std::size_t n = 0; n < values.size(); ++n)
            if (!values[n] && find(kinds_[n]).value_or(n) == n) missing.push_back(kinds_[n]);
        return missing;
    }

private:
    static std::uint64_t hashOf(const CellKind& kind) {
        Hasher hasher;
        if (kind.tile) hasher.add(std::string_view(kind.tile->image), kind.tile->crop);
        return hasher.add(kind.shape).result();
    }

    std::span<const CellKind> kinds_;
    std::unordered_multimap<std::uint64_t, std::size_t> firsts_;  // positions, by hash
};

void lengthenCodes(Tilemap& tilemap) {
    adoptUsualCodes(tilemap);
    std::vector<LegendEntry> own(tilemap.legend.own().begin(), tilemap.legend.own().end());
    if (own.empty()) own.push_back({"#", {}});  // a legend knows the length of its codes only from its entries
    for (LegendEntry& entry : own) entry.code += entry.code.back();
    tilemap.legend = Legend(std::move(own));
}

}  // namespace

Vec2 Tilemap::cornerOf(CellPlace place) const {
    const CellPlace within = place - cells.extent().first();
    return {position.x + within.column * cell.x, position.y + within.row * cell.y};
}

Rect Tilemap::rectOf(const CellRect& area) const {
    const Vec2 corner = cornerOf(area.first());
    return {corner.x, corner.y, area.columns * cell.x, area.rows * cell.y};
}

CellPlace Tilemap::placeAt(Vec2 point) const {
    return cells.extent().first() +
           CellPlace{wholeCells((point.x - position.x) / cell.x), wholeCells((point.y - position.y) / cell.y)};
}

CellRect Tilemap::cellsTouching(const Rect& area) const {
    constexpr double rounding = 1e-7;  // px; a cell that only meets the area counts
    const Rect wider = grown(area, rounding);
    return intersection(cells.extent(),
                        cellsBetween(placeAt(wider.topLeft()), placeAt({wider.right(), wider.bottom()})));
}

void Tilemap::setCells(CellGrid grid) {
    position = cornerOf(grid.extent().first());
    cells = std::move(grid);
}

CellValue Tilemap::valueFor(const CellKind& kind) { return valuesFor({&kind, 1}).front(); }

std::vector<CellValue> Tilemap::valuesFor(std::span<const CellKind> kinds) {
    const KindIndex index(kinds);
    for (std::vector<CellKind> missing; !(missing = index.missingFrom(legend)).empty();) {
        if (legend.own().size() + missing.size() > Legend::mostEntries)
            throw Error("a terrain may have at most " + std::to_string(Legend::mostEntries) + " kinds of cell");
        const std::vector<std::string> codes = freeCodes(legend.own(), legend.codeLength(), missing.size());
        if (codes.size() < missing.size()) {
            lengthenCodes(*this);
            continue;
        }
        std::vector<LegendEntry> own(legend.own().begin(), legend.own().end());
        for (std::size_t i = 0; i < missing.size(); ++i) own.push_back({codes[i], std::move(missing[i])});
        legend = Legend(std::move(own));
    }
    std::vector<CellValue> values;
    values.reserve(kinds.size());
    for (const std::optional<CellValue> value : index.valuesIn(legend)) values.push_back(value.value_or(emptyCell));
    return values;
}

void Tilemap::changeKinds(FunctionRef<void(CellKind&)> change) {
    for (CellValue value = 1; value < Legend::firstOwnValue; ++value) {
        if (legend.codeOf(value).empty()) continue;
        CellKind kind = legend.kindOf(value);
        change(kind);
        if (kind == legend.kindOf(value)) continue;
        adoptUsualCodes(*this);
        break;
    }
    std::vector<LegendEntry> own(legend.own().begin(), legend.own().end());
    for (LegendEntry& entry : own) change(entry.kind);
    if (!std::ranges::equal(own, legend.own())) legend = Legend(std::move(own));
}

}  // namespace ledge
