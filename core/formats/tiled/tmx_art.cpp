#include "formats/tiled/tmx_art.h"

#include "fields/json.h"
#include "formats/tiled/round_trip.h"
#include "formats/tiled/tmx_elements.h"

namespace ledge {
namespace {

double rowsOf(const TileChunk& chunk) {
    return chunk.columns > 0 ? static_cast<double>(chunk.cells.size()) / chunk.columns : 0;
}

}  // namespace

TmxArtWriter::TmxArtWriter(pugi::xml_node map, const Art& art, const TmxGrid& grid, TmxTilesets& tilesets,
                           std::vector<std::string>& warnings)
    : map_(map), grid_(grid), warnings_(warnings) {
    setPair(map, "parallaxorigin", art.parallaxOrigin, {});
    if (!art.background.empty()) setAttribute(map, "backgroundcolor", art.background);
    std::vector<TmxTile> tiles;
    tiles.reserve(art.tiles.size());
    for (const Tile& tile : art.tiles) tiles.push_back({tile});
    gids_ = tilesets.add(tiles);
}

void TmxArtWriter::addLayer(const ArtLayer& layer) {
    const auto* grid = std::get_if<TileGrid>(&layer.content);
    if (grid && grid->chunks.empty()) return;
    if (grid && !grid_.spreadOf(grid->cellSize))
        return warnings_.push_back("layer " + inQuotes(layer.name) +
                                   " is left out, as its cells do not fit the map's grid");

    const pugi::xml_node element = map_.append_child(grid ? "layer" : "imagelayer");
    setAttribute(element, "name", layer.name);
    setPair(element, "offset", layer.offset, {});
    setPair(element, "parallax", layer.parallax, {1, 1});
    if (layer.opacity != 1) setAttribute(element, "opacity", layer.opacity);
    if (!layer.visible) setAttribute(element, "visible", 0);
    if (!layer.tint.empty()) setAttribute(element, "tintcolor", layer.tint);
    if (layer.inFront) addTmxProperty(element, "foreground", "bool", "true");
    if (grid) return addCells(element, *grid);

    const auto& backdrop = std::get<Backdrop>(layer.content);
    if (backdrop.repeatX) setAttribute(element, "repeatx", 1);
    if (backdrop.repeatY) setAttribute(element, "repeaty", 1);
    if (backdrop.scale != 1) {
        addTmxProperty(element, "imageScale", "float", toText(backdrop.scale));
        warnings_.push_back("layer " + inQuotes(layer.name) + " is not scaled in Tiled");
    }
    addImageElement(element, backdrop.image, backdrop.transparentColor);
}

/// A tile of a coarser layer goes in the bottom left of the cells that its own cell spans.
void TmxArtWriter::addCells(pugi::xml_node element, const TileGrid& grid) const {
    addTmxProperty(element, artProperty, "bool", "true");
    pugi::xml_node data = element.append_child("data");
    setAttribute(data, "encoding", "csv");
    if (grid_.isInfinite) setSize(element, "", grid_.count);
    const Vec2 spread = *grid_.spreadOf(grid.cellSize);
    const auto across = static_cast<std::size_t>(spread.x);
    const auto down = static_cast<std::size_t>(spread.y);
    for (const TileChunk& chunk : grid.chunks) {
        const pugi::xml_node holder = grid_.isInfinite ? data.append_child("chunk") : data;
        if (grid_.isInfinite) setAttribute(holder, "x", chunk.column * spread.x);
        if (grid_.isInfinite) setAttribute(holder, "y", chunk.row * spread.y);
        setSize(grid_.isInfinite ? holder : element, "", {chunk.columns * spread.x, rowsOf(chunk) * spread.y});

        std::string csv;
        const std::size_t columns = chunk.columns * across;
        for (std::size_t n = 0; n < chunk.cells.size() * across * down; ++n) {
            const std::size_t column = n % columns;
            const std::size_t row = n / columns;
            const bool isAnchor = column % across == 0 && row % down == down - 1;
            const Cell cell = isAnchor ? chunk.cells[row / down * chunk.columns + column / across] : 0;
            csv += n == 0 ? "\n" : column == 0 ? ",\n" : ",";
            csv += std::to_string(
                (cell & cellTileMask) == 0 ? 0 : gids_[(cell & cellTileMask) - 1] | (cell & ~cellTileMask));
        }
        holder.text().set((csv + '\n').c_str());
    }
}

}  // namespace ledge
