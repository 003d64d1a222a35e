#pragma once

#include "level/roles/role_info.h"

namespace ledge {

struct Prop {
    double density = 1;
    double friction = 0.6;

    static constexpr RoleInfo info = {.type = ObjectType::prop,
                                      .name = "prop",
                                      .help = "A box that falls, tumbles and can be pushed.",
                                      .shapes = Shapes::centredBox,
                                      .can = {.holdsHero = true, .isLoose = true}};

    template <typename Self = Prop>
    static Fields<Self> fields() {
        return {
            field(&Self::density, "density", as::number("", {0, 1e9, true}), "How heavy it is for its size."),
            field(&Self::friction, "friction", as::number("", {0, 1e6}), "How well it grips; 0 is ice."),
        };
    }

    friend bool operator==(const Prop&, const Prop&) = default;
};

}  // namespace ledge
