#pragma once

#include <filesystem>
#include <string>

#include "level/level.h"

// A hero names its sprite from the file that holds it, so that levels in different folders can share a hero file.
namespace ledge {

/// Relative to the level; empty for none.
std::string heroSpriteOf(const LevelSettings& settings);

/// `sprite` is relative to the level, which is in `folder`; empty for none.
void setHeroSprite(LevelSettings& settings, const std::string& sprite, const std::filesystem::path& folder);

/// Makes the hero the level's own, with the same sprite.
void keepHeroInLevel(LevelSettings& settings);

}  // namespace ledge
