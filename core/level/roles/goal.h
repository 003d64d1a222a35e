#pragma once

#include <string>

#include "level/roles/role_info.h"

namespace ledge {

struct Goal {
    std::string to = {};
    std::string arrive = {};

    static constexpr RoleInfo info = {.type = ObjectType::goal,
                                      .name = "goal",
                                      .help = "Finishes the level. In a project it leads on to another.",
                                      .can = {.senses = true, .finishes = true, .leavesHeroAlone = true},
                                      .parentSince = 1};

    template <typename Self = Goal>
    static Fields<Self> fields() {
        return {field(&Self::to, "to", as::levelFile, "The level of the project that it leads to.")
                    .whenAbsent("the next level")
                    .notInPlay()
                    .since(2),
                field(&Self::arrive, "arrive", as::text, "The id of the object there at whose foot the hero arrives.")
                    .whenAbsent("the spawn")
                    .notInPlay()
                    .since(2)};
    }

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace ledge
