#pragma once

#include <map>
#include <unordered_set>

#include "formats/convert/conversion.h"
#include "tiles/tilemap.h"

namespace ledge {

/// A tile layer, as the cells of terrains. A cell's place is the one that it has in the layer.
class LayerCells {
public:
    LayerCells(const Conversion& conversion, const MapLayer& layer);

    /// Whether one terrain has room for its cells and for their kinds.
    bool fitsTerrain() const { return fits_; }
    /// The cells whose collision a terrain holds. Any other that is not art needs objects of its own.
    const std::unordered_set<Cell>& colliding() const { return colliding_; }
    /// Whether some solid, hazard or ladder is not among those.
    bool hasOddShapes() const { return hasOddShapes_; }

    /// The tiles that have a picture, with their collision. None if there are none.
    std::optional<Tilemap> withPictures() const;
    /// The collision of the tiles that have no picture or, with `ofAll`, of all. None if there is none.
    std::optional<Tilemap> withoutPictures(bool ofAll) const;
    /// The collision of the tiles whose box reaches into other cells, cut at the cells' edges. None if there is none.
    std::optional<Tilemap> overhangs() const { return tilemapOf(overhangs_); }

private:
    /// What a tile makes of its own cell, or of one nearby.
    struct Part {
        CellKind kind;
        CellPlace away = {};
    };
    using Parts = std::map<Cell, std::vector<Part>>;

    CellKind kindOf(Cell cell);
    static std::vector<Part> cutIntoCells(const Rect& shares, const CellKind& model);
    void dropClashingOverhangs();
    CellRect areaOf(const Parts& parts) const;
    std::optional<Tilemap> tilemapOf(const Parts& parts) const;

    const Conversion& conversion_;
    const MapLayer& layer_;
    const TileGrid& grid_;
    const ClassifiedTiles* classified_;
    CellRect area_;
    bool fits_ = false;
    std::map<Cell, CellKind> kinds_;
    Parts overhangs_;
    std::unordered_set<Cell> colliding_;
    bool hasOddShapes_ = false;
};

}  // namespace ledge
