#include "formats/tiled/tmx_art.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/tiled/round_trip.h"

namespace ledge {
namespace {

constexpr int widestSpacing = 32;      // px between the tiles of a sheet
constexpr double mostTiles = 1 << 20;  // in a sheet

struct SheetGrid {
    double margin = 0;
    double spacing = 0;
};

/// A margin and spacing that put every crop on the grid of a sheet.
std::optional<SheetGrid> sheetGridOf(const std::vector<Rect>& crops) {
    const Rect& first = crops.front();
    if (first.width != std::floor(first.width) || first.height != std::floor(first.height)) return std::nullopt;
    for (int spacing = 0; spacing <= widestSpacing; ++spacing) {
        const double margin = std::floor(std::fmod(first.left, first.width + spacing));
        const auto isOnGrid = [&](const Rect& crop) {
            return std::fmod(crop.left, crop.width + spacing) == margin &&
                   std::fmod(crop.top, crop.height + spacing) == margin;
        };
        if (margin >= 0 && std::ranges::all_of(crops, isOnGrid)) return SheetGrid{margin, static_cast<double>(spacing)};
    }
    return std::nullopt;
}

void setPair(pugi::xml_node element, const std::string& prefix, Vec2 pair, Vec2 usual) {
    if (pair == usual) return;
    setAttribute(element, (prefix + 'x').c_str(), pair.x);
    setAttribute(element, (prefix + 'y').c_str(), pair.y);
}

void setSize(pugi::xml_node element, const std::string& prefix, Vec2 size) {
    setAttribute(element, (prefix + "width").c_str(), size.x);
    setAttribute(element, (prefix + "height").c_str(), size.y);
}

pugi::xml_node addImageElement(pugi::xml_node owner, const std::string& source, const std::string& transparentColor) {
    const pugi::xml_node image = owner.append_child("image");
    setAttribute(image, "source", source);
    if (!transparentColor.empty()) setAttribute(image, "trans", transparentColor.substr(1));
    return image;
}

double rowsOf(const TileChunk& chunk) {
    return chunk.columns > 0 ? static_cast<double>(chunk.cells.size()) / chunk.columns : 0;
}

}  // namespace

void setAttribute(pugi::xml_node element, const char* name, double number) {
    setAttribute(element, name, toText(number));
}

void setAttribute(pugi::xml_node element, const char* name, const std::string& text) {
    element.append_attribute(name).set_value(xmlSafe(text).c_str());
}

void addTmxProperty(pugi::xml_node owner, const std::string& name, const char* type, const std::string& value) {
    pugi::xml_node properties = owner.child("properties");
    if (!properties) properties = owner.prepend_child("properties");
    const pugi::xml_node property = properties.append_child("property");
    setAttribute(property, "name", name);
    if (type != std::string_view("string")) setAttribute(property, "type", type);
    setAttribute(property, "value", value);
}

TmxArtWriter::TmxArtWriter(pugi::xml_node map, const LevelSettings& settings, const std::filesystem::path& folder,
                           const Io& io)
    : map_(map), art_(*settings.art), gids_(art_.tiles.size()) {
    chooseGrid(settings.bounds);
    setSize(map, "", cellCount_);
    setSize(map, "tile", cellSize_);
    setAttribute(map, "infinite", isInfinite_ ? 1 : 0);
    setPair(map, "parallaxorigin", art_.parallaxOrigin, {});
    if (!art_.background.empty()) setAttribute(map, "backgroundcolor", art_.background);
    addTilesets(folder, io);
}

/// A map has one grid: the finest. It is finite if each layer is one block at its corner.
void TmxArtWriter::chooseGrid(const Rect& bounds) {
    std::vector<const TileGrid*> grids;
    for (const ArtLayer& layer : art_.layers)
        if (const auto* grid = std::get_if<TileGrid>(&layer.content)) grids.push_back(grid);
    if (!grids.empty()) {
        const Vec2 finest =
            std::ranges::min(grids, {}, [](const TileGrid* grid) { return grid->cellSize.x; })->cellSize;
        cellSize_ = {std::ceil(finest.x), std::ceil(finest.y)};
    }
    cellCount_ = {std::max(std::ceil(bounds.right() / cellSize_.x), 1.0),
                  std::max(std::ceil(bounds.bottom() / cellSize_.y), 1.0)};
    isInfinite_ = bounds.left < 0 || bounds.top < 0;
    for (const TileGrid* grid : grids)
        for (const TileChunk& chunk : grid->chunks)
            isInfinite_ = isInfinite_ || grid->chunks.size() > 1 || chunk.column != 0 || chunk.row != 0;
}

/// Tiles that differ only in where they are cut from their image share a tileset.
void TmxArtWriter::addTilesets(const std::filesystem::path& folder, const Io& io) {
    std::map<std::tuple<std::string, std::string, std::array<double, 6>>, std::vector<std::size_t>> alike;
    for (std::size_t n = 0; n < art_.tiles.size(); ++n) {
        const Tile& tile = art_.tiles[n];
        const Vec2 size = tile.size.value_or(tile.crop.size());
        alike[{tile.image,
               tile.transparentColor,
               {tile.crop.width, tile.crop.height, tile.offset.x, tile.offset.y, size.x, size.y}}]
            .push_back(n);
    }
    for (const auto& [key, tiles] : alike) {
        const std::string& image = std::get<0>(key);
        const std::optional<Vec2> measured = io.measureImage(resolvePath(folder, image));
        if (!measured)
            warnings_.push_back("the image " + inQuotes(image) + " is missing, so its tiles may be numbered wrongly");
        Vec2 size = measured.value_or(Vec2{});
        for (const std::size_t n : tiles)
            size = {std::max(size.x, art_.tiles[n].crop.right()), std::max(size.y, art_.tiles[n].crop.bottom())};
        addTileset(tiles, {std::ceil(size.x), std::ceil(size.y)});
    }
}

void TmxArtWriter::addTileset(const std::vector<std::size_t>& tiles, Vec2 imageSize) {
    const Tile& model = art_.tiles[tiles.front()];
    std::vector<Rect> crops;
    crops.reserve(tiles.size());
    for (const std::size_t n : tiles) crops.push_back(art_.tiles[n].crop);

    pugi::xml_node tileset = map_.append_child("tileset");
    setAttribute(tileset, "firstgid", std::to_string(nextGid_));
    setAttribute(tileset, "name", std::filesystem::path(model.image).stem().string());
    setSize(tileset, "tile", {std::ceil(model.crop.width), std::ceil(model.crop.height)});
    if (model.offset != Vec2{}) setPair(tileset.append_child("tileoffset"), "", model.offset, {});
    if (model.size == cellSize_) setAttribute(tileset, "tilerendersize", "grid");
    if (model.size && model.size != cellSize_ && model.size != model.crop.size())
        warnings_.push_back("tiles from " + inQuotes(model.image) + " are not scaled in Tiled");

    if (const std::optional<SheetGrid> sheet = sheetGridOf(crops)) {
        const Vec2 pitch = model.crop.size() + Vec2{sheet->spacing, sheet->spacing};
        const double columns = std::floor((imageSize.x - sheet->margin + sheet->spacing) / pitch.x);
        const double count = columns * std::floor((imageSize.y - sheet->margin + sheet->spacing) / pitch.y);
        if (count <= mostTiles) {
            setAttribute(tileset, "spacing", sheet->spacing);
            setAttribute(tileset, "margin", sheet->margin);
            setAttribute(tileset, "tilecount", count);
            setAttribute(tileset, "columns", columns);
            setSize(addImageElement(tileset, model.image, model.transparentColor), "", imageSize);
            for (std::size_t i = 0; i < tiles.size(); ++i)
                gids_[tiles[i]] = nextGid_ + static_cast<Cell>(std::floor(crops[i].top / pitch.y) * columns +
                                                               std::floor(crops[i].left / pitch.x));
            nextGid_ += static_cast<Cell>(count);
            return;
        }
    }
    warnings_.push_back("tiles from " + inQuotes(model.image) + " lie on no grid, and need Tiled 1.9 or newer");
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const pugi::xml_node tile = tileset.append_child("tile");
        setAttribute(tile, "id", std::to_string(i));
        setPair(tile, "", crops[i].topLeft(), {});
        setSize(tile, "", crops[i].size());
        setSize(addImageElement(tile, model.image, model.transparentColor), "", imageSize);
        gids_[tiles[i]] = nextGid_++;
    }
}

/// How many of the map's cells one of the layer's spans; none unless that is a small whole number.
std::optional<Vec2> TmxArtWriter::spreadOf(const TileGrid& grid) const {
    constexpr double widestSpread = 16;
    const Vec2 spread{grid.cellSize.x / cellSize_.x, grid.cellSize.y / cellSize_.y};
    const auto fits = [&](double n) { return n == std::floor(n) && n <= widestSpread; };
    return fits(spread.x) && fits(spread.y) ? std::optional(spread) : std::nullopt;
}

void TmxArtWriter::addLayer(const ArtLayer& layer) {
    const auto* grid = std::get_if<TileGrid>(&layer.content);
    if (grid && grid->chunks.empty()) return;
    if (grid && !spreadOf(*grid))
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
    if (isInfinite_) setSize(element, "", cellCount_);
    const Vec2 spread = *spreadOf(grid);
    const auto across = static_cast<std::size_t>(spread.x);
    const auto down = static_cast<std::size_t>(spread.y);
    for (const TileChunk& chunk : grid.chunks) {
        const pugi::xml_node holder = isInfinite_ ? data.append_child("chunk") : data;
        if (isInfinite_) setAttribute(holder, "x", chunk.column * spread.x);
        if (isInfinite_) setAttribute(holder, "y", chunk.row * spread.y);
        setSize(isInfinite_ ? holder : element, "", {chunk.columns * spread.x, rowsOf(chunk) * spread.y});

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
