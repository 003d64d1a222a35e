#include "formats/tiled/tmx_terrain.h"

#include <algorithm>

#include "formats/tiled/round_trip.h"
#include "formats/tiled/terrain_marks.h"
#include "formats/tiled/tmx_elements.h"

namespace ledge {

TmxTerrainWriter::TmxTerrainWriter(const Level& level, TmxGrid& grid, TerrainTiles& tiles) : grid_(grid) {
    double ownCells = 0;
    for (const Object& object : level.objects) {
        const Tilemap* tilemap = object.tilemap();
        if (!tilemap || !grid.fits(*tilemap)) continue;
        Placed placed{&object, tiles.flatten(*tilemap), grid.spreadOf(tilemap->cell).value_or(Vec2{1, 1})};
        const CellRect& area = placed.flat.area;
        if (!area.isEmpty()) {
            const CellPlace beyond = area.first() - tilemap->cells.extent().first();
            const Vec2 first =
                cornerCellOf(*tilemap, grid.cell) + Vec2{beyond.column * placed.spread.x, beyond.row * placed.spread.y};
            placed.block = {first.x, first.y, area.columns * placed.spread.x, area.rows * placed.spread.y};
        }
        grid.isInfinite = grid.isInfinite || placed.block.left < 0 || placed.block.top < 0;
        grid.count = {std::max(grid.count.x, placed.block.right()), std::max(grid.count.y, placed.block.bottom())};
        ownCells += placed.block.width * placed.block.height;
        terrains_.push_back(std::move(placed));
    }
    // Each layer of a finite map is as large as the map, which is too much for many small terrains in a large level.
    constexpr double spareCells = 4e6;
    if (grid.count.x * grid.count.y * static_cast<double>(terrains_.size()) > ownCells + spareCells)
        grid.isInfinite = true;
}

void TmxTerrainWriter::addLayers(pugi::xml_node map, TerrainLayer depth, const std::vector<Cell>& gids) {
    for (const Placed& terrain : terrains_) {
        const Object& object = *terrain.object;
        if (std::get<Terrain>(object.role).layer != depth) continue;
        const Tilemap& tilemap = *object.tilemap();
        const Vec2 corner = cornerCellOf(tilemap, grid_.cell);
        pugi::xml_node layer = layers_[&object] = map.append_child("layer");
        setAttribute(layer, "name", object.id);
        setSize(layer, "", grid_.count);
        setPair(layer, "offset", tilemap.position - Vec2{corner.x * grid_.cell.x, corner.y * grid_.cell.y}, {});
        if (object.look.opacity == 0)
            setAttribute(layer, "visible", 0);
        else if (object.look.opacity != 1)
            setAttribute(layer, "opacity", object.look.opacity);
        if (!object.look.color.empty()) setAttribute(layer, "tintcolor", colorInTiled(object.look.color));
        const Member extent = extentMarkOf(tilemap.cells);
        addTmxProperty(layer, extent.key, "string", extent.value.text());

        pugi::xml_node data = layer.append_child("data");
        setAttribute(data, "encoding", "csv");
        if (!grid_.isInfinite) {
            data.text().set(csvOf(terrain, rectBetween({}, grid_.count), gids).c_str());
        } else if (!terrain.flat.cells.empty()) {
            const pugi::xml_node chunk = data.append_child("chunk");
            setAttribute(chunk, "x", terrain.block.left);
            setAttribute(chunk, "y", terrain.block.top);
            setSize(chunk, "", terrain.block.size());
            chunk.text().set(csvOf(terrain, terrain.block, gids).c_str());
        }
    }
}

pugi::xml_node TmxTerrainWriter::layerOf(const Object& object) const {
    const auto found = layers_.find(&object);
    return found == layers_.end() ? pugi::xml_node() : found->second;
}

/// `area` is in the map's cells.
std::string TmxTerrainWriter::csvOf(const Placed& terrain, const Rect& area, const std::vector<Cell>& gids) {
    const auto whole = [](double cells) { return static_cast<std::int64_t>(cells); };
    const std::int64_t across = whole(terrain.spread.x);
    const std::int64_t down = whole(terrain.spread.y);
    const Rect& block = terrain.block;
    std::string csv = "\n";
    for (auto y = whole(area.top - block.top); y < whole(area.bottom() - block.top); ++y) {
        const bool hasTiles = y >= 0 && y < whole(block.height) && y % down == down - 1;
        for (auto x = whole(area.left - block.left); x < whole(area.right() - block.left); ++x) {
            const bool isAnchor = hasTiles && x >= 0 && x < whole(block.width) && x % across == 0;
            const Cell cell = isAnchor ? terrain.flat.cells[y / down * terrain.flat.area.columns + x / across] : 0;
            csv += cell == 0 ? "0" : std::to_string(gids[(cell & cellTileMask) - 1] | (cell & ~cellTileMask));
            csv += ',';
        }
        csv += '\n';
    }
    csv.erase(csv.size() - 2, 1);  // the last comma
    return csv;
}

}  // namespace ledge
