#include "sim/triggers.h"

#include <limits>

#include "fields/limits.h"
#include "sim/by_id.h"
#include "sim/loads.h"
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
    if (platform.blocks() || platform.parts) {
        const Pose own{.pivot = platform.box.centre(),
                       .angle = platform.angle + platform.spin * world.secondsAt(state.tick)};
        const Pose home = parent != nullptr ? carriedBy(frame(), platform, own) : own;
        forEachPartOf({&platform, home, home}, heroBox(world.hero(), hero.feet), [&](const Body& part) {
            stimulus.homeBlocked =
                stimulus.homeBlocked || (part.blocks() && heroOverlaps(world, hero.feet, part, home));
        });
    }
    return stimulus;
}

/// Gives an entry to each platform that the hero may set off.
void alertPlatforms(const World& world, State& state) {
    if (state.hero.isInAir()) return;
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

/// Gives an entry to each see-saw and pulley that may move, and to both sides of a pulley.
void alertScales(const World& world, State& state, const Loads& loads) {
    InlineVector<BodyId, 16> missing;
    const auto note = [&](BodyId id) {
        if (findById(state.triggered, id) == nullptr) missing.append(id);
    };
    const auto notePartner = [&](BodyId id) {
        if (const Body* partner = world.partnerOf(*world.find(id))) note(partner->id);
    };
    for (const Triggered& triggered : state.triggered) notePartner(triggered.id);
    loads.forEachUnsettled([&](BodyId id) {
        note(id);
        notePartner(id);
    });
    if (missing.empty()) return;
    std::sort(missing.begin(), missing.end());
    for (const BodyId id : std::span(missing.begin(), std::unique(missing.begin(), missing.end())))
        state.triggered.append({id, {}});
    sortById(state.triggered);
}

/// One side of a pulley.
struct PulleySide {
    const Mover& mover;
    Progress& progress;
    Load load;
};

/// The heavier side sinks as if it were ridden or, with no load, the lower one rises. The other mirrors it.
void advancePulley(const PulleySide& a, const PulleySide& b, double dt) {
    const bool isEmpty = a.load.weight == 0 && b.load.weight == 0;
    const auto leads = [&](const PulleySide& side, const PulleySide& other) {
        if (!(isEmpty ? side.progress.amount > 0 : isHeavier(side.load, other.load))) return false;
        side.mover.advance(side.progress, {.ridden = !isEmpty}, dt);
        other.progress.amount = 0 - side.progress.amount;  // 0 - 0 is not -0
        return true;
    };
    if (!leads(a, b)) leads(b, a);
}

void advanceScales(const Tick& tick) {
    const World& world = tick.world;
    const Loads loads(world, tick.before);
    alertScales(world, tick.state, loads);
    const auto loadOn = [&](const Body& scale, const Triggered& entry) {
        return entry.forced ? Load{std::numeric_limits<double>::infinity(), 1} : loads.on(scale);
    };
    for (Triggered& entry : tick.state.triggered) {
        const Body& body = *world.find(entry.id);
        if (body.isSeesaw()) {
            const Load load = loadOn(body, entry);
            body.mover->advance(entry.progress, {.ridden = load.weight > 0, .load = load.tipping}, tick.dt);
        } else if (const Body* partner = world.partnerOf(body); partner != nullptr && body.id < partner->id) {
            Triggered& other = *findById(tick.state.triggered, partner->id);
            advancePulley({*body.mover, entry.progress, loadOn(body, entry)},
                          {*partner->mover, other.progress, loadOn(*partner, other)}, tick.dt);
        }
    }
}

}  // namespace

Triggered& triggeredEntry(State& state, BodyId platform) {
    Triggered* place = placeById(state.triggered, platform);
    if (place != state.triggered.end() && place->id == platform) return *place;
    return state.triggered.insert(place, {platform, {}});
}

void advanceTriggered(const Tick& tick) {
    const World& world = tick.world;
    State& state = tick.state;
    alertPlatforms(world, state);
    if (world.weighsLoads()) advanceScales(tick);
    if (state.triggered.empty()) return;
    const Family ridden = familyOf(world, state.hero.on);
    for (Triggered& triggered : state.triggered) {
        const Body& platform = *world.find(triggered.id);
        if (!isScale(world, platform)) {
            const Stimulus stimulus = stimulusFor(world, state, ridden, platform, triggered);
            triggered.leapt = platform.mover->advance(triggered.progress, stimulus, world.secondsAt(1));
        }
        triggered.switched = triggered.forced = false;
    }
}

void forgetRested(State& state) {
    state.triggered.eraseIf([](const Triggered& triggered) { return triggered == Triggered{triggered.id, {}}; });
}

}  // namespace ledge::sim
