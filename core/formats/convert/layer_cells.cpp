#include "formats/convert/layer_cells.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <unordered_map>

#include "fields/input_error.h"
#include "fields/limits.h"
#include "formats/convert/art_layers.h"
#include "formats/convert/objects.h"
#include "formats/convert/outlines.h"
#include "formats/map/cell_kinds.h"
#include "formats/map/cell_runs.h"
#include "level/field_access.h"

namespace ledge {
namespace {

CellShape cellShapeOf(MapRole role) {
    if (role == MapRole::solid) return CellShape::full;
    if (role == MapRole::oneWay) return CellShape::oneWay;
    if (role == MapRole::hazard) return CellShape::hazard;
    return role == MapRole::ladder ? CellShape::ladder : CellShape::none;
}

/// Returns false if the rule sets anything but a valid `bounce` or `grip` of a solid.
bool takeSurfaceFields(CellKind& kind, const ClassifiedGroup& group) {
    if (!group.rule || group.rule->set.empty()) return true;
    Object model{.id = "model", .shape = Rect{0, 0, 1, 1}, .role = levelRoleOf(group.role)};
    try {
        for (const Member& field : group.rule->set) {
            if (field.key != "bounce" && field.key != "grip") return false;
            model = withField(model, field.key, field.value);
        }
    } catch (const InputError&) {
        return false;
    }
    const auto* solid = std::get_if<Solid>(&model.role);
    if (!solid) return false;
    kind.bounce = solid->bounce;
    kind.grip = solid->grip;
    return true;
}

/// In shares of the cell; none unless the tile has exactly one.
std::optional<Shape> shapeInCell(const ClassifiedGroup& group, Cell cell, Vec2 cellSize) {
    const MapTile& tile = *group.traits.tile;
    const std::vector<Polygon> outlines = isShaped(group.role)
                                              ? outlinesOfTile(tile, cell, group.rule ? group.rule->outline : Polygon())
                                              : std::vector<Polygon>{cornersOf({0, 0, 1, 1})};
    if (outlines.size() != 1) return std::nullopt;
    Polygon outline = laidOn(outlines.front(), boxInCell(tile.picture, cell, cellSize));
    for (Vec2& point : outline) point = {point.x / cellSize.x, point.y / cellSize.y};
    return simplestShape(std::move(outline));
}

/// In cells.
Rect placeOfRun(const CellRun& run, Vec2 cellSize) {
    return {std::round(run.corner.x / cellSize.x), std::round(run.corner.y / cellSize.y),
            static_cast<double>(run.length), 1};
}

/// Of the run's first cell, moved by `away`, among the cells of the area.
std::size_t indexOfRun(const CellRun& run, Vec2 cellSize, CellPlace away, const CellRect& area) {
    const Rect first = placeOfRun(run, cellSize);
    const CellPlace place = CellPlace{static_cast<int>(first.left), static_cast<int>(first.top)} + away - area.first();
    return static_cast<std::size_t>(place.row) * area.columns + place.column;
}

}  // namespace

LayerCells::LayerCells(const Conversion& conversion, const MapLayer& layer)
    : conversion_(conversion),
      layer_(layer),
      grid_(std::get<TileGrid>(layer.content)),
      classified_(conversion.classification.tilesOf(layer)) {
    std::unordered_set<Cell> used;
    std::optional<Rect> area;
    forEachRun(grid_, [&](const CellRun& run) {
        used.insert(run.cell);
        const Rect place = placeOfRun(run, grid_.cellSize);
        area = area ? united(*area, place) : place;
    });
    if (!area) return;
    const Vec2 cell = grid_.cellSize;
    const Rect inLevel = translated(
        {area->left * cell.x, area->top * cell.y, area->width * cell.x, area->height * cell.y}, layer.offset);
    const auto reachOf = [](const Rect& rect) {
        return std::max({-rect.left, -rect.top, rect.right(), rect.bottom()});
    };
    fits_ = area->width * area->height <= static_cast<double>(limits::cells) && reachOf(*area) <= farthestCell &&
            reachOf(inLevel) <= limits::coordinate && used.size() + Legend::firstOwnValue <= Legend::mostEntries;
    if (!fits_) return;
    area_ = {static_cast<int>(area->left), static_cast<int>(area->top), static_cast<int>(area->width),
             static_cast<int>(area->height)};
    for (const Cell each : used) kinds_.emplace(each, kindOf(each));
    dropClashingOverhangs();
}

CellKind LayerCells::kindOf(Cell cell) {
    CellKind kind{CellShape::none};
    const ClassifiedGroup* group = classified_ ? classified_->groups.at(cell & cellTileMask) : nullptr;
    if (group && cellShapeOf(group->role) != CellShape::none) {
        CellKind collision{cellShapeOf(group->role)};
        const std::optional<Shape> shape =
            takeSurfaceFields(collision, *group) ? shapeInCell(*group, cell, grid_.cellSize) : std::nullopt;
        const Rect* box = shape ? std::get_if<Rect>(&*shape) : nullptr;
        if (shape && setOutline(collision, collision.shape, outlineOfShape(*shape))) {
            kind = collision;
            colliding_.insert(cell);
        } else if (std::vector<Part> parts = box ? cutIntoCells(*box, collision) : std::vector<Part>();
                   !parts.empty()) {
            overhangs_[cell] = std::move(parts);
        } else {
            hasOddShapes_ = true;
        }
    }
    if (isDrawn(conversion_.map, classified_, cell))
        kind.tile = cellTileOf(tileOf(conversion_.map, cell), cell, grid_.cellSize);
    return kind;
}

/// None for a box that lies far from its own cell.
std::vector<LayerCells::Part> LayerCells::cutIntoCells(const Rect& shares, const CellKind& model) {
    constexpr double farthest = 8;     // cells
    constexpr double rounding = 1e-9;  // of a cell
    if (std::max({-shares.left, -shares.top, shares.right(), shares.bottom()}) > farthest) return {};
    const auto cellAt = [](double share) { return static_cast<int>(std::floor(share)); };
    const int top = cellAt(shares.top + rounding);
    const int bottom = model.shape == CellShape::oneWay ? top : cellAt(shares.bottom() - rounding);  // it has one top
    std::vector<Part> parts;
    for (int row = top; row <= bottom; ++row) {
        for (int column = cellAt(shares.left + rounding); column <= cellAt(shares.right() - rounding); ++column) {
            Polygon outline = cornersOf(shares);
            for (Vec2& point : outline)
                point = {std::clamp(point.x - column, 0.0, 1.0), std::clamp(point.y - row, 0.0, 1.0)};
            if (Part part{model, {column, row}}; setOutline(part.kind, model.shape, outline))
                parts.push_back(std::move(part));
        }
    }
    return parts;
}

/// A cell has one kind. Tiles that would give it two are left to become objects.
void LayerCells::dropClashingOverhangs() {
    if (overhangs_.empty()) return;
    std::unordered_set<Cell> clashing;
    if (const CellRect area = areaOf(overhangs_); area.count() <= limits::cells) {
        std::vector<std::pair<Cell, const CellKind*>> claims{{0, nullptr}};
        std::map<const Part*, std::uint32_t> claimOf;
        for (const auto& [cell, parts] : overhangs_) {
            for (const Part& part : parts) {
                claimOf[&part] = static_cast<std::uint32_t>(claims.size());
                claims.emplace_back(cell, &part.kind);
            }
        }
        std::vector<std::uint32_t> claimed(static_cast<std::size_t>(area.count()));
        forEachRun(grid_, [&](const CellRun& run) {
            const auto found = overhangs_.find(run.cell);
            if (found == overhangs_.end()) return;
            for (const Part& part : found->second) {
                const std::uint32_t own = claimOf.at(&part);
                for (std::uint32_t& claim :
                     std::span(claimed).subspan(indexOfRun(run, grid_.cellSize, part.away, area), run.length)) {
                    if (claim != 0 && *claims[claim].second != part.kind)
                        clashing.insert({claims[claim].first, run.cell});
                    claim = own;
                }
            }
        });
    } else {
        for (const auto& entry : overhangs_) clashing.insert(entry.first);
    }
    for (const Cell cell : clashing) overhangs_.erase(cell);
    for (const auto& entry : overhangs_) colliding_.insert(entry.first);
    hasOddShapes_ = hasOddShapes_ || !clashing.empty();
}

std::optional<Tilemap> LayerCells::withPictures() const {
    Parts parts;
    for (const auto& [cell, kind] : kinds_)
        if (kind.tile) parts[cell] = {{kind}};
    return tilemapOf(parts);
}

std::optional<Tilemap> LayerCells::withoutPictures(bool ofAll) const {
    Parts parts;
    for (const auto& [cell, kind] : kinds_)
        if (kind.shape != CellShape::none && (ofAll || !kind.tile))
            parts[cell].emplace_back(Part{kind}).kind.tile.reset();
    return tilemapOf(parts);
}

/// The least that holds them.
CellRect LayerCells::areaOf(const Parts& parts) const {
    if (parts.size() == kinds_.size() && overhangs_.empty()) return area_;
    CellRect area;
    forEachRun(grid_, [&](const CellRun& run) {
        const auto found = parts.find(run.cell);
        if (found == parts.end()) return;
        const Rect place = placeOfRun(run, grid_.cellSize);
        for (const Part& part : found->second)
            area = united(area, {static_cast<int>(place.left) + part.away.column,
                                 static_cast<int>(place.top) + part.away.row, run.length, 1});
    });
    return area;
}

std::optional<Tilemap> LayerCells::tilemapOf(const Parts& parts) const {
    if (parts.empty()) return std::nullopt;
    const Vec2 cell = grid_.cellSize;
    const CellRect area = areaOf(parts);
    Tilemap tilemap{.position = layer_.offset + Vec2{area.column * cell.x, area.row * cell.y}, .cell = cell};
    std::vector<CellKind> kinds;
    for (const auto& entry : parts)
        for (const Part& part : entry.second) kinds.push_back(part.kind);
    const std::vector<CellValue> values = tilemap.valuesFor(kinds);
    std::unordered_map<Cell, std::vector<CellChange>> changes;  // with places from the tile's own cell
    auto value = values.begin();
    for (const auto& [tile, own] : parts)
        for (const Part& part : own) changes[tile].push_back({part.away, *value++});

    std::vector<CellValue> cells(static_cast<std::size_t>(area.count()));
    forEachRun(grid_, [&](const CellRun& run) {
        const auto found = changes.find(run.cell);
        if (found == changes.end()) return;
        for (const CellChange& change : found->second)
            std::fill_n(&cells[indexOfRun(run, cell, change.place, area)], run.length, change.value);
    });
    tilemap.cells = CellGrid(area.first(), area.rows, [&](int row, std::vector<CellValue>& line) {
        const CellValue* first = &cells[static_cast<std::size_t>(row) * area.columns];
        line.assign(first, first + area.columns);
    });
    return tilemap;
}

}  // namespace ledge
