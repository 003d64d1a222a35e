#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "editor/workbench/workbench.h"

// Giving a sprite is one undo step, and so is changing its file. The user is told of whatever goes wrong.
namespace ledge {

/// What a sprite is for. Paths are relative to the level.
struct SpriteWearer {
    Vec2 box = {};  // its size; zero to show the sprite at its own
    bool isHero = false;
    std::string sprite = {};  // that it has now
    /// The edit that gives it another.
    std::function<Edit(const std::string& sprite)> wear = {};
};

SpriteWearer heroAsWearer(Document& document);
/// The ids are of one object or more.
SpriteWearer objectsAsWearer(Document& document, const Ids& ids);

/// Opens the wearer's sprite to be changed or, if it has none, asks which it shall have.
void editSpriteOf(Workbench& workbench, const SpriteWearer& wearer);

/// Gives it a sprite file. From a picture or an Aseprite export, the user first makes one.
void dressFromFile(Workbench& workbench, const SpriteWearer& wearer, const std::filesystem::path& file);

}  // namespace ledge
