#pragma once

#include <array>

#include "level/roles/role_info.h"

namespace ledge {

/// Where a terrain is drawn: among the objects in their order, behind them all, or over them and the hero.
enum class TerrainLayer : std::uint8_t { ground, behind, front };

/// Its cells are its shape, a `Tilemap`. In play they become bodies of their own: see sim/terrain_parts.h.
struct Terrain {
    TerrainLayer layer = TerrainLayer::ground;

    static constexpr RoleInfo info = {.type = ObjectType::terrain,
                                      .name = "terrain",
                                      .help = "A grid of cells that holds both collision and art.",
                                      .shapes = Shapes::tilemap,
                                      .can = {.holdsHero = true, .isGround = true},
                                      .since = 2};

    template <typename Self = Terrain>
    static Fields<Self> fields() {
        static constexpr std::array<std::string_view, 3> layers = {"ground", "behind", "front"};
        return {field(&Self::layer, "layer", as::choice(layers),
                      "Drawn among the objects, behind them all, or over them and the hero.")
                    .notInPlay()};
    }

    void compile(sim::Body& body) const;

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

}  // namespace ledge
