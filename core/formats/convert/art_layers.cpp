#include "formats/convert/art_layers.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

/// Moves the pictures of the tiles that layers use into the art, and leaves out the tiles that have none.
class TileGatherer {
public:
    TileGatherer(const Map& map, Art& art) : map_(map), art_(art), cells_(map.tiles.size() + 1, unmet) {}

    TileGrid gather(TileGrid grid, const JudgedTiles* judged) {
        std::vector<bool> ignored(cells_.size());
        if (judged)
            for (const auto& [cell, ruling] : judged->rulings) ignored[cell] = ruling->role == Role::ignore;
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

const JudgedTiles* judgedTilesOf(const Draft& draft, const MapLayer& layer) {
    const auto found = std::ranges::find(draft.rulings.tileLayers(), &layer, &JudgedTiles::layer);
    return found == draft.rulings.tileLayers().end() ? nullptr : &*found;
}

}  // namespace

Art artOf(const Draft& draft) {
    Art art{.background = draft.map.background, .parallaxOrigin = draft.map.parallaxOrigin};
    TileGatherer gatherer(draft.map, art);
    for (const MapLayer& layer : draft.map.layers) {
        if (std::holds_alternative<MapObjects>(layer.content)) continue;
        ArtLayer drawn{layer.name, {}, layer.offset, layer.parallax, layer.opacity, layer.tint, layer.visible};
        drawn.inFront = draft.rules.words("front").matchesAny(traitsOf(layer).names);
        if (const auto* grid = std::get_if<TileGrid>(&layer.content)) {
            drawn.content = gatherer.gather(*grid, judgedTilesOf(draft, layer));
            if (std::get<TileGrid>(drawn.content).chunks.empty()) continue;
        } else {
            drawn.content = std::get<Backdrop>(layer.content);
        }
        art.layers.push_back(std::move(drawn));
    }
    // A layer can be in front of the hero only if all those above it are.
    for (std::size_t above = art.layers.size(); above-- > 1;)
        if (!art.layers[above].inFront) art.layers[above - 1].inFront = false;
    return art;
}

Rect boundsOf(const Map& map) {
    if (map.bounds) return *map.bounds;
    std::optional<Rect> all;
    const auto cover = [&](const Rect& rect) { all = all ? united(*all, rect) : rect; };
    for (const MapLayer& layer : map.layers) {
        if (const auto* objects = std::get_if<MapObjects>(&layer.content))
            for (const MapObject& object : *objects) cover(grown(object.box, map.tileSize.y));
        const auto* grid = std::get_if<TileGrid>(&layer.content);
        if (!grid) continue;
        const Vec2 cell = grid->cellSize;
        for (const TileChunk& chunk : grid->chunks) {
            const auto rows = static_cast<int>(chunk.cells.size() / chunk.columns);
            cover(translated({chunk.column * cell.x, chunk.row * cell.y, chunk.columns * cell.x, rows * cell.y},
                             layer.offset));
        }
    }
    const Rect rough = all.value_or(LevelSettings{}.bounds);
    return rectBetween({std::floor(rough.left), std::floor(rough.top)},
                       {std::ceil(rough.right()), std::ceil(rough.bottom())});
}

}  // namespace ledge
