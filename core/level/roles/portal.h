#pragma once

#include <string>

#include "level/roles/role_info.h"

namespace ledge {

struct Portal {
    std::string to = {};
    bool press = false;

    static constexpr RoleInfo info = {.type = ObjectType::portal,
                                      .name = "portal",
                                      .help = "Sends the hero to another object.",
                                      .can = {.senses = true, .teleports = true},
                                      .since = 2};

    template <typename Self = Portal>
    static Fields<Self> fields() {
        return {
            field(&Self::to, "to", as::id, "The hero arrives at the foot of this object, or on top of a surface.")
                .required(),
            field(&Self::press, "press", as::flag, "It acts on a press of up, like a door, and not on entering."),
        };
    }

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;
    void onStay(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Portal&, const Portal&) = default;
};

}  // namespace ledge
