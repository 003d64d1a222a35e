#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "formats/tiled/composed_sheets.h"
#include "level/level.h"

namespace ledge {

/// A terrain as the cells of a tile layer.
struct FlatTerrain {
    CellRect area = {};            // its extent, and any art that lies outside that
    std::vector<Cell> cells = {};  // row by row: 0, or 1 + a position in `TerrainTiles::tiles` with a cell's flips
};

/// Makes one Tiled tile for each way in which the cells of a level's terrains look and play.
class TerrainTiles {
public:
    /// The level's paths are relative to `folder`.
    TerrainTiles(const Level& level, const std::filesystem::path& folder, ComposedSheets& sheets, const Io& io);

    FlatTerrain flatten(const Tilemap& tilemap);

    const std::vector<TmxTile>& tiles() const { return tiles_; }
    /// About the materials and images of the composed tiles.
    std::vector<std::string> warnings() const;

private:
    Cell cellFor(const Tilemap& tilemap, CellValue value, const std::vector<TilePiece>& pieces);
    bool isPlainTile(const CellKind& kind, const std::vector<TilePiece>& pieces) const;

    MaterialLibrary materials_;
    ComposedSheets& sheets_;
    const Io& io_;
    std::set<std::string> offGrid_;             // the images whose tiles Tiled could not cut out
    std::map<std::string, Vec2> composedFrom_;  // images, with the size that their material expects, or zero
    std::vector<TmxTile> tiles_;
    std::unordered_map<std::string, Cell> numbers_;  // by all that tells a tile from the others
};

}  // namespace ledge
