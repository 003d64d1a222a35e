#pragma once

#include <QImage>

#include "frame/frame.h"
#include "view/paint/image_cache.h"

namespace ledge {

enum class PictureContent : std::uint8_t {
    everything,
    artOnly  // terrain, tile layers and image layers, on transparency
};

/// The whole of the level's bounds at 1:1, with every layer at its offset. Throws an `Error` if that is too large.
QImage pictureOf(const Frame& frame, ImageCache& images, PictureContent content);

}  // namespace ledge
