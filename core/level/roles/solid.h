#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Solid {
    bool oneWay = false;
    double bounce = 0;  // px

    static constexpr RoleInfo info = {.type = ObjectType::solid,
                                      .name = "solid",
                                      .help = "Ground, walls and ceilings.",
                                      .shapes = Shapes::rectOrPolygon,
                                      .can = {.holdsHero = true, .isGround = true}};

    template <typename Self = Solid>
    static Fields<Self> fields() {
        return {oneWayField<Self>(), bounceField<Self>()};
    }

    void compile(sim::Body& body) const;

    friend bool operator==(const Solid&, const Solid&) = default;
};

}  // namespace ledge
