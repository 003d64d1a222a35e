#pragma once

#include "level/roles/surface_fields.h"

namespace ledge {

struct Platform {
    bool oneWay = true;
    double angle = 0;  // degrees about its centre
    double spin = 0;   // degrees/s
    double belt = 0;   // px/s along its top
    bool harmful = false;
    double bounce = 0;  // px
    double grip = 1;
    std::string lock = {};  // a counter; empty for none
    std::optional<Breaks> breaks = {};

    static constexpr RoleInfo info = {.type = ObjectType::platform,
                                      .name = "platform",
                                      .help = "A box that may move, turn and carry the hero.",
                                      .shapes = Shapes::topBox,
                                      .can = {.holdsHero = true},
                                      .motionSince = 1};

    template <typename Self = Platform>
    static Fields<Self> fields() {
        return {
            oneWayField<Self>(),
            field(&Self::angle, "angle", as::angle, "How far it is turned clockwise about its centre at tick 0."),
            field(&Self::spin, "spin", as::number("deg/s", {-1e5, 1e5}), "How fast it turns clockwise."),
            field(&Self::belt, "belt", as::number("px/s", {-limits::speed, limits::speed}),
                  "How fast its top carries things to the right."),
            field(&Self::harmful, "harmful", as::flag, "Any contact with it kills."),
            bounceField<Self>(),
            gripField<Self>(),
            lockField<Self>(),
            breaksField<Self>(),
        };
    }

    void compile(sim::Body& body) const;

    friend bool operator==(const Platform&, const Platform&) = default;
};

}  // namespace ledge
