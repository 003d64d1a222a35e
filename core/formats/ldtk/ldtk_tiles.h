#pragma once

#include <array>
#include <map>

#include "formats/map/map_files.h"

namespace ledge {

/// Turns the tiles of an LDtk project into tiles of the map, each when it is first used.
class LdtkTiles {
public:
    LdtkTiles(const MapNode& definitions, MapFiles& files, Map& map);

    /// The picture of an entity; 0 if its tileset has no image file.
    Cell cellOfPicture(const MapNode& tileRect);

    /// A layer's tiles as layers like `model`. LDtk can stack tiles in a cell, shift them and fade them, and a grid
    /// holds one to a cell, so it may take several.
    std::vector<MapLayer> layersOf(const MapNode& instance, const MapLayer& model);

private:
    Cell cellOf(int tilesetUid, const Rect& crop, Vec2 offset, int number);
    void describe(MapTile& tile, const MapNode& tileset) const;

    MapFiles& files_;
    Map& map_;
    std::map<int, MapNode> tilesets_;
    std::map<int, std::string> images_;
    std::map<std::pair<int, std::array<double, 6>>, Cell> cells_;
};

/// An empty grid of the size of a layer instance.
TileGrid emptyGridOf(const MapNode& instance, MapFiles& files);

}  // namespace ledge
