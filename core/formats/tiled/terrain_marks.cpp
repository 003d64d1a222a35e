#include "formats/tiled/terrain_marks.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "fields/json.h"
#include "fields/limits.h"
#include "formats/convert/outlines.h"
#include "formats/map/cell_kinds.h"
#include "formats/map/cell_runs.h"
#include "formats/map/map_node.h"
#include "formats/tiled/tmx_grid.h"
#include "tiles/tile_art.h"
#include "tiles/tilemap_fields.h"

namespace ledge {
namespace {

constexpr auto kindProperty = "ledge:kind";          // of a tile: its legend entry, as art alone
constexpr auto materialProperty = "ledge:material";  // of a tile that is drawn in its terrain's material
constexpr auto extentProperty = "ledge:extent";      // of a layer
constexpr std::string_view emptyKind = "null";
constexpr double tiledSlack = 1e-3;  // px, or shares of a cell; Tiled keeps six digits

std::string textOfKind(CellKind kind) {
    kind.shape = CellShape::none;
    kind.polygon.clear();
    return toJson(cellKindTable().write(kind, Form::brief));
}

CellKind readKind(const std::string& text) {
    Reading reading;
    CellKind kind;
    cellKindTable().read(kind, {parseJson(text, {}), reading});
    if (!reading.errors.empty()) throw InputError({.field = kindProperty}, reading.errors.front().cause());
    return kind;
}

std::optional<CellShape> shapeOfClass(const std::string& name) {
    for (const CellShape shape :
         {CellShape::full, CellShape::oneWay, CellShape::hazard, CellShape::ladder, CellShape::none})
        if (name == classOf(shape)) return shape;
    return std::nullopt;
}

/// The flips of a tile that has `first`, once it is flipped by `then`.
Cell combinedFlips(Cell first, Cell then) {
    const bool swaps = (then & cellFlipDiagonal) != 0 && ((first & cellFlipX) != 0) != ((first & cellFlipY) != 0);
    return first ^ (swaps ? cellFlipX | cellFlipY : 0) ^ (then & ~cellTileMask);
}

/// Finds the kind of cell that each tile of a terrain's layer stands for.
class KindReader {
public:
    KindReader(const Tilemap& tilemap, const Map& map) : tilemap_(tilemap), map_(map) {
        for (std::size_t n = 1; n < tilemap.legend.size(); ++n)
            if (const auto value = static_cast<CellValue>(n); !tilemap.legend.codeOf(value).empty())
                byText_.emplace(textOfKind(tilemap.legend.kindOf(value)), &tilemap.legend.kindOf(value));
    }

    /// None for a tile that stands in an empty cell. A tile of the user's own with no collision shape gets `usual`.
    std::optional<CellKind> kindOf(Cell cell, CellShape usual) const {
        const MapTile& tile = tileOf(map_, cell);
        const Value* stored = findMember(tile.properties, kindProperty);
        if (stored && textIn(*stored) == emptyKind) return std::nullopt;
        CellKind kind = stored ? readKind(textIn(*stored)) : CellKind{};
        if (kind.tile) setFlips(*kind.tile, combinedFlips(flipsOf(*kind.tile), cell));
        if (!stored && !tile.picture.image.empty()) kind.tile = cellTileOf(tile, cell, tilemap_.cell);
        const Value* material = findMember(tile.properties, materialProperty);
        if (material && textIn(*material) != materialOf(tilemap_, kind)) kind.material = textIn(*material);

        const Polygon outline = outlineInCell(tile, cell);
        const std::optional<CellShape> named = shapeOfClass(tile.type);
        kind.shape = named.value_or(usual);
        if (tile.shapes.empty() && stored) kind.shape = CellShape::none;
        if (!tile.shapes.empty() && kind.shape == CellShape::none) kind.shape = CellShape::full;

        for (auto [each, end] = byText_.equal_range(textOfKind(kind)); each != end; ++each) {
            const CellKind& known = *each->second;
            if (classOf(known.shape) == classOf(kind.shape) && isSameOutline(outlineOf(known), outline, tiledSlack))
                return known;
        }
        Polygon within = outline;
        for (Vec2& point : within) point = {std::clamp(point.x, 0.0, 1.0), std::clamp(point.y, 0.0, 1.0)};
        if (!within.empty()) setOutline(kind, kind.shape, within);
        return kind;
    }

private:
    /// In shares of the cell. Several shapes give the box round them.
    Polygon outlineInCell(const MapTile& tile, Cell cell) const {
        Polygon points;
        std::size_t count = 0;
        for (const MapObject& shape : tile.shapes) {
            for (const Polygon& outline : outlinesOfShape(shape)) {
                points.insert(points.end(), outline.begin(), outline.end());
                ++count;
            }
        }
        if (count > 1) points = cornersOf(boundsOf(points));
        for (Vec2& point : points)
            point = flippedAs(cell, {point.x / tile.picture.crop.width, point.y / tile.picture.crop.height});
        points = laidOn(points, boxInCell(tile.picture, cell, tilemap_.cell));
        for (Vec2& point : points) point = {point.x / tilemap_.cell.x, point.y / tilemap_.cell.y};
        return points;
    }

    const Tilemap& tilemap_;
    const Map& map_;
    std::multimap<std::string, const CellKind*> byText_;
};

/// A tile that is painted into ground is ground, and one among decoration is decoration.
CellShape usualShapeIn(const std::unordered_map<Cell, CellValue>& cells, const Map& map) {
    const bool collides = std::ranges::any_of(cells, [&](const auto& entry) {
        const MapTile& tile = tileOf(map, entry.first);
        return !tile.shapes.empty() && findMember(tile.properties, kindProperty);
    });
    return collides ? CellShape::full : CellShape::none;
}

/// A legend may have an entry with no shape and no art, for which it would itself find the empty cell.
CellValue ownValueOf(const Legend& legend, const CellKind& kind) {
    const std::span<const LegendEntry> own = legend.own();
    const auto found = std::ranges::find(own, kind, &LegendEntry::kind);
    return found == own.end() ? emptyCell : static_cast<CellValue>(Legend::firstOwnValue + (found - own.begin()));
}

[[noreturn]] void failTooManyCells() { throw InputError({}, "reaches further than the cells of a terrain can"); }

}  // namespace

std::string_view classOf(CellShape shape) {
    if (shape == CellShape::oneWay) return "oneWay";
    if (shape == CellShape::hazard) return "hazard";
    if (shape == CellShape::ladder) return "ladder";
    return shape == CellShape::none ? "decoration" : "solid";
}

Members marksOf(const CellKind& kind, const Tilemap& tilemap) {
    Members marks{{kindProperty, textOfKind(kind)}};
    if (!kind.tile && kind.material.empty() && kind.shape != CellShape::none)
        marks.push_back({materialProperty, materialOf(tilemap, kind)});
    return marks;
}

Members marksOfEmptyCell() { return {{kindProperty, std::string(emptyKind)}}; }

/// Lengths are pairs of a length and how many rows have it.
Member extentMarkOf(const CellGrid& cells) {
    const CellRect extent = cells.extent();
    Items lengths;
    for (int row = extent.row, end = row; row < extent.endRow(); row = end) {
        while (end < extent.endRow() && cells.lengthOfRow(end) == cells.lengthOfRow(row)) ++end;
        lengths.emplace_back(Members{{"length", cells.lengthOfRow(row)}, {"rows", end - row}});
    }
    return {extentProperty, toJson(Members{{"column", extent.column}, {"row", extent.row}, {"lengths", lengths}})};
}

void restoreExtent(Tilemap& tilemap, const MapLayer& layer) {
    const Value* stored = findMember(layer.properties, extentProperty);
    const Value value = stored ? parseJson(textIn(*stored), {}) : Value(Members{});
    const std::string noFile;
    const MapNode extent(value, noFile);
    const CellPlace first{extent.whole("column"), extent.whole("row")};
    if (std::max(std::abs(extent.number("column")), std::abs(extent.number("row"))) > farthestCell) failTooManyCells();
    std::vector<int> lengths;
    std::int64_t longest = 1;
    for (const MapNode& run : extent.list("lengths")) {
        longest = std::max<std::int64_t>(longest, run.atLeast("length", 0));
        const std::int64_t rows = std::ssize(lengths) + run.atLeast("rows", 0);
        if (rows * longest > limits::cells) failTooManyCells();
        lengths.resize(static_cast<std::size_t>(rows), run.whole("length"));
    }
    tilemap.cells = CellGrid(first, static_cast<int>(lengths.size()), [&](int row, std::vector<CellValue>& cells) {
        cells.resize(static_cast<std::size_t>(lengths[row]));
    });
}

void restoreCells(Tilemap& tilemap, const MapLayer& layer, const Map& map) {
    const auto& grid = std::get<TileGrid>(layer.content);
    std::unordered_map<Cell, CellValue> values;
    forEachRun(grid, [&](const CellRun& run) { values.emplace(run.cell, emptyCell); });

    std::map<Cell, CellKind> kinds;
    const KindReader reader(tilemap, map);
    const CellShape usual = usualShapeIn(values, map);
    for (const auto& entry : values)
        if (std::optional<CellKind> kind = reader.kindOf(entry.first, usual))
            kinds.emplace(entry.first, std::move(*kind));
    std::vector<CellKind> listed;
    listed.reserve(kinds.size());
    for (const auto& entry : kinds) listed.push_back(entry.second);
    const std::vector<CellValue> found = tilemap.valuesFor(listed);
    auto next = found.begin();
    for (const auto& entry : kinds) values[entry.first] = *next++;
    for (const auto& [cell, kind] : kinds)
        if (values[cell] == emptyCell) values[cell] = ownValueOf(tilemap.legend, kind);

    const Vec2 corner = cornerCellOf(tilemap, grid.cellSize);
    const Vec2 origin{corner.x * grid.cellSize.x, corner.y * grid.cellSize.y};
    CellRect extent = tilemap.cells.extent();
    std::vector<CellChange> changes;
    forEachRun(grid, [&](const CellRun& run) {
        const CellValue value = values.at(run.cell);
        for (int n = 0; n < run.length && value != emptyCell; ++n) {
            const Vec2 middle = run.corner + grid.cellSize / 2 + Vec2{n * grid.cellSize.x, 0};
            const CellPlace place = tilemap.placeAt(tilemap.position + middle - origin);
            extent = united(extent, cellsBetween(place, place));
            if (extent.count() > limits::cells) failTooManyCells();
            changes.push_back({place, value});
        }
    });
    const Vec2 moved = origin + layer.offset - tilemap.position;
    if (length(moved) > tiledSlack) tilemap.position += moved;
    tilemap.paint(changes);
}

}  // namespace ledge
