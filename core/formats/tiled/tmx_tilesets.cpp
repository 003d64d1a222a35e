#include "formats/tiled/tmx_tilesets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "fields/json.h"
#include "formats/convert/outlines.h"
#include "formats/tiled/tmx_elements.h"
#include "geometry/function_ref.h"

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

/// Of the tiles and of their frames.
std::vector<Rect> cropsOf(const std::vector<const TmxTile*>& tiles) {
    std::vector<Rect> crops;
    for (const TmxTile* tile : tiles) {
        const Rect& crop = crops.emplace_back(tile->picture.crop);
        const Vec2 size = crop.size();
        for (const TileFrame& frame : tile->frames)
            crops.push_back({frame.position.x, frame.position.y, size.x, size.y});
    }
    return crops;
}

bool isDescribed(const TmxTile& tile) { return !tile.type.empty() || !tile.properties.empty(); }

void describeTile(pugi::xml_node element, const TmxTile& tile) {
    if (!tile.type.empty()) setAttribute(element, "type", tile.type);
    for (const Member& property : tile.properties)
        addTmxProperty(element, property.key, "string", property.value.text());
    if (tile.shape.empty()) return;
    const pugi::xml_node group = element.append_child("objectgroup");
    setAttribute(group, "draworder", "index");
    MapObject shape{.box = boundsOf(tile.shape)};
    if (!std::holds_alternative<Rect>(simplestShape(tile.shape))) {
        shape.shape = MapShape::polygon;
        shape.points = tile.shape;
    }
    addShapeElement(group, 1, shape);
}

void animateTile(pugi::xml_node element, const std::vector<TileFrame>& frames, FunctionRef<Cell(Vec2)> numberAt) {
    if (frames.empty()) return;
    pugi::xml_node animation = element.append_child("animation");
    for (const TileFrame& frame : frames) {
        const pugi::xml_node step = animation.append_child("frame");
        setAttribute(step, "tileid", std::to_string(numberAt(frame.position)));
        setAttribute(step, "duration", std::to_string(millisecondsOf(frame)));
    }
}

}  // namespace

bool liesOnSheetGrid(const std::vector<Rect>& crops) { return sheetGridOf(crops).has_value(); }

int millisecondsOf(const TileFrame& frame) {
    return static_cast<int>(std::clamp(std::round(frame.seconds * 1000), 1.0, 1e9));
}

TmxTilesets::TmxTilesets(pugi::xml_node map, Vec2 cellSize, Measure measure, std::vector<std::string>& warnings)
    : map_(map), cellSize_(cellSize), measure_(std::move(measure)), warnings_(warnings) {}

/// Tiles that differ only in where they are cut from their image share a tileset. A tileset describes each of its tiles
/// once, so a picture that plays in two ways is in two.
std::vector<Cell> TmxTilesets::add(const std::vector<TmxTile>& tiles) {
    using Likeness = std::tuple<std::string, std::string, std::array<double, 6>>;
    std::map<std::tuple<Likeness, double, double>, int> uses;
    std::map<std::pair<Likeness, int>, std::vector<const TmxTile*>> tilesets;
    for (const TmxTile& each : tiles) {
        const Tile& tile = each.picture;
        const Vec2 size = tile.size.value_or(tile.crop.size());
        const Likeness likeness{tile.image,
                                tile.transparentColor,
                                {tile.crop.width, tile.crop.height, tile.offset.x, tile.offset.y, size.x, size.y}};
        const int copy = isDescribed(each) ? uses[{likeness, tile.crop.left, tile.crop.top}]++ : 0;
        tilesets[{likeness, copy}].push_back(&each);
    }
    std::vector<Cell> gids(tiles.size());
    for (const auto& [key, members] : tilesets) {
        const std::string& image = members.front()->picture.image;
        const std::optional<Vec2> measured = measure_(image);
        if (!measured) warn("the image " + inQuotes(image) + " is missing, so its tiles may be numbered wrongly");
        Vec2 size = measured.value_or(Vec2{});
        for (const Rect& crop : cropsOf(members))
            size = {std::max(size.x, crop.right()), std::max(size.y, crop.bottom())};
        const std::vector<Cell> added = addTileset(members, {std::ceil(size.x), std::ceil(size.y)});
        for (std::size_t i = 0; i < members.size(); ++i) gids[members[i] - tiles.data()] = added[i];
    }
    return gids;
}

std::vector<Cell> TmxTilesets::addTileset(const std::vector<const TmxTile*>& tiles, Vec2 imageSize) {
    const Tile& model = tiles.front()->picture;
    pugi::xml_node tileset = map_.append_child("tileset");
    setAttribute(tileset, "firstgid", std::to_string(nextGid_));
    setAttribute(tileset, "name", std::filesystem::path(model.image).stem().string());
    setSize(tileset, "tile", {std::ceil(model.crop.width), std::ceil(model.crop.height)});
    if (model.offset != Vec2{}) setPair(tileset.append_child("tileoffset"), "", model.offset, {});
    if (model.size == cellSize_) setAttribute(tileset, "tilerendersize", "grid");
    if (model.size && model.size != cellSize_ && model.size != model.crop.size())
        warn("tiles from " + inQuotes(model.image) + " are not scaled in Tiled");

    std::vector<Cell> gids;
    const auto addTile = [&](Cell number) {
        const pugi::xml_node element = tileset.append_child("tile");
        setAttribute(element, "id", std::to_string(number));
        return element;
    };
    if (const std::optional<SheetGrid> sheet = sheetGridOf(cropsOf(tiles))) {
        const Vec2 pitch = model.crop.size() + Vec2{sheet->spacing, sheet->spacing};
        const double columns = std::floor((imageSize.x - sheet->margin + sheet->spacing) / pitch.x);
        const double count = columns * std::floor((imageSize.y - sheet->margin + sheet->spacing) / pitch.y);
        if (count <= mostTiles) {
            setAttribute(tileset, "spacing", sheet->spacing);
            setAttribute(tileset, "margin", sheet->margin);
            setAttribute(tileset, "tilecount", count);
            setAttribute(tileset, "columns", columns);
            setSize(addImageElement(tileset, model.image, model.transparentColor), "", imageSize);
            const auto numberAt = [&](Vec2 corner) {
                return static_cast<Cell>(std::floor(corner.y / pitch.y) * columns + std::floor(corner.x / pitch.x));
            };
            for (const TmxTile* tile : tiles) {
                const Cell number = numberAt(tile->picture.crop.topLeft());
                gids.push_back(nextGid_ + number);
                if (!isDescribed(*tile)) continue;
                const pugi::xml_node element = addTile(number);
                describeTile(element, *tile);
                animateTile(element, tile->frames, numberAt);
            }
            nextGid_ += static_cast<Cell>(count);
            return gids;
        }
    }
    warn("tiles from " + inQuotes(model.image) + " lie on no grid, and need Tiled 1.9 or newer");
    for (const TmxTile* tile : tiles) {
        const pugi::xml_node element = addTile(static_cast<Cell>(gids.size()));
        setPair(element, "", tile->picture.crop.topLeft(), {});
        setSize(element, "", tile->picture.crop.size());
        setSize(addImageElement(element, model.image, model.transparentColor), "", imageSize);
        describeTile(element, *tile);
        gids.push_back(nextGid_++);
    }
    return gids;
}

void TmxTilesets::warn(const std::string& warning) {
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

}  // namespace ledge
