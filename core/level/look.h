#pragma once

#include <optional>
#include <string>

#include "geometry/rect.h"

namespace ledge {

enum class ImageFit : std::uint8_t { tile, stretch };

/// How an object is drawn. It has no effect on play.
struct Look {
    std::string color = {};  // empty for the colour of its kind
    bool filled = true;
    double opacity = 1;      // 0 hides it in play, as for collision under a tile layer
    std::string image = {};  // relative to the level
    ImageFit imageFit = ImageFit::tile;
    std::optional<Rect> imageCrop = {};   // the part of the image to use
    std::optional<Rect> imageFrame = {};  // where it lies, from the top left of the object; else it fills the shape
    double imageAngle = 0;                // degrees about the centre of the frame
    bool imageFlipX = false;
    bool imageFlipY = false;

    friend bool operator==(const Look&, const Look&) = default;
};

}  // namespace ledge
