#pragma once

#include <vector>

#include "geometry/vec2.h"

namespace ledge {

/// Deaths that lie too close together to be counted by eye.
struct DeathGroup {
    Vec2 centre;
    int count = 0;
};

/// Each death joins a group whose first is within `radius` of it. `deaths` must be sorted by x.
std::vector<DeathGroup> groupDeaths(const std::vector<Vec2>& deaths, double radius);

}  // namespace ledge
