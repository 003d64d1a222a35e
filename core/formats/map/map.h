#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "geometry/polygon.h"
#include "geometry/rotation.h"
#include "level/art.h"
#include "tiles/cell_tile.h"

// A map as its editor saved it, in one form for every format, before anything is guessed about it.
// Coordinates are the map's pixels, and paths are relative to the map's folder.
namespace ledge {

enum class MapShape : std::uint8_t { rectangle, ellipse, point, polygon, polyline, picture, text };

/// A property that refers to another object.
struct MapLink {
    std::string property;
    std::string target;  // its id
};

struct MapObject {
    std::string id = {};  // empty in old maps
    std::string name = {};
    std::string type = {};
    Members properties = {};
    MapShape shape = MapShape::rectangle;
    Rect box = {};        // unturned; for a polygon or polyline, its bounds
    double angle = 0;     // degrees about the centre of the box
    Polygon points = {};  // of a polygon or polyline, already turned
    Cell picture = 0;     // one of `Map::tiles`
    std::string text = {};
    std::string color = {};
    double opacity = 1;  // 0 if it is hidden
    std::vector<MapLink> links = {};
    std::vector<Vec2> waypoints = {};  // for its centre, from properties that hold points
};

struct MapTile {
    Tile picture = {};  // no image for a value of an IntGrid
    std::string tileset = {};
    int number = 0;  // within its tileset
    std::string type = {};
    Members properties = {};
    std::vector<MapObject> shapes = {};  // what collides, from the top left of the crop
    std::string color = {};
    bool isAnimated = false;
    std::vector<TileFrame> frames = {};  // none if they are not all cut alike from the tile's own image
};

using MapObjects = std::vector<MapObject>;

/// Groups are flattened: a layer has their offset, opacity, tint, parallax and visibility folded in.
struct MapLayer {
    std::string name = {};
    std::vector<std::string> labels = {};  // its class, and the names and classes of its groups
    Members properties = {};
    std::variant<TileGrid, Backdrop, MapObjects> content = {};  // objects already lie at the offset
    Vec2 offset = {};
    Vec2 parallax = {1, 1};
    double opacity = 1;
    std::string tint = {};
    bool visible = true;
    bool pictureOnly = false;  // the format itself says that these tiles mean nothing
    bool staysArt = false;     // it is not for painting on, and never becomes a terrain
};

struct Map {
    std::string name = {};
    Vec2 tileSize = {};
    std::optional<Rect> bounds = {};  // none for an infinite map
    std::string background = {};
    Vec2 parallaxOrigin = {};
    Members properties = {};
    std::vector<MapTile> tiles = {};    // those in use
    std::vector<MapLayer> layers = {};  // back to front

    std::vector<std::filesystem::path> sources = {};  // the other files that it was read from
    std::vector<std::string> levelNames = {};         // of every level in its project
    std::set<std::string> missingImages = {};
    std::string unmeasuredImage = {};    // one of those whose size was needed
    std::set<std::string> leftOut = {};  // sentences about what this model cannot hold
};

/// The corners of its box as it lies, from the one that was at the top left.
inline Polygon cornersOfBox(const MapObject& object) {
    const Rotation turn = Rotation::ofDegrees(object.angle);
    Polygon corners = cornersOf(object.box);
    if (object.angle != 0)
        for (Vec2& corner : corners) corner = object.box.centre() + turn.apply(corner - object.box.centre());
    return corners;
}

inline const MapTile& tileOf(const Map& map, Cell cell) { return map.tiles[(cell & cellTileMask) - 1]; }

}  // namespace ledge
