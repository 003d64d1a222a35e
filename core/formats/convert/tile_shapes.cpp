#include "formats/convert/tile_shapes.h"

#include <cmath>

#include "fields/input_error.h"
#include "fields/limits.h"
#include "formats/convert/merging.h"
#include "formats/convert/objects.h"
#include "formats/convert/outlines.h"
#include "formats/map/cell_kinds.h"
#include "formats/map/cell_runs.h"

namespace ledge {
namespace {

constexpr std::size_t mostPieces = 4 * limits::objects;  // before merging

/// Pieces of one layer that may merge with each other.
struct MergeSet {
    const ClassifiedGroup* group = nullptr;
    std::vector<Rect> rects = {};
    std::vector<Polygon> polygons = {};
};

/// What one cell value adds, from the top left of its cell.
struct CellShapes {
    MergeSet* pieces = nullptr;
    std::vector<Shape> shapes = {};
};

std::string idByPlace(const std::string& stem, const Rect& bounds) {
    const auto px = [](double length) { return std::to_string(std::llround(length)); };
    return stem + '@' + px(bounds.left) + ',' + px(bounds.top) + '+' + px(bounds.width) + 'x' + px(bounds.height);
}

class LayerShapes {
public:
    LayerShapes(Conversion& conversion, const ClassifiedTiles& classified, const std::unordered_set<Cell>& inTerrain)
        : conversion_(conversion),
          classified_(classified),
          inTerrain_(inTerrain),
          layer_(*classified.layer),
          grid_(std::get<TileGrid>(layer_.content)) {}

    void add() {
        forEachRun(grid_, [&](const CellRun& run) { placeRun(run); });
        for (auto& entry : mergeSets_) addMerged(entry.second);
    }

private:
    CellShapes shapesOfCell(Cell cell) {
        const ClassifiedGroup& group = *classified_.groups.at(cell & cellTileMask);
        if (group.role == MapRole::art || group.role == MapRole::ignore || inTerrain_.contains(cell)) return {};
        const MapTile& tile = tileOf(conversion_.map, cell);
        const Rule* setting = group.rule && !group.rule->set.empty() ? group.rule : nullptr;
        const std::ptrdiff_t settingRule = setting ? setting - conversion_.rules.list().data() : -1;
        const Cell kind = group.role == MapRole::marker ? cell & cellTileMask : 0;  // each has its own properties

        CellShapes inCell{&mergeSets_.try_emplace({group.role, settingRule, kind}, MergeSet{&group}).first->second};
        const Rect box = boxInCell(tile.picture, cell, grid_.cellSize);
        if (!isShaped(group.role)) return {inCell.pieces, {box}};
        for (const Polygon& outline : outlinesOfTile(tile, cell, group.rule ? group.rule->outline : Polygon()))
            inCell.shapes.push_back(simplestShape(laidOn(outline, box)));
        return inCell;
    }

    void placeRun(const CellRun& run) {
        auto known = shapesByCell_.find(run.cell);
        if (known == shapesByCell_.end()) known = shapesByCell_.emplace(run.cell, shapesOfCell(run.cell)).first;
        const CellShapes& inCell = known->second;
        for (const Shape& shape : inCell.shapes)
            for (int n = 0; n < run.length; ++n)
                place(*inCell.pieces, shape, layer_.offset + run.corner + Vec2{n * grid_.cellSize.x, 0});
    }

    void place(MergeSet& pieces, const Shape& shape, Vec2 corner) {
        if (const auto* rect = std::get_if<Rect>(&shape)) {
            const Rect placed = translated(*rect, corner);
            Rect* last = pieces.rects.empty() ? nullptr : &pieces.rects.back();
            if (last && last->top == placed.top && last->height == placed.height && last->right() == placed.left) {
                last->width += placed.width;
                return;
            }
            pieces.rects.push_back(placed);
        } else {
            for (Vec2& point : pieces.polygons.emplace_back(std::get<Polygon>(shape))) point += corner;
        }
        if (++pieceCount_ > mostPieces) failTooMany();
    }

    void addMerged(MergeSet& pieces) {
        const MapRole role = pieces.group->role;
        const double gap = role == MapRole::hazard ? conversion_.tile() / 4 : 0;  // no hero fits between such spikes
        mergeAcross(pieces.rects, gap);
        if (role != MapRole::oneWay) mergeDown(pieces.rects, gap);  // or only the highest of a stack would be a top
        mergeSlopes(pieces.polygons, pieces.rects);
        if (conversion_.level.objects.size() + pieces.rects.size() + pieces.polygons.size() > limits::objects)
            failTooMany();
        if (role == MapRole::spawn) {
            const Rect& box = pieces.rects.front();
            return offerSpawn(conversion_, {.feet = {box.centre().x, box.bottom()}, .group = pieces.group});
        }

        const MapTile& tile = *pieces.group->traits.tile;
        Object model{.id = {}, .role = levelRoleOf(role)};
        if (role == MapRole::marker) model.properties = tile.properties;
        model.look.opacity = conversion_.hasArt() ? 0 : 1;
        if (role == MapRole::marker) model.look.color = tile.color;

        const std::string slug = Phrase(role == MapRole::marker && !tile.type.empty() ? tile.type : layer_.name).slug();
        const std::string stem = role == MapRole::marker && !slug.empty() ? slug : std::string(nameOf(role));
        const auto addShape = [&](const Shape& shape, const Rect& bounds) {
            model.id = idByPlace(stem, bounds);
            model.shape = shape;
            conversion_.add(model, pieces.group->rule);
        };
        for (const Rect& rect : pieces.rects) addShape(rect, rect);
        for (const Polygon& polygon : pieces.polygons) addShape(polygon, boundsOf(polygon));
    }

    [[noreturn]] void failTooMany() const {
        throw InputError({}, "layer \"" + layer_.name + "\" makes more than the limit of 1,000,000 objects");
    }

    Conversion& conversion_;
    const ClassifiedTiles& classified_;
    const std::unordered_set<Cell>& inTerrain_;
    const MapLayer& layer_;
    const TileGrid& grid_;
    std::map<std::tuple<MapRole, std::ptrdiff_t, Cell>, MergeSet> mergeSets_;
    std::unordered_map<Cell, CellShapes> shapesByCell_;
    std::size_t pieceCount_ = 0;
};

}  // namespace

void addTileShapes(Conversion& conversion, const ClassifiedTiles& classified,
                   const std::unordered_set<Cell>& inTerrain) {
    LayerShapes(conversion, classified, inTerrain).add();
}

}  // namespace ledge
