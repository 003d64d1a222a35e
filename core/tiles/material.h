#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/polygon.h"
#include "tiles/cell_tile.h"

namespace ledge {

/// A set of a cell's eight neighbours, as the bits in `toward`.
using Neighbours = std::uint8_t;

namespace toward {
constexpr Neighbours n = 1, ne = 2, e = 4, se = 8, s = 16, sw = 32, w = 64, nw = 128;
constexpr Neighbours sides = n | e | s | w, corners = ne | se | sw | nw, all = sides | corners;
}  // namespace toward

/// What a tile is for. A low slope lies in the lower half of its cell, and a high one ends at the top.
enum class TileUse : std::uint8_t {
    ground,
    corners,  // drawn where four cells meet, so a quarter of it lies in each
    up,
    down,
    upLow,
    upHigh,
    downHigh,
    downLow,
    underUp,
    underDown,
    underUpLow,
    underUpHigh,
    underDownHigh,
    underDownLow,
    ceilingUp,
    ceilingDown,
    oneWayLeft,
    oneWayMiddle,
    oneWayRight,
    oneWaySingle,
    spikes,  // pointing up
    ladder,
    ladderTop,
    ladderBottom
};

constexpr std::size_t tileUseCount = static_cast<std::size_t>(TileUse::ladderBottom) + 1;
inline constexpr std::array slopeUses = {TileUse::up,       TileUse::down,    TileUse::upLow,     TileUse::upHigh,
                                         TileUse::downHigh, TileUse::downLow, TileUse::ceilingUp, TileUse::ceilingDown};

/// From [0, 0] to [1, 1] across the cell. Empty for what is not a slope.
Polygon outlineOfSlope(TileUse slope);
/// That of the full cell below it. None for a ceiling, and for what is not a slope.
std::optional<TileUse> useUnder(TileUse slope);

/// One of the situations that a cell can be in.
struct TileCase {
    TileUse use = TileUse::ground;
    /// For `ground`, the neighbours that it joins; a corner counts only between two joined sides. For `corners`, which
    /// of the four cells are ground. Otherwise 0.
    Neighbours joins = 0;

    friend constexpr bool operator==(TileCase, TileCase) = default;
};

enum class TilePart : std::uint8_t { whole, nw, ne, sw, se };

/// A tile of the sheet, and the case that it is drawn for. Several for one case are its variants.
struct MaterialTile {
    TileUse use = TileUse::ground;
    Neighbours joins = 0;
    Vec2 position = {};               // px, of its top left corner within the sheet
    TilePart part = TilePart::whole;  // a `ground` tile may be good for only one quarter of a cell
    double weight = 1;                // how often it is chosen, against the other variants
    bool flipDiagonal = false;        // done first, as in Tiled
    bool flipX = false;
    bool flipY = false;
    std::vector<TileFrame> frames = {};  // shown in turn from tick 0, in place of `position`
    Members unknown = {};

    TileCase tileCase() const { return {use, joins}; }

    friend bool operator==(const MaterialTile&, const MaterialTile&) = default;
};

/// Says which tile of a sheet each case gets. It is a file that levels share.
struct Material {
    std::string name = {};   // what the editor calls it
    std::string image = {};  // the sheet, relative to the material's file
    Vec2 imageSize = {};     // px, when the tiles were chosen
    Vec2 tileSize = {16, 16};
    Vec2 margin = {};         // px before the first tile. Like `spacing`, it serves only to choose tiles by sight
    Vec2 spacing = {};        // px between tiles
    bool keepsEdges = false;  // it has an edge where it meets another material
    std::vector<MaterialTile> tiles = {};
    Members unknown = {};

    friend bool operator==(const Material&, const Material&) = default;
};

constexpr int largestTileSide = 1024;  // px
constexpr std::string_view materialSuffix = ".material.json";

/// Drops each corner that is not between two joined sides, which leaves one of 47 sets.
Neighbours withoutLooseCorners(Neighbours joins);
/// Left for right.
Neighbours mirrored(Neighbours joins);

// Both throw an `InputError`.
Material parseMaterial(std::string_view text, const std::string& file);
Material loadMaterial(const std::filesystem::path& file);

std::string formatMaterial(const Material& material);

}  // namespace ledge
