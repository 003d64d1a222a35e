#include "analysis/abilities.h"

#include <algorithm>
#include <cmath>

#include "analysis/ranges.h"

namespace ledge {
namespace {

/// Leaves alone the settings that only decide how soon the hero gets up to speed.
void takeMostHelpful(HeroSettings& best, const HeroSettings& other) {
    using Hero = HeroSettings;
    for (const auto more :
         {&Hero::runSpeed, &Hero::jumpHeight, &Hero::jumpCut, &Hero::jumpTime, &Hero::coyoteTime, &Hero::cornerNudge,
          &Hero::stepHeight, &Hero::maxSlope, &Hero::dashDistance, &Hero::dashTime, &Hero::climbSpeed})
        best.*more = std::max(best.*more, other.*more);
    for (const auto less : {&Hero::gravity, &Hero::maxFallSpeed}) best.*less = std::min(best.*less, other.*less);
    best.airJumps = std::max(best.airJumps, other.airJumps);
    best.wallJump = best.wallJump || other.wallJump;
    if (best.inherit == Inherit::none) best.inherit = other.inherit;
    if (!best.jumpEasing) best.jumpEasing = other.jumpEasing;
}

}  // namespace

bool liftsHero(const sim::Body& body) {
    const auto* region = std::get_if<Region>(body.role.get());
    return region != nullptr && (region->swim || region->wind.y < 0);
}

AbilityMap::AbilityMap(const sim::World& world) : world_(world), anywhere_(world.settings()) {
    std::vector<Rect> areas;
    world.forEachBody([&](const sim::Body& body) {
        if (!body.can.changesHero) return;
        areas.push_back(feetTouching(rangeOf(world, body), world.hero().size));
        regions_.push_back({&std::get<Region>(*body.role), areas.back()});
    });
    index_ = RectIndex(areas);

    Rect all;
    for (Entry& entry : regions_) {
        all = united(all, entry.feet);
        if (entry.region->wind == Vec2{}) continue;
        index_.query(entry.feet, [&](std::uint32_t other) {
            const Vec2 wind = regions_[other].region->wind;
            entry.wind += Vec2{std::abs(wind.x), std::max(0.0, -wind.y)};
        });
    }
    anywhere_ = within(all);
}

Abilities AbilityMap::within(const Rect& feet) const {
    Abilities best(world_.settings());
    double strongestGravity = best.hero.gravity;
    index_.query(feet, [&](std::uint32_t index) {
        HeroSettings inside = world_.hero();
        regions_[index].region->hero.applyTo(inside);
        takeMostHelpful(best.hero, inside);
        strongestGravity = std::max(strongestGravity, inside.gravity);
        best.wind = std::max(best.wind, regions_[index].wind.x);
        best.updraft = std::max(best.updraft, regions_[index].wind.y);
    });
    // A hero who moves off the side of a ladder does so at its climbing speed.
    if (world_.hasLadders()) best.hero.runSpeed = std::max(best.hero.runSpeed, best.hero.climbSpeed);
    best.riseGain = strongestGravity / best.hero.gravity;
    return best;
}

}  // namespace ledge
