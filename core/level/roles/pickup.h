#pragma once

#include <string>

#include "level/roles/role_info.h"

namespace ledge {

struct Pickup {
    std::string counter = "coin";
    int amount = 1;

    static constexpr RoleInfo info = {.type = ObjectType::pickup,
                                      .name = "pickup",
                                      .help = "Adds to a counter when the hero overlaps it, and is then gone.",
                                      .can = {.senses = true, .canBeGone = true, .leavesHeroAlone = true},
                                      .since = 2};

    template <typename Self = Pickup>
    static Fields<Self> fields() {
        return {
            field(&Self::counter, "counter", as::counter, "The counter that it adds to."),
            field(&Self::amount, "amount", as::whole("", {1, limits::count}), "How much it adds."),
        };
    }

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Pickup&, const Pickup&) = default;
};

}  // namespace ledge
