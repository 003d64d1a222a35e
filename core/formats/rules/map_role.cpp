#include "formats/rules/map_role.h"

#include <array>

namespace ledge {

std::span<const std::string_view> mapRoleNames() {
    static constexpr std::array<std::string_view, 14> names{"art",        "solid",        "oneWay", "hazard", "goal",
                                                            "checkpoint", "spawn",        "marker", "ignore", "prop",
                                                            "platform",   "movingHazard", "track",  "ladder"};
    static_assert(names.size() == static_cast<std::size_t>(MapRole::ladder) + 1);
    return names;
}

std::string_view nameOf(MapRole role) { return mapRoleNames()[static_cast<std::size_t>(role)]; }

}  // namespace ledge
