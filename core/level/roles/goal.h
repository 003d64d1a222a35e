#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Goal {
    static constexpr RoleInfo info = {.type = ObjectType::goal,
                                      .name = "goal",
                                      .help = "Finishes the level.",
                                      .can = {.senses = true, .finishes = true, .leavesHeroAlone = true},
                                      .parentSince = 1};

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace ledge
