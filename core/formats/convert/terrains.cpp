#include "formats/convert/terrains.h"

#include <algorithm>
#include <map>

#include "fields/json.h"
#include "formats/convert/layer_cells.h"
#include "formats/convert/tile_shapes.h"

namespace ledge {
namespace {

bool isSeen(const MapLayer& layer) { return layer.visible && layer.opacity > 0; }

class TerrainMaker {
public:
    TerrainMaker(Conversion& conversion, const std::vector<DrawnLayer>& drawn)
        : conversion_(conversion), drawn_(drawn) {
        for (const MapLayer& layer : conversion.map.layers) gatherCells(layer);
        chooseDepths();
    }

    void add() {
        for (const MapLayer& layer : conversion_.map.layers)
            if (const auto cells = cells_.find(&layer); cells != cells_.end()) addLayer(layer, cells->second);
        for (const ClassifiedTiles& classified : conversion_.classification.tileLayers()) {
            const auto cells = cells_.find(classified.layer);
            addTileShapes(conversion_, classified,
                          cells == cells_.end() ? std::unordered_set<Cell>() : cells->second.colliding());
        }
    }

    std::vector<DrawnLayer> art() const {
        std::vector<DrawnLayer> art = drawn_;
        std::erase_if(art, [&](const DrawnLayer& each) { return depths_.contains(each.layer); });
        return art;
    }

private:
    void gatherCells(const MapLayer& layer) {
        if (!std::holds_alternative<TileGrid>(layer.content) || layer.staysArt || layer.parallax != Vec2{1, 1}) return;
        LayerCells cells(conversion_, layer);
        if (cells.fitsTerrain())
            cells_.emplace(&layer, std::move(cells));
        else if (std::ranges::count(drawn_, &layer, &DrawnLayer::layer) > 0)
            noteArt(layer, "it is too large for a terrain");
    }

    /// Art is drawn behind or in front of every terrain. So, going outward from the hero, all that comes after the
    /// first layer of art must be art too.
    void chooseDepths() {
        const auto front = std::ranges::find(drawn_, true, &DrawnLayer::inFront);
        chooseOutward(std::make_reverse_iterator(front), drawn_.rend(), TerrainLayer::behind);
        chooseOutward(front, drawn_.end(), TerrainLayer::front);

        bool isAboveGround = false;
        for (auto each = drawn_.begin(); each != front; ++each) {
            if (!depths_.contains(each->layer)) continue;
            const bool collides = !cells_.at(each->layer).colliding().empty();
            isAboveGround = isAboveGround || (collides && isSeen(*each->layer));
            if (collides || isAboveGround) depths_[each->layer] = TerrainLayer::ground;
        }
    }

    template <typename Iterator>
    void chooseOutward(Iterator each, const Iterator& end, TerrainLayer depth) {
        const MapLayer* firstArt = nullptr;
        for (; each != end; ++each) {
            const MapLayer& layer = *each->layer;
            const bool hasCells = cells_.contains(&layer);
            if (hasCells && firstArt && isSeen(layer)) {
                noteArt(layer, "it lies " + std::string(depth == TerrainLayer::front ? "over" : "behind") +
                                   " the art of layer " + inQuotes(firstArt->name));
            } else if (hasCells) {
                depths_[&layer] = depth;
                continue;
            }
            if (!firstArt && isSeen(layer)) firstArt = &layer;
        }
    }

    void addLayer(const MapLayer& layer, const LayerCells& cells) {
        std::string id = Phrase(layer.name).slug();
        if (id.empty()) id = "terrain";
        const auto depth = depths_.find(&layer);
        const bool isShown = depth != depths_.end();
        if (std::optional<Tilemap> tiles = isShown ? cells.withPictures() : std::nullopt)
            addTerrain(id, std::move(*tiles), depth->second,
                       {.color = layer.tint, .opacity = layer.visible ? layer.opacity : 0});
        const double opacity =
            conversion_.hasArt() ? 0 : 1;  // with no art at all, the built-in material shows the ground
        if (std::optional<Tilemap> bare = cells.withoutPictures(!isShown))
            addTerrain(id + "-collision", std::move(*bare), TerrainLayer::ground, {.opacity = opacity});
        if (std::optional<Tilemap> overhangs = cells.overhangs())
            addTerrain(id + "-overhangs", std::move(*overhangs), TerrainLayer::ground, {.opacity = opacity});
        if (cells.hasOddShapes())
            conversion_.assume("some tiles in " + inQuotes(layer.name) +
                               " collide as objects of their own, as a cell holds one shape within its edges");
    }

    void addTerrain(const std::string& id, Tilemap tilemap, TerrainLayer depth, Look look) {
        conversion_.add({.id = id, .shape = std::move(tilemap), .role = Terrain{depth}, .look = std::move(look)});
    }

    void noteArt(const MapLayer& layer, const std::string& why) {
        conversion_.assume("layer " + inQuotes(layer.name) + " stays art, which cannot be painted on, as " + why);
    }

    Conversion& conversion_;
    const std::vector<DrawnLayer>& drawn_;
    std::map<const MapLayer*, LayerCells> cells_;
    std::map<const MapLayer*, TerrainLayer> depths_;  // of the layers whose pictures go into a terrain
};

}  // namespace

std::vector<DrawnLayer> addTerrains(Conversion& conversion, const std::vector<DrawnLayer>& drawn) {
    TerrainMaker maker(conversion, drawn);
    maker.add();
    return maker.art();
}

}  // namespace ledge
