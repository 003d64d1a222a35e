#pragma once

#include <string>

#include "level/roles/role_info.h"

namespace ledge {

struct Marker {
    std::string text = {};

    static constexpr RoleInfo info = {
        .type = ObjectType::marker,
        .name = "marker",
        .help = "One of the game's own things, such as a sign. A zone reports when the hero enters it.",
        .shapes = Shapes::rectOrPoint,
        .can = {.senses = true, .leavesHeroAlone = true},
        .parentSince = 1};

    template <typename Self = Marker>
    static Fields<Self> fields() {
        return {field(&Self::text, "text", as::text, "Shown in play.").notInPlay()};
    }

    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Marker&, const Marker&) = default;
};

}  // namespace ledge
