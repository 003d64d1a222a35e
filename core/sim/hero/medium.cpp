#include "sim/hero/medium.h"

#include "sim/pose.h"
#include "sim/presence.h"

namespace ledge::sim {
namespace {

bool actsAt(const World& world, const State& state, const Body& region, Vec2 point) {
    const bool isPlain = region.parent == BodyId::none && !region.canMove();
    const Vec2 atHome = isPlain ? point : poseOf(world, state, region).undo(point);
    if (!contains(region.box, atHome) || !(region.polygon.empty() || contains(region.polygon, atHome))) return false;
    return !(region.isConditional || state.hasRemovals) || willBeThere(world, state, region);
}

double areaOf(const Body& region) {
    return region.polygon.empty() ? region.box.width * region.box.height : std::abs(signedArea(region.polygon));
}

/// Whether `a` gives way to `b` where both have a setting.
bool yieldsTo(const Body* a, const Body* b) {
    const double larger = areaOf(*a) - areaOf(*b);
    return larger != 0 ? larger > 0 : a->name > b->name;
}

}  // namespace

void Medium::addRegions(const World& world, const State& state, Vec2 feet) {
    const Vec2 centre = heroBox(*level_, feet).centre();
    InlineVector<const Body*, 16> regions;
    forEachSceneryBodyIn(world, state, rectAround(centre, {}), [&](const Body& body) {
        if (body.can.changesHero && actsAt(world, state, body, centre)) regions.append(&body);
    });
    std::sort(regions.begin(), regions.end(), yieldsTo);

    for (const Body* body : regions) {
        const auto& region = std::get<Region>(*body->role);
        wind_ += region.wind;
        swims_ = swims_ || region.swim;
        if (region.hero.empty()) continue;
        if (!changed_) changed_ = *level_;
        region.hero.applyTo(*changed_);
        limitsFall_ = limitsFall_ || region.hero.find(&HeroSettings::maxFallSpeed) != nullptr;
    }
}

}  // namespace ledge::sim
