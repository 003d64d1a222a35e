#pragma once

#include <map>
#include <unordered_set>

#include "formats/report.h"
#include "formats/rules/classification.h"
#include "level/level.h"

namespace ledge {

/// Where a map puts the hero.
struct SpawnMark {
    Vec2 feet;
    double height = 0;  // px, of its picture
    const Ruling* ruling = nullptr;
    const MapObject* object = nullptr;  // null for a tile
};

/// A level in the making, and what each step of making it needs to know.
struct Draft {
    const Map& map;
    const Rules& rules;
    const Rulings& rulings;
    Level level = {};
    ImportReport report = {};
    std::optional<SpawnMark> spawn = {};
    std::unordered_set<std::string> ids = {};
    std::map<std::string, int> repeats = {};         // of each id that was asked for twice
    std::map<const MapObject*, Role> outcomes = {};  // where an object did not become what its ruling says
    std::map<std::string, int> assumptions = {};     // with how often each was made

    /// px; the measure for whatever the map gives no size.
    double tile() const { return map.tileSize.y; }
    /// Whether any tile has a picture, so that bare shapes need not be drawn. The picture's file may be missing today
    /// and back tomorrow, so that makes no difference.
    bool hasArt() const;

    /// Adds the object with the fields that the rule sets, and an id that is free. One that is not valid is reported
    /// instead.
    void add(Object object, const Rule* rule = nullptr);
    void assume(const std::string& sentence) { ++assumptions[sentence]; }
};

}  // namespace ledge
