#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ledge {

/// What tiles or an object of a map become.
enum class MapRole : std::uint8_t {
    art,  // drawn, and nothing more
    solid,
    oneWay,
    hazard,
    goal,
    checkpoint,
    spawn,
    marker,
    ignore,
    // For objects only:
    prop,
    platform,
    movingHazard,
    track,
    // For tiles too; a marker in a version 1 level:
    ladder
};

/// As in a rules file, in the order of the enumeration.
std::span<const std::string_view> mapRoleNames();
std::string_view nameOf(MapRole role);

constexpr bool appliesToTiles(MapRole role) { return role < MapRole::prop || role > MapRole::track; }

}  // namespace ledge
