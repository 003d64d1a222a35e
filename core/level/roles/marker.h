#pragma once

#include <array>
#include <string>

#include "level/roles/role_info.h"

namespace ledge {

/// Whether a marker is scenery, and if so whether it is drawn behind all objects or over them and the hero.
enum class SceneryLayer : std::uint8_t { none, behind, front };

struct Marker {
    std::string text = {};
    SceneryLayer scenery = SceneryLayer::none;

    static constexpr RoleInfo info = {
        .type = ObjectType::marker,
        .name = "marker",
        .help = "One of the game's own things, such as a sign. A zone reports when the hero enters it.",
        .shapes = Shapes::rectOrPoint,
        .can = {.senses = true, .leavesHeroAlone = true},
        .parentSince = 1};

    template <typename Self = Marker>
    static Fields<Self> fields() {
        static constexpr std::array<std::string_view, 3> layers = {"none", "behind", "front"};
        return {field(&Self::text, "text", as::text, "Shown in play.").notInPlay(),
                field(&Self::scenery, "scenery", as::choice(layers),
                      "Makes it only a picture, behind all objects or over them and the hero. It reports nothing.")
                    .since(2)};
    }

    void compile(sim::Body& body) const;
    void onEnter(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Marker&, const Marker&) = default;
};

}  // namespace ledge
