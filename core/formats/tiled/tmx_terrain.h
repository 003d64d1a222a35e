#pragma once

#include <map>
#include <pugixml.hpp>

#include "formats/tiled/terrain_tiles.h"
#include "formats/tiled/tmx_grid.h"

namespace ledge {

/// Writes a level's terrains into a TMX map, each as a tile layer.
class TmxTerrainWriter {
public:
    /// Grows the grid to hold them, or makes it infinite. Leaves out those that do not fit its cells.
    TmxTerrainWriter(const Level& level, TmxGrid& grid, TerrainTiles& tiles);

    /// Adds those that are drawn at that depth. `gids` are those of the `TerrainTiles`.
    void addLayers(pugi::xml_node map, TerrainLayer depth, const std::vector<Cell>& gids);

    /// Null for an object that has no layer.
    pugi::xml_node layerOf(const Object& object) const;

private:
    struct Placed {
        const Object* object = nullptr;
        FlatTerrain flat = {};
        Vec2 spread = {};
        Rect block = {};  // the map's cells that `flat` spans
    };

    static std::string csvOf(const Placed& terrain, const Rect& area, const std::vector<Cell>& gids);

    const TmxGrid& grid_;
    std::vector<Placed> terrains_;
    std::map<const Object*, pugi::xml_node> layers_;
};

}  // namespace ledge
