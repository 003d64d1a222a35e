#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "frame/scene.h"
#include "frame/shown_counters.h"
#include "tiles/material_library.h"

namespace ledge {

/// One way in which a level shows an image.
struct ImageUse {
    std::string_view image;
    std::string_view transparentColor = {};
    double scale = 1;               // level px for each px of the image
    std::optional<Vec2> size = {};  // in place of that, the level px that it is stretched over
    std::optional<Vec2> part = {};  // the size of the crops that are taken from it; else it is shown whole
};

/// Visits, perhaps more than once, every image that a frame of the level or the icon of one of its counters may show.
void forEachImageUse(const sim::World& world, std::span<const CarriedCounter> carried, const MaterialLibrary& materials,
                     SceneFiles& files, FunctionRef<void(const ImageUse&)> visit);

}  // namespace ledge
