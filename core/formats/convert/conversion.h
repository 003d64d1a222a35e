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
    const ClassifiedGroup* group = nullptr;
    const MapObject* object = nullptr;  // null for a tile
};

/// The state of converting one map: the level so far, and what each step needs to know.
struct Conversion {
    const Map& map;
    const Rules& rules;
    const Classification& classification;
    Level level = {};
    ImportReport report = {};
    std::optional<SpawnMark> spawn = {};
    std::unordered_set<std::string> ids = {};
    std::map<std::string, int> repeats = {};            // of each id that was asked for twice
    std::map<const MapObject*, MapRole> outcomes = {};  // where an object did not get its group's role
    std::map<std::string, int> assumptions = {};        // with how often each was made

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
