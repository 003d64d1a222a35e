#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Enemy {
    bool stomp = true;
    double bounce = 60;  // px

    static constexpr RoleInfo info = {
        .type = ObjectType::enemy,
        .name = "enemy",
        .help = "Kills a hero who overlaps it, unless that is a stomp. A path makes it patrol.",
        .can = {.kills = true, .canBeGone = true, .isStompable = true},
        .since = 2,
        .cause = DeathCause::enemy};

    template <typename Self = Enemy>
    static Fields<Self> fields() {
        return {
            field(&Self::stomp, "stomp", as::flag, "Feet that come onto it from above remove it."),
            field(&Self::bounce, "bounce", as::distance, "How high above its top a stomp throws the hero."),
        };
    }

    void compile(sim::Body& body) const;

    friend bool operator==(const Enemy&, const Enemy&) = default;
};

}  // namespace ledge
