#pragma once

#include "level/roles/surface_fields.h"

namespace ledge {

struct Solid {
    bool oneWay = false;
    double bounce = 0;  // px
    double grip = 1;
    std::string lock = {};  // a counter; empty for none
    std::optional<Breaks> breaks = {};

    static constexpr RoleInfo info = {.type = ObjectType::solid,
                                      .name = "solid",
                                      .help = "Ground, walls and ceilings.",
                                      .shapes = Shapes::rectOrPolygon,
                                      .can = {.holdsHero = true, .isGround = true}};

    template <typename Self = Solid>
    static Fields<Self> fields() {
        return {oneWayField<Self>(), bounceField<Self>(), gripField<Self>(), lockField<Self>(), breaksField<Self>()};
    }

    void compile(sim::Body& body) const;

    friend bool operator==(const Solid&, const Solid&) = default;
};

}  // namespace ledge
