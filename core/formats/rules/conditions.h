#pragma once

#include <map>

#include "formats/map/map_node.h"
#include "formats/rules/rules.h"

namespace ledge {

using WordLists = std::map<std::string, Pattern>;

/// Reads alternatives parted by |, where $name stands for a list of words. Fails at `place`.
Pattern readPattern(const MapNode& place, std::string_view text, const WordLists& words);

/// Reads the `when` or `unless` of a rule.
std::vector<Condition> readConditions(const MapNode& node, const WordLists& words);

}  // namespace ledge
