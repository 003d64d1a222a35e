#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "fields/io.h"
#include "formats/tiled/tmx_tilesets.h"
#include "tiles/sheet_tile.h"
#include "tiles/tile_art.h"

namespace ledge {

/// The new sheets of an exported map, for the cells that are not simply one tile of an image. There is one for each
/// size of tile, and it lies beside the map.
class ComposedSheets {
public:
    ComposedSheets(std::filesystem::path mapFile, const Io& io) : mapFile_(std::move(mapFile)), io_(io) {}
    ComposedSheets(const ComposedSheets&) = delete;
    ComposedSheets& operator=(const ComposedSheets&) = delete;
    /// Puts back what `write` replaced, unless the new sheets were kept.
    ~ComposedSheets();

    /// Returns the picture and the frames of a tile that shows those pieces. `box` is in whole px from the top left of
    /// their cell.
    TmxTile add(const std::vector<TilePiece>& pieces, const Rect& box, Vec2 cellSize);

    /// In px; none for an image that is not one of these sheets.
    std::optional<Vec2> sizeOf(const std::string& image) const;
    std::vector<std::filesystem::path> files() const;

    void write();
    void keep() { replaced_.clear(); }

private:
    using Sheet = std::vector<SheetTile>;

    std::filesystem::path mapFile_;
    const Io& io_;
    std::map<std::string, Sheet> sheets_;                                   // by the name of its file
    std::map<std::filesystem::path, std::optional<std::string>> replaced_;  // none where there was no file
};

}  // namespace ledge
