#pragma once

#include <vector>

#include "geometry/vec2.h"

namespace ledge {

/// Deaths that lie too close together to be counted by eye.
struct DeathGroup {
    Vec2 centre;
    int count = 0;

    friend bool operator==(const DeathGroup&, const DeathGroup&) = default;
};

/// No two groups have their centres within `radius` of each other.
std::vector<DeathGroup> groupDeaths(const std::vector<Vec2>& deaths, double radius);
/// The same for deaths that are already in smaller groups.
std::vector<DeathGroup> regroupDeaths(std::vector<DeathGroup> groups, double radius);

}  // namespace ledge
