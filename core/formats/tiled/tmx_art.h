#pragma once

#include <filesystem>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "fields/io.h"
#include "level/level.h"

namespace ledge {

/// These set an attribute, the number in digits that read back exactly.
void setAttribute(pugi::xml_node element, const char* name, double number);
void setAttribute(pugi::xml_node element, const char* name, const std::string& text);

/// Adds a custom property of that Tiled type.
void addTmxProperty(pugi::xml_node owner, const std::string& name, const char* type, const std::string& value);

/// Writes a level's art into a TMX map that lies in `folder`.
class TmxArtWriter {
public:
    /// Gives the map its grid, its size and its tilesets.
    TmxArtWriter(pugi::xml_node map, const LevelSettings& settings, const std::filesystem::path& folder, const Io& io);

    void addLayer(const ArtLayer& layer);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    void chooseGrid(const Rect& bounds);
    void addTilesets(const std::filesystem::path& folder, const Io& io);
    void addTileset(const std::vector<std::size_t>& tiles, Vec2 imageSize);
    void addCells(pugi::xml_node element, const TileGrid& grid) const;
    std::optional<Vec2> spreadOf(const TileGrid& grid) const;

    pugi::xml_node map_;
    const Art& art_;
    Vec2 cellSize_{32, 32};
    Vec2 cellCount_;
    bool isInfinite_ = false;
    std::vector<Cell> gids_;  // by the position in `Art::tiles`
    Cell nextGid_ = 1;
    std::vector<std::string> warnings_;
};

}  // namespace ledge
