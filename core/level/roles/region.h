#pragma once

#include "level/hero_overrides.h"
#include "level/roles/role_info.h"

namespace ledge {

/// sim/hero/medium.h says how it plays.
struct Region {
    HeroOverrides hero = {};
    Vec2 wind = {};  // px/s
    bool swim = false;

    static constexpr RoleInfo info = {.type = ObjectType::region,
                                      .name = "region",
                                      .help = "Changes how the hero moves while the centre of its box is inside.",
                                      .shapes = Shapes::rectOrPolygon,
                                      .can = {.changesHero = true},
                                      .since = 2};

    template <typename Self = Region>
    static Fields<Self> fields() {
        return {
            field(&Self::wind, "wind", as::velocity, "Added to the hero's motion. On the ground only x counts."),
            field(&Self::swim, "swim", as::flag, "Every press of jump is a jump."),
            groupField(&Self::hero, "hero", heroOverridesTable(), "Settings that replace the level's."),
        };
    }

    friend bool operator==(const Region&, const Region&) = default;
};

}  // namespace ledge
