#include "formats/rules/map_role.h"

#include <array>

namespace ledge {

std::span<const std::string_view> roleNames() {
    static constexpr std::array<std::string_view, 13> names{"art",        "solid",        "oneWay", "hazard", "goal",
                                                            "checkpoint", "spawn",        "marker", "ignore", "prop",
                                                            "platform",   "movingHazard", "track"};
    static_assert(names.size() == static_cast<std::size_t>(Role::track) + 1);
    return names;
}

std::string_view nameOf(Role role) { return roleNames()[static_cast<std::size_t>(role)]; }

}  // namespace ledge
