#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

#include "formats/tiled/tmx_grid.h"
#include "formats/tiled/tmx_tilesets.h"

namespace ledge {

/// Writes a level's art into a TMX map.
class TmxArtWriter {
public:
    /// Adds the art's tilesets.
    TmxArtWriter(pugi::xml_node map, const Art& art, const TmxGrid& grid, TmxTilesets& tilesets,
                 std::vector<std::string>& warnings);

    void addLayer(const ArtLayer& layer);

private:
    void addCells(pugi::xml_node element, const TileGrid& grid) const;

    pugi::xml_node map_;
    TmxGrid grid_;
    std::vector<std::string>& warnings_;
    std::vector<Cell> gids_;  // by the position in `Art::tiles`
};

}  // namespace ledge
