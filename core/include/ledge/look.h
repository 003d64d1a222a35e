#pragma once

#include <cstdint>
#include <ledge/geometry.h>
#include <optional>
#include <string>

namespace ledge {

enum class ImageFit : std::uint8_t { tile, stretch };

/// How an object is drawn. It has no effect on play.
struct Look {
    std::string color = {};  ///< #rgb, #rrggbb or #aarrggbb; empty for the colour of its kind.
    bool filled = true;
    double opacity = 1;      ///< 0 hides it in play, as for collision under a tile layer.
    std::string image = {};  ///< A path relative to the level; empty for none.
    ImageFit imageFit = ImageFit::tile;
    std::optional<Rect> imageCrop = {};   ///< The part of the image to use.
    std::optional<Rect> imageFrame = {};  ///< Where it lies, from the top left of the object; else it fills the shape.
    double imageAngle = 0;                ///< Degrees about the centre of the frame.
    bool imageFlipX = false;
    bool imageFlipY = false;
    std::string sprite = {};     ///< The path of a sprite, relative to the level, drawn in place of the image.
    std::string animation = {};  ///< Which of the sprite's to play; empty to choose by what the object does.

    friend bool operator==(const Look&, const Look&) = default;
};

}  // namespace ledge
