#include "formats/tiled/tmx_grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "fields/limits.h"

namespace ledge {
namespace {

double commonLength(double a, double b) { return static_cast<double>(std::gcd(std::llround(a), std::llround(b))); }

/// The larger terrains come first, so that a small one cannot crowd them out.
void fitTerrains(TmxGrid& grid, const std::vector<const TileGrid*>& art, const Level& level) {
    std::vector<const Tilemap*> terrains;
    for (const Object& object : level.objects)
        if (object.tilemap()) terrains.push_back(object.tilemap());
    std::ranges::stable_sort(terrains, std::greater(),
                             [](const Tilemap* each) { return each->cells.extent().count(); });

    std::vector<const Tilemap*> fitted;
    for (const Tilemap* terrain : terrains) {
        if (terrain->cell.x < 1 || terrain->cell.y < 1) continue;
        const Vec2 start = art.empty() && fitted.empty() ? terrain->cell : grid.cell;
        const TmxGrid finer{{commonLength(start.x, terrain->cell.x), commonLength(start.y, terrain->cell.y)}};
        const auto stillFits = [&](const Tilemap* other) { return finer.fits(*other); };
        const auto losesArt = [&](const TileGrid* layer) {
            return grid.spreadOf(layer->cellSize) && !finer.spreadOf(layer->cellSize);
        };
        if (!finer.fits(*terrain)) continue;
        if (finer.cell != grid.cell && (!std::ranges::all_of(fitted, stillFits) || std::ranges::any_of(art, losesArt)))
            continue;
        grid.cell = finer.cell;
        fitted.push_back(terrain);
    }
}

}  // namespace

std::optional<Vec2> TmxGrid::spreadOf(Vec2 cellSize) const {
    constexpr double widestSpread = 16;
    const Vec2 spread{cellSize.x / cell.x, cellSize.y / cell.y};
    const auto isSmallAndWhole = [&](double n) { return n == std::floor(n) && n <= widestSpread; };
    return isSmallAndWhole(spread.x) && isSmallAndWhole(spread.y) ? std::optional(spread) : std::nullopt;
}

bool TmxGrid::fits(const Tilemap& tilemap) const {
    const std::optional<Vec2> spread = spreadOf(tilemap.cell);
    return spread && spread->x * spread->y * static_cast<double>(tilemap.cells.extent().count()) <=
                         static_cast<double>(limits::cells);
}

TmxGrid gridFor(const Level& level) {
    TmxGrid grid;
    std::vector<const TileGrid*> art;
    for (const ArtLayer& layer : level.settings.art->layers)
        if (const auto* tiles = std::get_if<TileGrid>(&layer.content)) art.push_back(tiles);
    if (!art.empty()) {
        const Vec2 finest =
            std::ranges::min(art, {}, [](const TileGrid* tiles) { return tiles->cellSize.x; })->cellSize;
        grid.cell = {std::ceil(finest.x), std::ceil(finest.y)};
    }
    fitTerrains(grid, art, level);

    const Rect& bounds = level.settings.bounds;
    grid.count = {std::max(std::ceil(bounds.right() / grid.cell.x), 1.0),
                  std::max(std::ceil(bounds.bottom() / grid.cell.y), 1.0)};
    grid.isInfinite = bounds.left < 0 || bounds.top < 0;
    for (const TileGrid* tiles : art)
        for (const TileChunk& chunk : tiles->chunks)
            grid.isInfinite = grid.isInfinite || tiles->chunks.size() > 1 || chunk.column != 0 || chunk.row != 0;
    return grid;
}

Vec2 cornerCellOf(const Tilemap& tilemap, Vec2 gridCell) {
    return {std::floor(tilemap.position.x / gridCell.x), std::floor(tilemap.position.y / gridCell.y)};
}

}  // namespace ledge
