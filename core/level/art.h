#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "fields/value.h"
#include "geometry/rect.h"

namespace ledge {

/// A picture that tile layers place. Its bottom left corner lies on that of its cell, moved by `offset`.
struct Tile {
    std::string image;  // relative to the level
    Rect crop;          // px within the image
    Vec2 offset = {};
    std::optional<Vec2> size = {};      // as drawn; else that of the crop
    std::string transparentColor = {};  // a colour of the image that is not drawn
    Members unknown = {};

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// 0 is empty; otherwise 1 + a position in `Art::tiles`, with these bits. The diagonal flip is done first.
using Cell = std::uint32_t;
constexpr Cell cellFlipX = 0x8000'0000;
constexpr Cell cellFlipY = 0x4000'0000;
constexpr Cell cellFlipDiagonal = 0x2000'0000;
constexpr Cell cellTileMask = 0x0fff'ffff;

/// A block of cells, so that a layer with far-apart parts stays small.
struct TileChunk {
    int column = 0;  // of its first cell
    int row = 0;
    int columns = 0;
    std::vector<Cell> cells = {};  // row by row
    Members unknown = {};

    friend bool operator==(const TileChunk&, const TileChunk&) = default;
};

struct TileGrid {
    Vec2 cellSize;
    std::vector<TileChunk> chunks = {};

    friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

struct Backdrop {
    std::string image;  // relative to the level
    bool repeatX = false;
    bool repeatY = false;
    std::string transparentColor = {};
    double scale = 1;  // level px for each px of the image

    static constexpr double leastScale = 0.001;
    static constexpr double mostScale = 1000;

    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

struct ArtLayer {
    std::string name;
    std::variant<TileGrid, Backdrop> content;
    Vec2 offset = {};        // where its top left corner lies
    Vec2 parallax = {1, 1};  // 1 moves with the level, 0 with the camera
    double opacity = 1;
    std::string tint = {};
    bool visible = true;
    bool inFront = false;  // of the objects and the hero
    Members unknown = {};

    friend bool operator==(const ArtLayer&, const ArtLayer&) = default;
};

struct Art {
    std::string background = {};  // a colour; empty for the default
    Vec2 parallaxOrigin = {};     // where the camera's centre is when every layer lies at its offset
    std::vector<Tile> tiles = {};
    std::vector<ArtLayer> layers = {};  // back to front
    Members unknown = {};

    friend bool operator==(const Art&, const Art&) = default;
};

}  // namespace ledge
