#include "sim/intervene.h"

#include "sim/hero/climbing.h"
#include "sim/hero/flight.h"
#include "sim/hero/life.h"
#include "sim/hero/run.h"
#include "sim/pose.h"
#include "sim/props/scenery_changes.h"
#include "sim/props/starting_props.h"
#include "sim/triggers.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

/// A level that is read again has new movers, even for what was not edited. Either may be null.
bool movesAlike(const Body* old, const Body* now) {
    if (old == nullptr || now == nullptr) return old == now;
    return old->mover == now->mover || old->fingerprint == now->fingerprint;
}

/// Progress means something only to the motion that made it. The two sides of a pulley go home together.
void forgetEditedPlatforms(const World& before, const World& after, State& state) {
    state.triggered.eraseIf([&](const Triggered& triggered) {
        const Body* old = before.find(triggered.id);
        const Body* now = after.find(triggered.id);
        return old == nullptr || !movesAlike(old, now) || !movesAlike(before.partnerOf(*old), after.partnerOf(*now));
    });
}

/// The middle of its top. A terrain gives one of its cells instead, since painting changes its bounds and moves
/// nothing.
Vec2 middleOf(const Body& support) {
    const Tilemap* tilemap = support.tilemap();
    return tilemap != nullptr ? tilemap->cornerOf({}) : Vec2{support.box.centre().x, support.box.top};
}

/// The point of a support that a rider keeps its place from: on its top, `along` px from the middle.
Vec2 seatOf(const World& world, const State& state, const Body& support, double along) {
    return poseOf(world, state, support).apply(middleOf(support) + Vec2{along, 0});
}

}  // namespace

void launch(State& state, Vec2 velocity) {
    Hero& hero = state.hero;
    if (hero.isDead()) return;
    if (hero.dashTicks > 0) setRun(hero, 0);
    endRise(hero);
    hero.on = BodyId::none;
    hero.climbing = hero.risesFromLadder = hero.boarded = false;
    hero.velocity = velocity;
    hero.carried = {velocity.x, 0};
    hero.fall = velocity.y;
    hero.rise = velocity.y < 0 ? Rise::free : Rise::none;
    hero.state = velocity.y < 0 ? HeroState::jumping : HeroState::falling;
    hero.coyoteTicks = hero.dashTicks = 0;
}

void kill(const World& world, State& state) {
    if (!state.hero.isDead() && !state.finished) die(world, state, DeathCause::hazard, BodyId::none);
}

void remove(const World& world, State& state, BodyId body) {
    state.hasRemovals = true;
    state.gone.insert(body);
    wakePropsBy(world, state, {&body, 1});
}

void setCounter(State& state, CounterId counter, std::int64_t value) { state.counters.setForGood(counter, value); }

void trigger(const World& world, State& state, BodyId platform) {
    const Body* body = world.find(platform);
    if (body != nullptr && body->isTriggered()) triggeredEntry(state, platform).forced = true;
}

void adapt(const World& before, const World& after, State& state) {
    if (before.fingerprint() == after.fingerprint()) return;
    Hero& hero = state.hero;
    // A stroke makes a terrain's parts anew, but the terrain is still the same support.
    const Body* part = before.find(hero.on);
    const Body* oldSupport = part != nullptr ? &before.objectOf(*part) : nullptr;
    const Body* support = oldSupport != nullptr ? after.find(oldSupport->id) : nullptr;
    const bool rides = support != nullptr && (support->hasParts ? support->moves : !support->isGround());
    // An edited see-saw goes back to level, and takes its rider along.
    const bool tilts = rides && oldSupport->turns && !oldSupport->spins;
    const double along = tilts ? poseOf(before, state, *oldSupport).undo(hero.feet).x - middleOf(*oldSupport).x : 0;
    const Vec2 oldSeat = rides ? seatOf(before, state, *oldSupport, along) : Vec2{};

    adaptProps(before, after, state);
    forgetEditedPlatforms(before, after, state);
    adaptWhilePaths(after, state);
    state.droppingThrough.clear();
    state.waiting.eraseIf([&](BodyId id) { return after.find(id) == nullptr || !after.find(id)->isConditional; });
    wakePropsOutOfPlace(after, state);
    if (hero.isDead()) return;

    const double runSpeed = mediumAhead(after, state).settings().runSpeed;
    if (hero.dashTicks == 0) setRun(hero, std::clamp(hero.run, -runSpeed, runSpeed));

    const Hero was = hero;
    const Vec2 feet = rides ? hero.feet + (seatOf(after, state, *support, along) - oldSeat) : hero.feet;
    placeHero(after, state, feet, KeepOutOf::everySurface);
    if (hero.on == was.on || (support != nullptr && support->hasParts && after.belongsTo(hero.on, support->id)))
        hero.boarded = was.boarded;
    if (const Body* ladder = was.climbing ? ladderToTake(after, state, {.up = true}) : nullptr) {
        hero.on = ladder->id;
        hero.climbing = true;
        hero.state = was.state;
    }
    if (was.isInAir() && hero.fall < 0) {  // a rise that brushes a top goes on
        hero.on = BodyId::none;
        hero.state = was.state;
    }
    if (hero.isStanding()) hero.fall = 0;
}

}  // namespace ledge::sim
