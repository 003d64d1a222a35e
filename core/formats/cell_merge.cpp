#include "formats/cell_merge.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "fields/limits.h"
#include "formats/fingerprint.h"
#include "formats/map/cell_kinds.h"
#include "formats/map/map_node.h"
#include "formats/tiled/tile_data.h"
#include "tiles/cell_flips.h"

namespace ledge {
namespace {

/// Tells kinds of cell apart. An empty cell's has no `play`.
struct KindPrint {
    std::string picture = {};  // of its own tile, unflipped; empty if it has none
    Cell flips = 0;
    std::string play = {};  // of all the rest

    bool hasPictureOf(const KindPrint& other) const {
        return !picture.empty() && picture == other.picture && flips == other.flips;
    }

    friend bool operator==(const KindPrint&, const KindPrint&) = default;
    friend bool operator<(const KindPrint& a, const KindPrint& b) {
        return std::tie(a.picture, a.flips, a.play) < std::tie(b.picture, b.flips, b.play);
    }
};

constexpr int flipsShift = 29;  // of the lowest of a cell's flip bits

KindPrint printOf(const CellKind& kind) {
    Items play{static_cast<int>(kind.shape), kind.bounce, kind.grip, nameOfFile(kind.material)};
    for (const Vec2 point : kind.polygon) play.emplace_back(Items{point.x, point.y});
    if (!kind.tile) return {.play = fingerprintOfValue(play)};

    const CellTile& tile = *kind.tile;
    const Vec2 size = tile.size.value_or(Vec2{});
    play.emplace_back(Items{size.x, size.y, tile.transparentColor});
    for (const TileFrame& frame : tile.frames)
        play.emplace_back(Items{frame.position.x, frame.position.y, frame.seconds});
    const Items picture{nameOfFile(tile.image), tile.crop.left, tile.crop.top, tile.crop.width,
                        tile.crop.height,       tile.offset.x,  tile.offset.y};
    return {fingerprintOfValue(picture), flipsOf(tile), fingerprintOfValue(play)};
}

/// By value.
std::vector<KindPrint> printsOf(const Legend& legend) {
    std::vector<KindPrint> prints(legend.size());
    for (std::size_t n = 1; n < prints.size(); ++n)
        if (const auto value = static_cast<CellValue>(n); !legend.codeOf(value).empty())
            prints[n] = printOf(legend.kindOf(value));
    return prints;
}

/// As "play", or "play flips picture".
std::string textOfPrint(const KindPrint& print) {
    if (print.picture.empty()) return print.play;
    return print.play + ' ' + std::to_string(print.flips >> flipsShift) + ' ' + print.picture;
}

KindPrint printIn(const std::string& text) {
    const std::size_t gap = text.find(' ');
    if (gap == std::string::npos || gap + 3 >= text.size()) return {.play = text};
    return {text.substr(gap + 3), static_cast<Cell>(text[gap + 1] - '0') << flipsShift, text.substr(0, gap)};
}

struct NotedCells {
    std::vector<KindPrint> prints = {};  // by value
    CellGrid cells = {};
};

NotedCells readCellNote(const Value& value, const Io& io) {
    const std::string name = "the level's note of its imported cells";
    const MapNode note(value, name);
    NotedCells noted{.prints = {KindPrint{}}};
    for (const MapNode& kind : note.list("kinds")) noted.prints.push_back(printIn(textIn(kind.value())));
    const CellRect area{note.whole("column"), note.whole("row"), note.atLeast("columns", 0), note.atLeast("rows", 0)};
    if (std::max({area.count(), std::int64_t{area.columns}, std::int64_t{area.rows}}) >
            static_cast<std::int64_t>(limits::cells) ||
        length(note.pair("column", "row")) > 2 * limits::coordinate)
        note.fail("is larger than a terrain can be");
    const std::vector<Cell> cells = readTileData(note, "base64", "zstd", static_cast<std::size_t>(area.count()), io);
    if (std::ranges::any_of(cells, [&](Cell cell) { return cell >= noted.prints.size() || cell > 0xffff; }))
        note.fail("has a cell of no known kind");
    noted.cells = CellGrid(area.first(), area.rows, [&](int row, std::vector<CellValue>& line) {
        for (int column = 0; column < area.columns; ++column)
            line.push_back(static_cast<CellValue>(cells[static_cast<std::size_t>(row) * area.columns + column]));
    });
    return noted;
}

class CellMerge {
public:
    CellMerge(Tilemap mine, NotedCells base, const Tilemap& fresh)
        : mine_(std::move(mine)),
          base_(std::move(base)),
          fresh_(fresh),
          minePrints_(printsOf(mine_.legend)),
          freshPrints_(printsOf(fresh.legend)) {
        findRedefinitions();
    }

    /// Returns how many cells were kept.
    std::size_t mergeInto(Tilemap& merged) const {
        const std::vector<CellValue> values = valuesIn(merged);
        std::vector<CellChange> changes;
        std::size_t kept = 0;
        const auto merge = [&](CellPlace place, CellValue before, CellValue now) {
            if (base_.prints[before] == freshPrints_[now]) return;
            const CellValue mine = mine_.cells.at(place);
            if (minePrints_[mine] == base_.prints[before] || (mine != emptyCell && mine == redefined_[before]))
                changes.push_back({place, values[now]});
            else if (minePrints_[mine] != freshPrints_[now])
                ++kept;
        };
        fresh_.cells.forEachIn(fresh_.cells.extent(),
                               [&](CellPlace place, CellValue now) { merge(place, base_.cells.at(place), now); });
        base_.cells.forEachIn(base_.cells.extent(), [&](CellPlace place, CellValue before) {
            if (fresh_.cells.at(place) == emptyCell) merge(place, before, emptyCell);
        });
        merged.paint(changes);
        dropStaleKinds(merged);
        return kept;
    }

private:
    /// An imported kind is redefined if none of its cells has it any more, and they either kept their picture or the
    /// legend lost the kind. Repainting takes nothing out of a legend.
    void findRedefinitions() {
        std::vector<std::map<CellValue, std::size_t>> became(base_.prints.size());
        base_.cells.forEachIn(base_.cells.extent(),
                              [&](CellPlace place, CellValue before) { ++became[before][mine_.cells.at(place)]; });
        const std::set<KindPrint> inLegend(minePrints_.begin(), minePrints_.end());
        redefined_.resize(base_.prints.size());
        for (std::size_t before = 1; before < became.size(); ++before) {
            const KindPrint& print = base_.prints[before];
            if (std::ranges::any_of(became[before], [&](const auto& each) { return minePrints_[each.first] == print; }))
                continue;
            std::size_t most = 0;
            for (const auto& [mine, count] : became[before]) {
                if (mine == emptyCell || count <= most ||
                    (inLegend.contains(print) && !print.hasPictureOf(minePrints_[mine])))
                    continue;
                most = count;
                redefined_[before] = mine;
            }
            if (most > 0) redefinedValues_.push_back(before);
        }
    }

    /// What a kind of the map is to be in Ledge.
    CellKind kindFor(CellValue now) const {
        const KindPrint& print = freshPrints_[now];
        CellKind kind = fresh_.legend.kindOf(now);
        const std::optional<CellTile> tile = kind.tile;
        for (const std::size_t before : redefinedValues_) {
            const KindPrint& was = base_.prints[before];
            const CellKind& mine = mine_.legend.kindOf(redefined_[before]);
            if (was == print || was.hasPictureOf(print)) return mine;
            const bool isTurned = was.picture == print.picture && was.hasPictureOf(minePrints_[redefined_[before]]);
            if (!tile || !mine.tile || !isTurned || std::ranges::count(base_.prints, print) > 0) continue;
            kind = reflipped(mine, *mine.tile, *tile, mine_.cell);
            kind.tile = tile;
        }
        return kind;
    }

    /// For each value of the map's terrain. Every kind in use joins the legend, even if it ends up in no cell, since
    /// the next merge would take its absence for a redefinition.
    std::vector<CellValue> valuesIn(Tilemap& merged) const {
        const std::vector<bool> isUsed = usedValuesOf(fresh_);
        std::vector<CellKind> kinds;
        for (std::size_t now = 1; now < isUsed.size(); ++now)
            if (isUsed[now]) kinds.push_back(kindFor(static_cast<CellValue>(now)));
        const std::vector<CellValue> ofKinds = merged.valuesFor(kinds);
        std::vector<CellValue> values(isUsed.size());
        for (std::size_t now = 1, next = 0; now < isUsed.size(); ++now)
            if (isUsed[now]) values[now] = ofKinds[next++];
        return values;
    }

    /// Drops the unused entries that only the old map had, since their image may be gone. The other codes stay.
    void dropStaleKinds(Tilemap& merged) const {
        std::set<KindPrint> stale(base_.prints.begin(), base_.prints.end());
        for (const KindPrint& print : freshPrints_) stale.erase(print);
        const std::vector<bool> isUsed = usedValuesOf(merged);
        std::vector<CellValue> values(Legend::firstOwnValue);
        std::iota(values.begin(), values.end(), emptyCell);
        std::vector<LegendEntry> entries;
        for (const LegendEntry& entry : merged.legend.own()) {
            const bool stays = isUsed[values.size()] || !entry.kind.tile || !stale.contains(printOf(entry.kind));
            values.push_back(stays ? static_cast<CellValue>(Legend::firstOwnValue + entries.size()) : emptyCell);
            if (stays) entries.push_back(entry);
        }
        if (entries.size() == merged.legend.own().size()) return;

        const CellGrid cells = merged.cells;
        const CellRect extent = cells.extent();
        merged.legend = Legend(std::move(entries));
        merged.cells = CellGrid(extent.first(), extent.rows, [&](int row, std::vector<CellValue>& line) {
            cells.read({extent.column, extent.row + row, cells.lengthOfRow(extent.row + row), 1}, line);
            for (CellValue& value : line) value = values[value];
        });
    }

    static std::vector<bool> usedValuesOf(const Tilemap& tilemap) {
        std::vector<bool> isUsed(tilemap.legend.size());
        tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace, CellValue value) { isUsed[value] = true; });
        return isUsed;
    }

    Tilemap mine_;
    NotedCells base_;
    const Tilemap& fresh_;
    std::vector<KindPrint> minePrints_;
    std::vector<KindPrint> freshPrints_;
    std::vector<CellValue> redefined_;  // by the value in the note, what it now is in `mine_`; empty if it is as it was
    std::vector<std::size_t> redefinedValues_;  // those that are not empty there
};

}  // namespace

Value noteOfCells(const Tilemap& imported, const Io& io) {
    const std::vector<KindPrint> prints = printsOf(imported.legend);
    Items kinds;
    for (std::size_t value = 1; value < prints.size(); ++value) kinds.emplace_back(textOfPrint(prints[value]));
    const CellRect area = imported.cells.extent();
    std::vector<CellValue> cells;
    imported.cells.read(area, cells);
    return Members{{"column", area.column},
                   {"columns", area.columns},
                   {"data", packTileData({cells.begin(), cells.end()}, io)},
                   {"kinds", std::move(kinds)},
                   {"row", area.row},
                   {"rows", area.rows}};
}

std::size_t mergeCells(Tilemap& mine, const Value& note, const Tilemap& fresh, const Io& io) {
    return CellMerge(mine, readCellNote(note, io), fresh).mergeInto(mine);
}

}  // namespace ledge
