#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "formats/map/map_files.h"

namespace ledge {

/// A Tiled tileset. Each of its tiles joins the map when first used.
class Tileset {
public:
    Tileset(Value document, std::string file, MapFiles& files, Map& map);
    Tileset(const Tileset&) = delete;
    Tileset& operator=(const Tileset&) = delete;

    Cell cellOf(int number);
    /// The point of a tile object's box that its position gives, as shares of its size.
    Vec2 objectAnchor() const;
    /// Whether a tile keeps its proportions when it is drawn at another size.
    bool keepsAspect() const { return root_.text("fillmode") == "preserve-aspect-fit"; }

private:
    MapTile makeTile(int number);
    std::vector<TileFrame> framesOf(const MapNode& tile, const Tile& picture);
    Tile cutFromSheet(int number);
    Rect cropInSheet(int number) const;
    Tile takeFromCollection(const MapNode& tile);
    void fitToGrid(Tile& picture) const;
    MapImage imageOf(const MapNode& owner);

    Value document_;
    std::string file_;
    MapNode root_;
    MapFiles& files_;
    Map& map_;
    std::optional<MapImage> sheet_;
    std::map<int, MapNode> described_;
    std::unordered_map<int, Cell> cells_;
};

/// The tilesets of a map and of its templates, each read once.
class TilesetCache {
public:
    TilesetCache(MapFiles& files, Map& map) : files_(files), map_(map) {}

    /// The tileset that a map or template embeds or refers to.
    Tileset& open(const MapNode& entry);

private:
    MapFiles& files_;
    Map& map_;
    std::deque<Tileset> tilesets_;
    std::map<std::filesystem::path, Tileset*> byFile_;
};

/// What the global tile ids of one file mean.
class GidTable {
public:
    void add(const MapNode& entry, TilesetCache& cache);

    /// These fail at `place` for an id that no tileset has.
    Tileset& tilesetOf(Cell gid, const MapNode& place) const { return *entryOf(gid, place).second; }
    Cell cellOf(Cell gid, const MapNode& place) const;
    /// Turns each global id into a cell.
    void translate(std::vector<Cell>& gids, const MapNode& place);

private:
    const std::pair<const Cell, Tileset*>& entryOf(Cell gid, const MapNode& place) const;

    std::map<Cell, Tileset*> byFirstGid_;
    std::vector<Cell> known_;  // by global id; 0 until it is met
};

/// The largest box of those proportions in the middle of `room`.
Rect fittedInto(const Rect& room, Vec2 proportions);

}  // namespace ledge
