#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Checkpoint {
    static constexpr RoleInfo info = {
        .type = ObjectType::checkpoint,
        .name = "checkpoint",
        .help = "Moves the respawn point to the middle of its bottom edge, and saves the counters and what is gone.",
        .can = {.senses = true, .savesPlay = true, .leavesHeroAlone = true}};

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

}  // namespace ledge
