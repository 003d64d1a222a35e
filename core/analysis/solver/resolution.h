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
    double accelLead = 0;  // px by which a hero that has sped up fully counts as ahead of one that has just begun
    double brakeLead = 0;  // the same for braking

    bool isFine() const { return precision != Precision::coarse; }
};

Resolution resolutionOf(const sim::World& world, Precision precision);

/// The same made as much finer as a hero needs that has other settings for now, or stands on ground of that grip.
Resolution refinedFor(Resolution resolution, const HeroSettings& hero, double grip, int tickRate);

}  // namespace ledge::solver
