#pragma once

#include <string>

#include "sprites/sprite_sheet.h"

// The JSON data that Aseprite's Export Sprite Sheet writes beside a picture.
namespace ledge {

/// Whether it is meant as one. It may still be at fault.
bool isAsepriteExport(const Value& top);

/// Its frames may be a hash or an array. Each tag becomes an animation. Throws an `InputError`.
SpriteSheet readAseprite(const Value& top, const std::string& file);

}  // namespace ledge
