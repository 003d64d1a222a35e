#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "level/art.h"
#include "level/hero_settings.h"
#include "level/object.h"

namespace ledge {

/// The newest version of the level format.
constexpr int newestLevelVersion = 2;

/// Everything in a level but its objects. It is cheap to copy.
struct LevelSettings {
    std::string name = {};
    Rect bounds = {0, 0, 1280, 720};
    Vec2 spawn = {};
    int tickRate = 60;       // ticks/s
    Vec2 view = {960, 540};  // px that the camera shows
    HeroSettings hero = {};
    std::string heroFile = {};  // if set, `hero` was read from there and is not written
    std::shared_ptr<const Art> art = std::make_shared<const Art>();  // never null
    std::map<std::string, CounterClock> clocks = {};
    int version = newestLevelVersion;
    Members properties = {};  // the game's own
    Members editor = {};      // what only the editor needs
    Members unknown = {};

    /// Compares the art by content.
    friend bool operator==(const LevelSettings& a, const LevelSettings& b);
};

/// The content of a level file.
struct Level {
    LevelSettings settings;
    std::vector<Object> objects = {};  // back to front; an instance is followed by its members, which no file holds

    friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace ledge
