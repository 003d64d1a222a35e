#pragma once

#include <string>
#include <vector>

#include "formats/rules/map_role.h"
#include "geometry/rect.h"

namespace ledge {

/// What was made of one kind of thing in the map: a tile layer, the tiles in it with some mark, or like objects.
struct Guess {
    std::string subject;  // such as: tiles in "Terrain". A rules file can change its role by this name
    MapRole role = MapRole::art;
    std::string reason = {};
    bool isTiles = false;
    std::size_t count = 0;          // of tiles or objects
    std::vector<Rect> places = {};  // where they lie; of very many tiles, only some
};

struct ImportReport {
    std::vector<Guess> guesses = {};
    std::vector<std::string> assumed = {};  // what the map does not say, such as a speed
    std::vector<std::string> leftOut = {};
    std::vector<std::string> warnings = {};
};

/// As `ledge import` prints it.
std::string formatReport(const ImportReport& report);

}  // namespace ledge
