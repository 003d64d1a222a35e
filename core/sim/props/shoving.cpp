#include "sim/props/shoving.h"

#include "sim/collision/obstacle.h"
#include "sim/nearby.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

constexpr double ramsLookedFor = 64;  // px round the hero

/// A heavy prop is slower, but any one can be moved.
Shove walkingShove(const Tick& tick, const Body& prop) {
    const Hero& hero = tick.before.hero;
    const double weight = materialOf(prop).density * prop.box.width * prop.box.height / (2 * 32 * 32);
    const double share = std::max(0.25, fastestShove / std::sqrt(std::max(1.0, weight)));
    const double way = hero.blocked;
    return {prop.id, way, way * hero.carried.x + std::min(std::abs(hero.run), share * tick.settings.runSpeed)};
}

/// Whether `other` is level with the box, and at most `gap` px from its side that faces that way.
bool isBeside(const Rect& box, const Rect& other, double way, double gap) {
    const double apart = way > 0 ? other.left - box.right() : box.left - other.right();
    return apart > -1 && apart <= gap && other.top < box.bottom() - 1 && other.bottom() > box.top + 1;
}

void addRammedProps(const Tick& tick, Shoves& shoves) {
    const Hero& hero = tick.before.hero;
    const Rect box = heroBox(tick.settings, hero.feet);
    const Rect area = grown(box, ramsLookedFor);
    InlineVector<const Body*, 16> props;
    forEachPropNear(tick.world, tick.state, area, [&](const Body& prop) { props.append(&prop); });
    if (props.empty()) return;

    Moves scenery;
    gatherScenery(tick.world, tick.before, tick.state, area, scenery);
    for (const Move& ram : scenery) {
        const double closing = ram.travel().x - (hero.isStanding() ? hero.carried.x * tick.dt : 0);
        if (!ram.body->isPlatform() || ram.body->oneWay || ram.travel().x * closing <= touchDepth) continue;
        const double way = std::copysign(1.0, closing);
        const double gap = std::abs(closing) + 1;
        if (!isBeside(box, boundsOf(*ram.body, ram.from), -way, gap)) continue;
        for (const Body* prop : props)
            if (isBeside(box, boundsOf(*prop, poseOf(tick.world, tick.before, *prop)), way, gap))
                shoves.append({prop->id, way, (1.05 * std::abs(ram.travel().x) + 0.25) * tick.rate, true});
    }
}

}  // namespace

Shoves shovesOf(const Tick& tick) {
    Shoves shoves;
    const Hero& hero = tick.before.hero;
    if (hero.isDead() || tick.state.finished) return shoves;
    addRammedProps(tick, shoves);
    const Body* pushed = tick.world.find(hero.pushing);
    if (pushed != nullptr && pushed->isProp() && hero.blocked != 0) shoves.append(walkingShove(tick, *pushed));
    return shoves;
}

}  // namespace ledge::sim
