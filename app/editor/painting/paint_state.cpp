#include "editor/painting/paint_state.h"

#include "level/level_file.h"
#include "tiles/tile_art.h"

namespace ledge {

Brush PaintChoices::brushForLayer() const {
    Brush used = brush;
    if (layer != TerrainLayer::ground) used.shape = BrushShape::art;
    return used;
}

PaintState::PaintState(const Document& document) : document_(document) {
    connect(&document, &Document::wasReset, this, &PaintState::startOver);
    connect(&document, &Document::changed, this, &PaintState::follow);
    startOver();
}

void PaintState::change(FunctionRef<void(PaintChoices&)> change) {
    change(choices_);
    emit changed();
}

void PaintState::chooseMaterial(const std::string& name) {
    changeBrush([&](Brush& brush) { brush = {brush.shape.value_or(BrushShape::solid), name}; });
}

void PaintState::chooseShape(BrushShape shape) {
    if (shape != BrushShape::art) choices_.layer = TerrainLayer::ground;
    changeBrush([&](Brush& brush) { brush.shape = shape; });
}

void PaintState::chooseStamp(Tilemap stamp, bool keepsShapes) {
    changeBrush([&](Brush& brush) {
        brush.shape = keepsShapes ? std::nullopt : std::optional(brush.shape.value_or(BrushShape::solid));
        brush.stamp = std::move(stamp);
    });
}

void PaintState::chooseTerrain(const std::string& id) {
    choices_.terrain = id;
    choices_.wantsNewTerrain = false;
    if (const Object* terrain = document_.find(id)) choices_.layer = layerOf(*terrain);
    emit changed();
}

std::vector<const Object*> PaintState::terrains() const {
    std::vector<const Object*> terrains;
    for (const std::string& id : document_.inDrawOrder({terrains_.begin(), terrains_.end()}))
        if (const Object* object = document_.find(id); object->tilemap()) terrains.push_back(object);
    return terrains;
}

void PaintState::changeBrush(FunctionRef<void(Brush&)> change) {
    change(choices_.brush);
    const bool replacesTiles = choices_.method == PaintMethod::tile && choices_.brush.stamp;
    if (!choices_.paints() && !replacesTiles) choices_.method = PaintMethod::brush;
    emit changed();
}

void PaintState::startOver() {
    folder_ = document_.folder();
    terrains_.clear();
    document_.forEachObject([this](const Object& object) {
        if (object.tilemap()) terrains_.insert(object.id);
    });
    const Object* first = document_.firstTerrain();
    choices_ = {.brush = {.material = materialOf(first ? *first->tilemap() : Tilemap{}, {})}};
    emit terrainsChanged();
    emit changed();
}

void PaintState::follow(const Change& change) {
    bool isAffected = false;
    for (const Ids* ids : {&change.added, &change.modified, &change.removed}) {
        for (const std::string& id : *ids) {
            const Object* object = document_.find(id);
            const bool isTerrain = object && object->tilemap();
            if (isTerrain) terrains_.insert(id);
            isAffected = isTerrain || terrains_.erase(id) > 0 || isAffected;
        }
    }
    if (isAffected) emit terrainsChanged();
    if (!choices_.terrain.empty() && !terrains_.contains(choices_.terrain))
        chooseTerrain(change.renamed && change.renamed->from == choices_.terrain ? change.renamed->to : "");
    if (folder_ != document_.folder()) followFolder();
}

/// After Save As. The brush goes through a level, which knows where the paths in a terrain are.
void PaintState::followFolder() {
    Brush& brush = choices_.brush;
    Level level{{}, {{"material", Tilemap{.material = brush.material}, Terrain{}}}};
    if (brush.stamp) level.objects.push_back({"stamp", *brush.stamp, Terrain{}});
    rebasePaths(level, folder_, document_.folder());
    brush.material = level.objects.front().tilemap()->material;
    if (brush.stamp) brush.stamp = *level.objects.back().tilemap();
    folder_ = document_.folder();
    emit changed();
}

TerrainLayer layerOf(const Object& terrain) { return std::get<Terrain>(terrain.role).layer; }

}  // namespace ledge
