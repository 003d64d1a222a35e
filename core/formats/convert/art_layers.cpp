#include "formats/convert/art_layers.h"

#include <algorithm>

#include "formats/map/map_node.h"

namespace ledge {
namespace {

/// Moves the pictures of the tiles that layers use into the art, and leaves out the tiles that have none.
class TileCollector {
public:
    TileCollector(const Map& map, Art& art) : map_(map), art_(art), cells_(map.tiles.size() + 1, unmet) {}

    TileGrid gather(TileGrid grid, const ClassifiedTiles* classified) {
        std::vector<bool> ignored(cells_.size());
        if (classified)
            for (const auto& [cell, group] : classified->groups) ignored[cell] = group->role == MapRole::ignore;
        for (TileChunk& chunk : grid.chunks) {
            for (Cell& cell : chunk.cells) {
                const Cell plain = cell & cellTileMask;
                const Cell drawn = plain == 0 || ignored[plain] ? 0 : cellInArt(plain);
                cell = drawn == 0 ? 0 : drawn | (cell & ~cellTileMask);
            }
        }
        std::erase_if(grid.chunks, [](const TileChunk& chunk) {
            return std::ranges::all_of(chunk.cells, [](Cell cell) { return cell == 0; });
        });
        return grid;
    }

private:
    static constexpr Cell unmet = ~Cell{0};

    Cell cellInArt(Cell plain) {
        if (cells_[plain] != unmet) return cells_[plain];
        const Tile& picture = tileOf(map_, plain).picture;
        if (picture.image.empty()) return cells_[plain] = 0;
        art_.tiles.push_back(picture);
        return cells_[plain] = static_cast<Cell>(art_.tiles.size());
    }

    const Map& map_;
    Art& art_;
    std::vector<Cell> cells_;  // by the cell in the map
};

Backdrop backdropOf(const MapLayer& layer) {
    Backdrop backdrop = std::get<Backdrop>(layer.content);
    const Value* scale = findMember(layer.properties, "imageScale");  // Tiled has no scale of its own
    if (scale && scale->isNumber())
        backdrop.scale = std::clamp(scale->number(), Backdrop::leastScale, Backdrop::mostScale);
    return backdrop;
}

bool drawsAnything(const Conversion& conversion, const MapLayer& layer) {
    const auto* grid = std::get_if<TileGrid>(&layer.content);
    if (!grid) return std::holds_alternative<Backdrop>(layer.content);
    const ClassifiedTiles* classified = conversion.classification.tilesOf(layer);
    const auto isShown = [&](Cell cell) { return isDrawn(conversion.map, classified, cell); };
    return std::ranges::any_of(grid->chunks,
                               [&](const TileChunk& chunk) { return std::ranges::any_of(chunk.cells, isShown); });
}

}  // namespace

bool isDrawn(const Map& map, const ClassifiedTiles* classified, Cell cell) {
    const Cell plain = cell & cellTileMask;
    return plain != 0 && !tileOf(map, plain).picture.image.empty() &&
           !(classified && classified->groups.at(plain)->role == MapRole::ignore);
}

std::vector<DrawnLayer> drawnLayersOf(const Conversion& conversion) {
    std::vector<DrawnLayer> drawn;
    for (const MapLayer& layer : conversion.map.layers)
        if (drawsAnything(conversion, layer))
            drawn.push_back({&layer, conversion.rules.words("front").matchesAny(traitsOf(layer).names)});
    // A layer can be in front of the hero only if all those above it are.
    for (std::size_t above = drawn.size(); above-- > 1;)
        if (!drawn[above].inFront) drawn[above - 1].inFront = false;
    return drawn;
}

Art artOf(const Conversion& conversion, const std::vector<DrawnLayer>& layers) {
    Art art{.background = conversion.map.background, .parallaxOrigin = conversion.map.parallaxOrigin};
    TileCollector collector(conversion.map, art);
    for (const DrawnLayer& each : layers) {
        const MapLayer& layer = *each.layer;
        ArtLayer drawn{layer.name,    {},         layer.offset,  layer.parallax,
                       layer.opacity, layer.tint, layer.visible, each.inFront};
        if (const auto* grid = std::get_if<TileGrid>(&layer.content))
            drawn.content = collector.gather(*grid, conversion.classification.tilesOf(layer));
        else
            drawn.content = backdropOf(layer);
        art.layers.push_back(std::move(drawn));
    }
    return art;
}

}  // namespace ledge
