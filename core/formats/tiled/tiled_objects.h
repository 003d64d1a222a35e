#pragma once

#include <map>

#include "formats/tiled/tileset.h"

namespace ledge {

/// Reads the objects of a map, with what they inherit from their templates and tiles.
class TiledObjectReader {
public:
    TiledObjectReader(const GidTable& gids, TilesetCache& cache, MapFiles& files, const Map& map)
        : gids_(gids), cache_(cache), files_(files), map_(map) {}

    MapObject read(const MapNode& node, Vec2 offset);

private:
    struct Template {
        std::string file;
        Value document;
        GidTable gids;
    };

    const Template& templateOf(const MapNode& node);
    MapObject readPlain(const MapNode& node, const GidTable& gids, Vec2 offset) const;

    const GidTable& gids_;
    TilesetCache& cache_;
    MapFiles& files_;
    const Map& map_;
    std::map<std::string, Template> templates_;  // by the path as written
};

}  // namespace ledge
