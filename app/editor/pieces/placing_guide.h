#pragma once

#include <optional>
#include <string>
#include <vector>

#include "level/prefabs/prefab_library.h"

// How a prefab asks to be placed: `editor.placing` in its file. Ids and places are the prefab's own.
namespace ledge {

/// Which ground a click is brought to.
enum class GroundRule : std::uint8_t {
    none,
    near,  // the top of the ground, if the click is just above or in that
    beneath
};

/// Where the other end of a piece goes, such as the door of a key.
struct SecondSpot {
    Vec2 at = {};  // as the prefab is drawn
    GroundRule ground = GroundRule::none;
    std::vector<std::string> moves = {};    // go there
    std::vector<std::string> spreads = {};  // each keeps its share of the way there
    std::string track = {};                 // its track ends there
    std::string hint = {};
    Members unknown = {};

    bool isAskedFor() const { return !moves.empty() || !spreads.empty() || !track.empty(); }
};

struct PlacingGuide {
    bool scales = false;  // it is drawn for the default hero, and takes its size from the level's
    GroundRule ground = GroundRule::none;
    std::string hint = {};
    std::vector<std::string> bars = {};  // reach to the ceiling, or are too tall for a jump
    std::string stretches = {};          // a drag gives its box
    Members ways = {};                   // a merge patch for that, by the way of the drag: left, right, up or down
    SecondSpot second = {};
    std::optional<Rect> picture = {};  // the part that its tile shows
    double pictureTime = 0;            // s
    Members unknown = {};
};

/// Throws an `InputError` if the prefab could not be read, or its guide is wrong.
PlacingGuide guideOf(const LoadedPrefab& loaded);

}  // namespace ledge
