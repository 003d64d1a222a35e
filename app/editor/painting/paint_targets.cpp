#include "editor/painting/paint_targets.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "editor/document/level_scale.h"
#include "editor/editing/terrains.h"
#include "tiles/cell_patch.h"
#include "tiles/tile_art.h"

namespace ledge {
namespace {

bool isWhole(double number) { return std::abs(number - std::round(number)) < 1e-6; }

bool sharesGrid(const Tilemap& a, const Tilemap& b) {
    const Vec2 apart = a.position - b.position;
    return a.cell == b.cell && isWhole(apart.x / a.cell.x) && isWhole(apart.y / a.cell.y);
}

bool isFixed(const Object& terrain) { return !terrain.hasMotion() && !terrain.hasParent(); }

/// An imported layer may be only art.
bool mayCollide(const Tilemap& tilemap) {
    const std::span<const LegendEntry> own = tilemap.legend.own();
    const auto isOnlyATile = [](const LegendEntry& entry) {
        return entry.kind.tile && entry.kind.shape == CellShape::none;
    };
    return own.empty() || !tilemap.material.empty() || !std::all_of(own.begin(), own.end(), isOnlyATile);
}

/// The tile, doubled or halved until the hero is between about two thirds of a cell and three cells tall.
Vec2 cellForTile(Vec2 tile, double heroHeight) {
    while (tile.y > 1.5 * heroHeight) tile = tile / 2;
    while (tile.y < heroHeight / 3) tile = tile * 2;
    return tile;
}

bool hasCellAt(const PaintTarget& target, Vec2 point) {
    return target.tilemap().cells.at(target.placeAt(point)) != emptyCell;
}

const char* idStemOf(TerrainLayer layer) {
    if (layer == TerrainLayer::ground) return "ground";
    return layer == TerrainLayer::behind ? "behind" : "front";
}

}  // namespace

PaintTarget PaintTargets::at(Vec2 point) const {
    const PaintChoices& choices = state_.choices();
    if (choices.wantsNewTerrain && choices.paints()) return newTerrain(choices.layer);
    for (const Object* terrain : candidates()) {
        if (layerOf(*terrain) != choices.layer) continue;
        const bool isChosen = terrain->id == choices.terrain;
        if (isChosen || (!choices.paints() && hasCellAt(of(*terrain), point))) return of(*terrain);
    }
    return layerOver(groundAt(point), choices.layer);
}

PaintTarget PaintTargets::groundAt(Vec2 point) const {
    std::vector<const Object*> grounds = candidates();
    if (!grounds.empty() && grounds.front()->id == state_.choices().terrain) {
        if (layerOf(*grounds.front()) == TerrainLayer::ground) return of(*grounds.front());
        const Object* parent = context_.document().find(grounds.front()->placement.parent);
        if (parent && parent->tilemap() && isOpen(*parent)) return of(*parent);
        grounds = state_.terrains();
    }
    std::erase_if(grounds, [&](const Object* terrain) {
        return layerOf(*terrain) != TerrainLayer::ground || !isOpen(*terrain) || terrain->look.opacity == 0 ||
               (state_.choices().paints() && !suitsBrush(*terrain->tilemap()));
    });
    for (const int reach : {0, 1}) {
        for (const Object* terrain : grounds) {
            PaintTarget target = of(*terrain);
            const CellPlace place = target.placeAt(point);
            bool isNear = false;
            target.tilemap().cells.forEachIn(grown(cellsBetween(place, place), reach), [&](CellPlace, CellValue value) {
                isNear = isNear || target.tilemap().legend.kindOf(value).shape != CellShape::none;
            });
            if (isNear) return target;
        }
    }
    for (const Object* terrain : grounds)
        if (isFixed(*terrain) && !terrain->isMember() && mayCollide(*terrain->tilemap())) return of(*terrain);
    return newTerrain(TerrainLayer::ground);
}

PaintTarget PaintTargets::layerOver(const PaintTarget& ground, TerrainLayer layer) const {
    if (layer == TerrainLayer::ground) return ground;
    const std::string parent = ground.isNew ? "" : ground.terrain.id;
    for (const Object* terrain : state_.terrains()) {
        if (layerOf(*terrain) == layer && terrain->placement.parent == parent && !terrain->hasMotion() &&
            isOpen(*terrain) && sharesGrid(*terrain->tilemap(), ground.tilemap()))
            return of(*terrain);
    }
    return newLayerOver(ground, layer);
}

PaintTarget PaintTargets::newLayerOver(const PaintTarget& ground, TerrainLayer layer) const {
    const std::string parent = ground.isNew ? "" : ground.terrain.id;
    const std::string id = context_.document().freshId((parent.empty() ? "" : parent + '-') + idStemOf(layer));
    return {{id, blankLike(ground.tilemap()), Terrain{layer}, {.parent = parent}}, ground.pose, true};
}

std::optional<PaintTarget> PaintTargets::seenAt(Vec2 point, std::optional<TerrainLayer> likeliest) const {
    std::vector<const Object*> terrains = state_.terrains();
    std::reverse(terrains.begin(), terrains.end());
    const auto rankOf = [&](const Object* terrain) {
        const TerrainLayer layer = layerOf(*terrain);
        return std::tuple(terrain->id != state_.choices().terrain, layer != likeliest, terrain->look.opacity == 0,
                          layer != TerrainLayer::front, layer == TerrainLayer::behind);
    };
    std::stable_sort(terrains.begin(), terrains.end(),
                     [&](const Object* a, const Object* b) { return rankOf(a) < rankOf(b); });
    for (const Object* terrain : terrains)
        if (isOpen(*terrain) && hasCellAt(of(*terrain), point)) return of(*terrain);
    return std::nullopt;
}

std::optional<PaintTarget> PaintTargets::seenIn(const Rect& area, const PaintTarget& likeliest) const {
    std::vector<const Object*> terrains = candidates();
    if (const Object* first = context_.document().find(likeliest.terrain.id); first && first->tilemap())
        terrains.insert(terrains.begin(), first);
    for (const Object* terrain : terrains) {
        PaintTarget target = of(*terrain);
        if (layerOf(*terrain) == state_.choices().layer &&
            hasCellIn(target.tilemap(), cellsSeenIn(target.tilemap(), target.pose, area)))
            return target;
    }
    return std::nullopt;
}

std::vector<const Object*> PaintTargets::familyOf(const Object& terrain) const {
    std::vector<const Object*> family{&terrain};
    if (layerOf(terrain) != TerrainLayer::ground) return family;
    for (const Object* other : state_.terrains()) {
        const bool isAttached = other->placement.parent == terrain.id && !other->hasMotion();
        const bool liesOver = isFixed(terrain) && isFixed(*other) && layerOf(*other) != TerrainLayer::behind;
        if (other->id != terrain.id && (isAttached || liesOver) && isOpen(*other) &&
            sharesGrid(*other->tilemap(), *terrain.tilemap()))
            family.push_back(other);
    }
    return family;
}

PaintTarget PaintTargets::of(const Object& terrain) const {
    // A hint may be asked for in the middle of a change, when the frame does not have it yet.
    const sim::Body* body = context_.shown().frame().world.find(terrain.id);
    return {terrain, body ? context_.shown().poseOf(*body) : sim::Pose{}};
}

std::vector<const Object*> PaintTargets::candidates() const {
    const Object* chosen = context_.document().find(state_.choices().terrain);
    if (chosen && chosen->tilemap() && isOpen(*chosen)) return {chosen};
    std::vector<const Object*> terrains = state_.terrains();
    std::erase_if(terrains, [this](const Object* terrain) { return !isOpen(*terrain); });
    // What is seen in front is what is meant, but where nothing is seen it is the hindmost.
    if (!state_.choices().paints()) std::reverse(terrains.begin(), terrains.end());
    return terrains;
}

bool PaintTargets::isOpen(const Object& terrain) const {
    return !context_.document().isHidden(terrain.id) && !context_.document().isLocked(terrain.id);
}

bool PaintTargets::suitsBrush(const Tilemap& tilemap) const {
    const std::optional<Vec2> tile = brushTileSize();
    if (!tile || (!state_.choices().brush.stamp && tilemap.material == state_.choices().brush.material)) return true;
    if (tilemap.cell == cellForTile(*tile, context_.document().settings().hero.size.y)) return true;
    return isWhole(tilemap.cell.x / tile->x) && isWhole(tilemap.cell.y / tile->y);
}

std::optional<Vec2> PaintTargets::brushTileSize() const {
    const Brush& brush = state_.choices().brush;
    if (brush.stamp) return brush.stamp->cell;
    if (isBuiltInMaterial(brush.material)) return std::nullopt;
    return images_.materials().find(brush.material)->material.tileSize;
}

PaintTarget PaintTargets::newTerrain(TerrainLayer layer) const {
    const Document& document = context_.document();
    const std::optional<Vec2> tile = brushTileSize();
    const Tilemap tilemap{.cell = tile ? cellForTile(*tile, document.settings().hero.size.y) : levelCell(document),
                          .material = state_.choices().brush.material};
    return {{document.freshId(idStemOf(layer)), tilemap, Terrain{layer}}, {}, true};
}

void startAtLeftEdge(Tilemap& tilemap, const Rect& levelBounds) {
    constexpr int mostEmptyColumns = 512;  // in a very wide level they would use up the cells that a terrain may hold
    CellRect extent = tilemap.cells.extent();
    const int edge = tilemap.placeAt(levelBounds.topLeft()).column;
    const int empty = std::clamp(extent.column - edge, 0, mostEmptyColumns);
    if (extent.isEmpty() || empty == 0) return;
    extent.column -= empty;
    extent.columns += empty;
    tilemap.setCells(tilemap.cells.resized(extent));
}

}  // namespace ledge
