#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Hazard {
    static constexpr RoleInfo info = {.type = ObjectType::hazard,
                                      .name = "hazard",
                                      .help = "Kills a hero who overlaps it.",
                                      .shapes = Shapes::rectOrPolygon,
                                      .can = {.kills = true},
                                      .parentSince = 1};

    friend bool operator==(const Hazard&, const Hazard&) = default;
};

}  // namespace ledge
