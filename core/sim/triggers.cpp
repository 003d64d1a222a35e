#include "sim/triggers.h"

#include "fields/limits.h"
#include "sim/by_id.h"
#include "sim/pose.h"

namespace ledge::sim {
namespace {

/// A surface and its ancestors. Standing on it counts as standing on them all.
using Family = InlineVector<BodyId, limits::ancestors + 1>;

Family familyOf(const World& world, BodyId surface) {
    Family family;
    for (const Body* body = world.find(surface); body != nullptr; body = world.parentOf(*body)) family.append(body->id);
    return family;
}

Stimulus stimulusFor(const World& world, const State& state, const Family& ridden, const Body& platform,
                     const Triggered& entry) {
    const Hero& hero = state.hero;
    if (entry.forced) return {.boarded = true, .ridden = true, .switched = true};
    Stimulus stimulus{.switched = entry.switched};
    if (hero.isDead()) return stimulus;
    stimulus.ridden = ridden.contains(platform.id);
    // Stepping from one member of its family to another is no new boarding.
    stimulus.boarded = stimulus.ridden && hero.boarded && !world.belongsTo(hero.boardedFrom, platform.id);

    const Body* parent = world.parentOf(platform);
    const auto frame = [&] { return poseOf(world, state, *parent); };
    if (hero.isStanding() && !stimulus.ridden)
        stimulus.caller = (parent != nullptr ? frame().undo(hero.feet) : hero.feet) - platform.position;
    if (platform.blocks()) {
        const Pose home{.pivot = platform.box.centre(),
                        .angle = platform.angle + platform.spin * world.secondsAt(state.tick)};
        stimulus.homeBlocked =
            heroOverlaps(world, hero.feet, platform, parent != nullptr ? carriedBy(frame(), platform, home) : home);
    }
    return stimulus;
}

/// Gives an entry to each platform that the hero may set off.
void alertPlatforms(const World& world, State& state) {
    if (!state.hero.isStanding()) return;
    for (const Body* ridden = world.find(state.hero.on); ridden != nullptr; ridden = world.parentOf(*ridden))
        if (ridden->isTriggered()) triggeredEntry(state, ridden->id);
    if (!world.takesCalls()) return;

    InlineVector<BodyId, 16> listening;
    const auto note = [&](const Body& body) {
        if (body.takesCalls && findById(state.triggered, body.id) == nullptr) listening.append(body.id);
    };
    world.forEachReaching(rectAround(state.hero.feet, {1, 1}), note);
    forEachDisplaced(world, state, note);
    for (const BodyId id : listening) triggeredEntry(state, id);
}

}  // namespace

Triggered& triggeredEntry(State& state, BodyId platform) {
    Triggered* place = placeById(state.triggered, platform);
    if (place != state.triggered.end() && place->id == platform) return *place;
    return state.triggered.insert(place, {platform, {}});
}

void advanceTriggered(const World& world, State& state) {
    alertPlatforms(world, state);
    if (state.triggered.empty()) return;
    const Family ridden = familyOf(world, state.hero.on);
    for (Triggered& triggered : state.triggered) {
        const Body& platform = *world.find(triggered.id);
        const Stimulus stimulus = stimulusFor(world, state, ridden, platform, triggered);
        triggered.leapt = platform.mover->advance(triggered.progress, stimulus, world.secondsAt(1));
        triggered.switched = triggered.forced = false;
    }
}

void forgetRested(State& state) {
    state.triggered.eraseIf([](const Triggered& triggered) { return triggered == Triggered{triggered.id, {}}; });
}

}  // namespace ledge::sim
