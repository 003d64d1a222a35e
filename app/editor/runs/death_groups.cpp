#include "editor/runs/death_groups.h"

#include <algorithm>

namespace ledge {

std::vector<DeathGroup> groupDeaths(const std::vector<Vec2>& deaths, double radius) {
    std::vector<DeathGroup> groups;
    std::vector<Vec2> firsts;
    for (const Vec2 death : deaths) {
        const auto inReach =
            std::partition_point(firsts.begin(), firsts.end(), [&](Vec2 first) { return first.x < death.x - radius; });
        const auto near =
            std::find_if(inReach, firsts.end(), [&](Vec2 first) { return distance(first, death) <= radius; });
        if (near == firsts.end()) {
            firsts.push_back(death);
            groups.push_back({death, 1});
            continue;
        }
        DeathGroup& group = groups[static_cast<std::size_t>(near - firsts.begin())];
        ++group.count;
        group.centre = group.centre + (death - group.centre) / group.count;
    }
    return groups;
}

}  // namespace ledge
