#pragma once

#include <cstdint>

#include "sim/world.h"

namespace ledge::solver {

enum class Precision : std::uint8_t {
    coarse,
    fine,
    extraFine,
    exact  // fine, but with no horizon: the timing of every body counts everywhere
};

/// How finely a search tells situations apart. It is scaled to the level's hero.
struct Resolution {
    Precision precision = Precision::coarse;
    int stride = 1;        // ticks between choices, unless something happens sooner
    Vec2 cell;             // px
    double runStep = 1;    // px/s
    double fallStep = 1;   // px/s
    double jumpRange = 1;  // px that a plain running jump covers
    double horizon = 1;    // px within which a platform's phase matters
    /// Speed changes too slowly for `runStep` to show what is being pressed, so the time spent changing it counts too.
    bool tracksRamps = false;

    bool isFine() const { return precision != Precision::coarse; }
};

Resolution resolutionOf(const sim::World& world, Precision precision);

}  // namespace ledge::solver
