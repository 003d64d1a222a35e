#include "editor/runs/death_groups.h"

#include <algorithm>
#include <utility>

namespace ledge {
namespace {

/// Joins each to the first one within `radius` of it. They are in order of x.
std::vector<DeathGroup> joinNear(const std::vector<DeathGroup>& parts, double radius) {
    std::vector<DeathGroup> groups;
    std::vector<Vec2> firsts;
    for (const DeathGroup& part : parts) {
        const Vec2 at = part.centre;
        const auto inReach =
            std::partition_point(firsts.begin(), firsts.end(), [&](Vec2 first) { return first.x < at.x - radius; });
        const auto near =
            std::find_if(inReach, firsts.end(), [&](Vec2 first) { return distance(first, at) <= radius; });
        if (near == firsts.end()) {
            firsts.push_back(at);
            groups.push_back(part);
            continue;
        }
        DeathGroup& group = groups[static_cast<std::size_t>(near - firsts.begin())];
        group.count += part.count;
        group.centre += (at - group.centre) * part.count / group.count;
    }
    return groups;
}

}  // namespace

std::vector<DeathGroup> groupDeaths(const std::vector<Vec2>& deaths, double radius) {
    std::vector<DeathGroup> groups(deaths.size());
    std::ranges::transform(deaths, groups.begin(), [](Vec2 death) { return DeathGroup{death, 1}; });
    return regroupDeaths(std::move(groups), radius);
}

std::vector<DeathGroup> regroupDeaths(std::vector<DeathGroup> groups, double radius) {
    // Joining moves a centre, which may bring it near another.
    for (std::size_t before = 0; groups.size() != before;) {
        before = groups.size();
        std::ranges::stable_sort(groups, {}, [](const DeathGroup& group) { return group.centre.x; });
        groups = joinNear(groups, radius);
    }
    return groups;
}

}  // namespace ledge
