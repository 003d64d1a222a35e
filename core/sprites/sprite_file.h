#pragma once

#include <string>
#include <string_view>

#include "sprites/sprite_sheet.h"

namespace ledge {

constexpr std::string_view spriteFormat = "ledge-sprite";
constexpr std::string_view spriteSuffix = ".sprite.json";

/// Reads a sprite file or an Aseprite export, and no file that it names. Throws an `InputError`.
SpriteSheet parseSprite(std::string_view text, const std::string& file);

std::string formatSprite(const SpriteSheet& sheet);

}  // namespace ledge
