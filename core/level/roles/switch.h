#pragma once

#include <string>
#include <vector>

#include "level/roles/role_info.h"

namespace ledge {

struct Switch {
    std::vector<std::string> targets = {};

    static constexpr RoleInfo info = {.type = ObjectType::switchZone,
                                      .name = "switch",
                                      .help = "Starts platforms when the hero enters it.",
                                      .can = {.senses = true},
                                      .parentSince = 1};

    template <typename Self = Switch>
    static Fields<Self> fields() {
        return {
            field(&Self::targets, "targets", as::ids, "The objects that it starts; each has an onSwitch path."),
        };
    }

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Switch&, const Switch&) = default;
};

}  // namespace ledge
