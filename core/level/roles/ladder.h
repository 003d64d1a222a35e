#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Ladder {
    static constexpr RoleInfo info = {.type = ObjectType::ladder,
                                      .name = "ladder",
                                      .help = "The hero climbs it with up and down, and can stand on its top.",
                                      .can = {.holdsHero = true, .isGround = true, .isLadder = true},
                                      .since = 2};

    void compile(sim::Body& body) const;

    friend bool operator==(const Ladder&, const Ladder&) = default;
};

}  // namespace ledge
