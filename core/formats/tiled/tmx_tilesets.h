#pragma once

#include <functional>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "formats/map/map.h"

namespace ledge {

struct TmxTile {
    Tile picture;
    std::string type = {};               // its class
    Polygon shape = {};                  // what collides, in px from the top left of the crop
    std::vector<TileFrame> frames = {};  // only of a tile whose crops `liesOnSheetGrid`
    Members properties = {};             // texts
};

/// Whether one margin and spacing put every crop, all of one size, on the grid of a sheet.
bool liesOnSheetGrid(const std::vector<Rect>& crops);

/// How long the frame shows in Tiled.
int millisecondsOf(const TileFrame& frame);

/// Writes the tilesets of a TMX map.
class TmxTilesets {
public:
    /// Gives the size in px of an image that a tile names; none if it is missing.
    using Measure = std::function<std::optional<Vec2>(const std::string& image)>;

    TmxTilesets(pugi::xml_node map, Vec2 cellSize, Measure measure, std::vector<std::string>& warnings);

    /// Returns the global id of each.
    std::vector<Cell> add(const std::vector<TmxTile>& tiles);

private:
    std::vector<Cell> addTileset(const std::vector<const TmxTile*>& tiles, Vec2 imageSize);
    void warn(const std::string& warning);

    pugi::xml_node map_;
    Vec2 cellSize_;
    Measure measure_;
    std::vector<std::string>& warnings_;
    Cell nextGid_ = 1;
};

}  // namespace ledge
