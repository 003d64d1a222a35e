#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ledge {

/// What tiles or an object of a map become.
enum class Role : std::uint8_t {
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
    track
};

/// As in a rules file, in the order of the enumeration.
std::span<const std::string_view> roleNames();
std::string_view nameOf(Role role);

constexpr bool appliesToTiles(Role role) { return role < Role::prop; }

}  // namespace ledge
