#include "formats/ldtk/ldtk_tiles.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

TileChunk& onlyChunkOf(MapLayer& layer) { return std::get<TileGrid>(layer.content).chunks.front(); }

Cell ldtkFlipsOf(const MapNode& tile) {
    const int bits = tile.whole("f");
    return ((bits & 1) != 0 ? cellFlipX : 0) | ((bits & 2) != 0 ? cellFlipY : 0);
}

}  // namespace

TileGrid emptyGridOf(const MapNode& instance, MapFiles& files) {
    const double size = instance.atLeast("__gridSize", 1);
    const int columns = instance.atLeast("__cWid", 1);
    const int rows = instance.atLeast("__cHei", 1);
    files.countCells(instance, static_cast<double>(columns) * rows);
    TileGrid grid{.cellSize = {size, size}};
    grid.chunks.push_back({.columns = columns, .cells = std::vector<Cell>(static_cast<std::size_t>(columns) * rows)});
    return grid;
}

LdtkTiles::LdtkTiles(const MapNode& definitions, MapFiles& files, Map& map) : files_(files), map_(map) {
    for (const MapNode& tileset : definitions.list("tilesets")) tilesets_.emplace(tileset.whole("uid"), tileset);
}

Cell LdtkTiles::cellOfPicture(const MapNode& tileRect) {
    const Rect crop{tileRect.number("x"), tileRect.number("y"), tileRect.number("w"), tileRect.number("h")};
    return crop.width > 0 && crop.height > 0 ? cellOf(tileRect.whole("tilesetUid", -1), crop, {}, -1) : 0;
}

Cell LdtkTiles::cellOf(int tilesetUid, const Rect& crop, Vec2 offset, int number) {
    const auto found = tilesets_.find(tilesetUid);
    if (found == tilesets_.end()) return 0;
    const MapNode& tileset = found->second;
    if (tileset.text("relPath").empty()) {
        map_.leftOut.insert("the pictures from tileset \"" + tileset.text("identifier") +
                            "\", which has no image file");
        return 0;
    }
    Cell& cell = cells_[{tilesetUid, {crop.left, crop.top, crop.width, crop.height, offset.x, offset.y}}];
    if (cell != 0) return cell;

    std::string& image = images_[tilesetUid];
    if (image.empty()) image = files_.image(tileset, tileset.text("relPath")).path;
    MapTile tile{.picture = {image, crop, offset}, .tileset = tileset.text("identifier"), .number = number};
    describe(tile, tileset);
    map_.tiles.push_back(std::move(tile));
    return cell = static_cast<Cell>(map_.tiles.size());
}

/// The enum values that tag a tile become flags on it.
void LdtkTiles::describe(MapTile& tile, const MapNode& tileset) const {
    for (const MapNode& tag : tileset.list("enumTags")) {
        const Value& numbers = tag["tileIds"].value();
        if (numbers.isList() && std::ranges::count(numbers.items(), Value(tile.number)) > 0)
            setMember(tile.properties, tag.text("enumValueId"), true);
    }
}

std::vector<MapLayer> LdtkTiles::layersOf(const MapNode& instance, const MapLayer& model) {
    std::vector<MapNode> tiles = instance.list("autoLayerTiles");
    for (const MapNode& tile : instance.list("gridTiles")) tiles.push_back(tile);
    const int tilesetUid = instance.whole("__tilesetDefUid", -1);
    if (tiles.empty() || !tilesets_.contains(tilesetUid)) return {};

    const double cellSize = instance.atLeast("__gridSize", 1);
    const double tileSize = tilesets_.at(tilesetUid).atLeast("tileGridSize", 1);
    const int columns = instance.atLeast("__cWid", 1);
    const int rows = instance.atLeast("__cHei", 1);
    const auto nearestCell = [&](double px, int count) {
        return std::clamp(std::floor(px / cellSize), 0.0, count - 1.0);
    };

    std::vector<MapLayer> stack;
    std::map<std::size_t, std::size_t> heights;  // by cell, the lowest layer that is above all its tiles
    for (const MapNode& tile : tiles) {
        const Vec2 at = tile.point("px");
        const Vec2 source = tile.point("src");
        const Vec2 place{nearestCell(at.x, columns), nearestCell(at.y, rows)};
        const Vec2 offset = at - place * cellSize + Vec2{0, tileSize - cellSize};
        const Cell cell = cellOf(tilesetUid, {source.x, source.y, tileSize, tileSize}, offset, tile.whole("t", -1));
        if (cell == 0) return {};

        const auto index = static_cast<std::size_t>(place.y * columns + place.x);
        const double opacity = model.opacity * std::clamp(tile.number("a", 1), 0.0, 1.0);
        std::size_t& height = heights[index];
        while (height < stack.size() && stack[height].opacity != opacity) ++height;
        if (height == stack.size()) {
            stack.push_back(model);
            stack.back().opacity = opacity;
            stack.back().content = emptyGridOf(instance, files_);
        }
        onlyChunkOf(stack[height++]).cells[index] = cell | ldtkFlipsOf(tile);
    }
    return stack;
}

}  // namespace ledge
