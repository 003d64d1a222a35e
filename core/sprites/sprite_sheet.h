#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fields/value.h"
#include "geometry/rect.h"

namespace ledge {

constexpr int largestSpriteSheet = 65'536;  // px a side
constexpr int mostSpriteFrames = 65'536;
constexpr int mostAnimations = 4096;
constexpr double usualFrameSeconds = 0.1;

/// One picture of a sheet.
struct SpriteFrame {
    Rect crop = {};    // px within the sheet
    Vec2 offset = {};  // px from the frame's top left corner, where clear edges were trimmed off
    double seconds = usualFrameSeconds;
    Members unknown = {};

    friend bool operator==(const SpriteFrame&, const SpriteFrame&) = default;
};

enum class PlayDirection : std::uint8_t { forward, reverse, pingPong, pingPongReverse };

struct Animation {
    std::string name = {};
    std::vector<int> frames = {};  // never empty in a file
    PlayDirection direction = PlayDirection::forward;
    int repeat = 0;                      // passes, after which the last frame stays; 0 is for ever
    std::optional<double> seconds = {};  // of each frame, in place of its own
    Members unknown = {};

    friend bool operator==(const Animation&, const Animation&) = default;
};

/// Which way the pictures look. One that faces `front` is never mirrored.
enum class SpriteFacing : std::uint8_t { right, left, front };

/// How a frame is laid on the box of the hero or an object.
enum class SpriteFit : std::uint8_t { stand, stretch, tile };

/// The frames of a picture, and the animations made of them. It is a file that levels share.
struct SpriteSheet {
    std::string image = {};     // relative to the sprite's file
    std::string aseprite = {};  // an export that gives the image, the frames and more animations
    std::optional<Vec2> imageSize = {};
    std::optional<Vec2> frameSize = {};
    Vec2 margin = {};                      // px before the first cell
    Vec2 spacing = {};                     // px between cells
    std::vector<SpriteFrame> frames = {};  // if empty, they are the cells of the grid, row by row
    std::string transparentColor = {};
    std::optional<Vec2> anchor = {};  // px within a frame
    double scale = 1;                 // level px for each px of the sheet
    SpriteFacing faces = SpriteFacing::right;
    SpriteFit fit = SpriteFit::stand;
    std::vector<Animation> animations = {};
    Members unknown = {};

    /// Of the grid. Both are 0 until the sizes are known.
    int columns() const;
    int rows() const;
    int frameCount() const;
    /// The index is below `frameCount`.
    SpriteFrame frame(int index) const;
    /// By default the middle of a frame's bottom edge.
    Vec2 anchorPoint() const;
    /// The first of that name; null if there is none.
    const Animation* find(std::string_view name) const;

    friend bool operator==(const SpriteSheet&, const SpriteSheet&) = default;
};

}  // namespace ledge
