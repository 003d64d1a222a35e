#include "formats/convert/terrain.h"

#include <cmath>

#include "fields/input_error.h"
#include "fields/limits.h"
#include "formats/convert/merging.h"
#include "formats/convert/outlines.h"
#include "formats/convert/objects.h"
#include "formats/map/cell_runs.h"

namespace ledge {
namespace {

constexpr std::size_t mostPieces = 4 * limits::objects;  // before merging

/// Pieces of one layer that may merge with each other.
struct Heap {
    const Ruling* ruling = nullptr;
    std::vector<Rect> rects = {};
    std::vector<Polygon> polygons = {};
};

/// What one cell value adds, from the top left of its cell.
struct Stamp {
    Heap* heap = nullptr;
    std::vector<Shape> shapes = {};
};

/// A tile that is not of the cell's size stands on the cell's bottom left corner.
Rect boxInCell(const Tile& picture, Cell cell, Vec2 cellSize) {
    Vec2 size = picture.size.value_or(picture.crop.size());
    if ((cell & cellFlipDiagonal) != 0) std::swap(size.x, size.y);
    return {picture.offset.x, cellSize.y - size.y + picture.offset.y, size.x, size.y};
}

std::string idByPlace(const std::string& stem, const Rect& bounds) {
    const auto px = [](double length) { return std::to_string(std::llround(length)); };
    return stem + '@' + px(bounds.left) + ',' + px(bounds.top) + '+' + px(bounds.width) + 'x' + px(bounds.height);
}

class LayerTerrain {
public:
    LayerTerrain(Draft& draft, const JudgedTiles& judged)
        : draft_(draft), judged_(judged), layer_(*judged.layer), grid_(std::get<TileGrid>(layer_.content)) {}

    void add() {
        forEachRun(grid_, [&](const CellRun& run) { stampRun(run); });
        for (auto& entry : heaps_) addHeap(entry.second);
    }

private:
    Stamp makeStamp(Cell cell) {
        const Ruling& ruling = *judged_.rulings.at(cell & cellTileMask);
        if (ruling.role == Role::art || ruling.role == Role::ignore) return {};
        const MapTile& tile = tileOf(draft_.map, cell);
        const Rule* setting = ruling.rule && !ruling.rule->set.empty() ? ruling.rule : nullptr;
        const std::ptrdiff_t settingRule = setting ? setting - draft_.rules.list().data() : -1;
        const Cell kind = ruling.role == Role::marker ? cell & cellTileMask : 0;  // each has its own properties

        Stamp stamp{&heaps_.try_emplace({ruling.role, settingRule, kind}, Heap{&ruling}).first->second};
        const Rect box = boxInCell(tile.picture, cell, grid_.cellSize);
        if (!isShaped(ruling.role)) return {stamp.heap, {box}};
        for (const Polygon& outline : outlinesOfTile(tile, cell, ruling.rule ? ruling.rule->outline : Polygon()))
            stamp.shapes.push_back(simplestShape(laidOn(outline, box)));
        return stamp;
    }

    void stampRun(const CellRun& run) {
        auto known = stamps_.find(run.cell);
        if (known == stamps_.end()) known = stamps_.emplace(run.cell, makeStamp(run.cell)).first;
        const Stamp& stamp = known->second;
        for (const Shape& shape : stamp.shapes)
            for (int n = 0; n < run.length; ++n)
                place(*stamp.heap, shape, layer_.offset + run.corner + Vec2{n * grid_.cellSize.x, 0});
    }

    void place(Heap& heap, const Shape& shape, Vec2 corner) {
        if (const auto* rect = std::get_if<Rect>(&shape)) {
            const Rect placed = translated(*rect, corner);
            Rect* last = heap.rects.empty() ? nullptr : &heap.rects.back();
            if (last && last->top == placed.top && last->height == placed.height && last->right() == placed.left) {
                last->width += placed.width;
                return;
            }
            heap.rects.push_back(placed);
        } else {
            for (Vec2& point : heap.polygons.emplace_back(std::get<Polygon>(shape))) point += corner;
        }
        if (++pieces_ > mostPieces) failTooMany();
    }

    void addHeap(Heap& heap) {
        const Role role = heap.ruling->role;
        const double gap = role == Role::hazard ? draft_.tile() / 4 : 0;  // no hero fits between such spikes
        mergeAcross(heap.rects, gap);
        if (role != Role::oneWay) mergeDown(heap.rects, gap);  // or only the highest of a stack would be a top
        mergeSlopes(heap.polygons, heap.rects);
        if (draft_.level.objects.size() + heap.rects.size() + heap.polygons.size() > limits::objects) failTooMany();
        if (role == Role::spawn) {
            const Rect& box = heap.rects.front();
            return offerSpawn(draft_, {.feet = {box.centre().x, box.bottom()}, .ruling = heap.ruling});
        }

        const MapTile& tile = *heap.ruling->traits.tile;
        Object model{.id = {}, .data = {}};
        if (role == Role::marker) model.properties = tile.properties;
        model.look.opacity = draft_.hasArt() ? 0 : 1;
        if (role == Role::marker) model.look.color = tile.color;

        const std::string slug = Phrase(role == Role::marker && !tile.type.empty() ? tile.type : layer_.name).slug();
        const std::string stem = role == Role::marker && !slug.empty() ? slug : std::string(nameOf(role));
        const auto addShape = [&](const Shape& shape, const Rect& bounds) {
            model.id = idByPlace(stem, bounds);
            model.data = dataOfRole(role, shape);
            draft_.add(model, heap.ruling->rule);
        };
        for (const Rect& rect : heap.rects) addShape(rect, rect);
        for (const Polygon& polygon : heap.polygons) addShape(polygon, boundsOf(polygon));
    }

    [[noreturn]] void failTooMany() const {
        throw InputError({}, "layer \"" + layer_.name + "\" makes more than the limit of 1,000,000 objects");
    }

    Draft& draft_;
    const JudgedTiles& judged_;
    const MapLayer& layer_;
    const TileGrid& grid_;
    std::map<std::tuple<Role, std::ptrdiff_t, Cell>, Heap> heaps_;
    std::unordered_map<Cell, Stamp> stamps_;
    std::size_t pieces_ = 0;
};

}  // namespace

void addTerrain(Draft& draft) {
    for (const JudgedTiles& judged : draft.rulings.tileLayers()) LayerTerrain(draft, judged).add();
}

}  // namespace ledge
