#include "analysis/solver/situation.h"

#include <algorithm>
#include <cmath>

#include "analysis/ranges.h"
#include "analysis/timing/cycle.h"
#include "sim/hero/actions.h"
#include "sim/hero/medium.h"
#include "sim/hero/portals.h"
#include "sim/loads.h"
#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/state_members.h"
#include "sim/while_paths.h"

namespace ledge::solver {
namespace {

using sim::Hero;
using sim::State;

// A member that is in none of these lists goes into the key whole, so a new one cannot be forgotten.

// These go in at the search's resolution, by the functions below and by the `Inventory`.
constexpr std::tuple stateRounded{&State::tick,           &State::respawnTick,     &State::hero,  &State::triggered,
                                  &State::passingThrough, &State::droppingThrough, &State::props, &State::counters,
                                  &State::gone,           &State::whileRuns};
constexpr std::tuple heroRounded{&Hero::feet,        &Hero::on,       &Hero::run,       &Hero::fall,
                                 &Hero::carried,     &Hero::ramp,     &Hero::rampShare, &Hero::riseSeconds,
                                 &Hero::rise,        &Hero::wall,     &Hero::canDash,   &Hero::airJumpsUsed,
                                 &Hero::coyoteTicks, &Hero::dashTicks};
constexpr std::tuple triggeredRounded{&sim::Triggered::id, &sim::Triggered::progress, &sim::Triggered::leapt};
constexpr std::tuple progressRounded{&Progress::seconds, &Progress::amount};

// These are left out. They matter only after a death, only report what happened, or
// pass within a few ticks.
constexpr std::tuple stateLeftOut{&State::checkpoint, &State::arrival, &State::deaths, &State::events};
constexpr std::tuple heroLeftOut{&Hero::velocity, &Hero::state,      &Hero::boardedFrom, &Hero::pushing,
                                 &Hero::facing,   &Hero::blocked,    &Hero::boarded,     &Hero::teleported,
                                 &Hero::held,     &Hero::shoveTicks, &Hero::bufferTicks, &Hero::deadTicks};

constexpr auto stateListed = std::tuple_cat(stateRounded, stateLeftOut);
constexpr auto heroListed = std::tuple_cat(heroRounded, heroLeftOut);

/// Having sped up or braked for longer counts as being ahead, though the hero may have barely moved yet.
void addRamp(const Hero& hero, const Resolution& resolution, Situation& situation) {
    situation.key.add(hero.ramp, hero.run > 0);
    situation.lead +=
        hero.rampShare * (hero.ramp == sim::Ramp::accelerating ? resolution.accelLead : resolution.brakeLead);
}

/// A search goes on from the first state of each situation. The end of a travel must be a situation of its own, or
/// waiting for it would lose the last few px.
bool isFullyTipped(const sim::World& world, const sim::Body& scale, const Progress& progress) {
    Progress next = progress;
    scale.mover->advance(next, {.ridden = true, .load = progress.amount < 0 ? -1.0 : 1.0}, world.secondsAt(1));
    return next == progress;
}

}  // namespace

Situations::Situations(const sim::World& world, const Resolution& resolution)
    : world_(world), resolution_(resolution), phases_(world, resolution), inventory_(world, resolution) {
    world.forEachBody([this](const sim::Body& body) {
        for (const std::string& target : sim::targetsOf(body)) switched_.insert(sim::bodyIdOf(target));
        if (body.runsWhile)
            whilePaths_.push_back({&body, rangeWithChildren(world_, body),
                                   std::isinf(body.runsWhile->mostSeconds) || runsOnClock(world_, body)});
        hasLaddersOrPortals_ = hasLaddersOrPortals_ || body.can.isLadder || body.can.teleports;
        hasRegionsOrIce_ = hasRegionsOrIce_ || body.can.changesHero || body.grip < 1;
        if (body.isTriggered()) triggeredRanges_[body.id] = rangeWithChildren(world_, body);
        hasProps_ = hasProps_ || body.isProp();
    });
}

Situation Situations::of(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    const std::uint64_t phase = phases_.phaseOf(state);
    Situation situation;
    const Resolution resolution = resolutionAt(state);
    situation.place = keyOfHero(state, resolution);
    situation.cellWidth = resolution.cell.x;
    situation.timed = phase != 0;
    situation.rough = !phases_.empty() && resolution_.precision != Precision::exact;
    situation.lead = (hero.run > 0 ? hero.feet.x : hero.run < 0 ? -hero.feet.x : 0) - hero.feet.y;

    situation.key.addAllBut<stateListed>(state);
    situation.key.add(phase, hero.on, state.passingThrough.size(), state.droppingThrough.size());
    if (!hero.isStanding()) situation.key.addCell(hero.carried.x, world_.hero().runSpeed / 3);
    if (resolution.tracksRamps && hero.ramp != sim::Ramp::none) addRamp(hero, resolution, situation);
    addTriggered(state, situation);
    if (!whilePaths_.empty()) addWhilePaths(state, situation);
    inventory_.addTo(situation, state);
    if (hasProps_) addProps(state, situation);
    situation.key.add(situation.place.value());
    return situation;
}

Resolution Situations::resolutionAt(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    if (!hasRegionsOrIce_ && !hero.climbing) return resolution_;
    const sim::Medium medium = sim::mediumAhead(world_, state);
    const double grip = hero.isStanding() ? std::min(1.0, world_.find(hero.on)->grip) : 1;
    Resolution resolution = refinedFor(resolution_, medium.settings(), grip, world_.settings().tickRate);
    // A climb or a wind takes the hero no further between choices than a run does.
    const double speed = hero.climbing ? medium.settings().climbSpeed : length(medium.wind());
    if (speed > world_.hero().runSpeed)
        resolution.stride = std::max(1, static_cast<int>(resolution.stride * world_.hero().runSpeed / speed));
    return resolution;
}

Key Situations::keyOfHero(const sim::State& state, const Resolution& resolution) const {
    const sim::Hero& hero = state.hero;
    Key key = Key().addAllBut<heroListed>(hero);
    // A cell's number means another place at another resolution.
    if (hasRegionsOrIce_) key.add(resolution.cell.x, resolution.cell.y, resolution.runStep, resolution.fallStep);
    if (hasLaddersOrPortals_) key.addWhole(sim::waysIn(world_, state));
    if (hero.held.up && sim::isAtDoor(world_, state)) key.add(true);  // it can climb on without going through
    key.addCell(hero.feet.x, resolution.cell.x).addCell(hero.feet.y, resolution.cell.y);
    key.addCell(hero.run, resolution.runStep).add(hero.isStanding()).addCell(hero.dashTicks, resolution.stride);
    if (!hero.isInAir()) return key.add(hero.dashTicks > 0);

    if (hero.rise == sim::Rise::eased) key.addCell(hero.riseSeconds, world_.secondsAt(resolution.stride));
    key.addWhole(sim::usefulHolds(world_, state));
    key.addCell(hero.fall, resolution.fallStep).add(hero.state == HeroState::swimming);
    return key.add(hero.wall, hero.coyoteTicks > 0, hero.airJumpsUsed, hero.canDash, hero.dashTicks > 0);
}

void Situations::addTriggered(const sim::State& state, Situation& situation) const {
    const Rect near = grown({state.hero.feet.x, state.hero.feet.y, 0, 0}, resolution_.horizon);
    const double bucket = world_.secondsAt(2 * resolution_.stride);
    for (const sim::Triggered& triggered : state.triggered) {
        const sim::Body& body = *world_.find(triggered.id);
        const Progress& progress = triggered.progress;
        const Key stage =
            Key().add(triggered.id).addAllBut<triggeredRounded>(triggered).addAllBut<progressRounded>(progress);
        const bool switched = switched_.contains(triggered.id);
        const Vec2 offset = body.mover->offsetAt({}, progress);
        const Rect& range = triggeredRanges_.at(body.id);
        // The hero may have to carry what it did to one side of a pulley all the way to the other.
        const bool isNear = touches(near, range) || world_.partnerOf(body) != nullptr;
        if (switched) {
            situation.place.add(stage.value());
            situation.changes.add(triggered.id);
            ++situation.changeCount;
        }
        if (isNear || resolution_.isFine()) situation.key.add(stage.value());
        if (!isNear && !switched) {
            situation.rough = true;
            continue;
        }

        situation.key.addCell(progress.seconds, bucket);
        if (progress.seconds == 0 || world_.belongsTo(state.hero.on, triggered.id))
            situation.key.addCell(offset.x, resolution_.cell.x).addCell(offset.y, resolution_.cell.y);
        if (body.isSeesaw())
            situation.key.addCell(toRadians(body.mover->tiltAt(progress)) * range.width / 2, resolution_.cell.y);
        if (sim::isScale(world_, body)) situation.key.add(isFullyTipped(world_, body, progress));
        if (switched) situation.lead -= progress.seconds * world_.hero().runSpeed;
    }
}

/// A gate counts everywhere, since the hero may have to wait on a plate far from it while it opens.
void Situations::addWhilePaths(const sim::State& state, Situation& situation) const {
    const Rect near = grown(rectAround(state.hero.feet, {}), resolution_.horizon);
    std::uint64_t places = 0;  // a sum, as the order is not fixed
    double furthest = 0;       // s, of the gates
    for (const WhilePath& path : whilePaths_) {
        if (path.keepsTime && !touches(near, path.range)) {
            situation.rough = true;
            continue;
        }
        const sim::WhileRule& rule = *path.body->runsWhile;
        const double seconds = sim::secondsRun(world_, state, rule);
        const double period = path.body->mover->period();
        const double inLap = std::isinf(rule.mostSeconds) && period > 0 ? std::fmod(seconds, period) : seconds;
        const bool isAtAnEnd = seconds == 0 || seconds >= rule.mostSeconds;
        places += Key().add(path.body->id, isAtAnEnd).addCell(inLap, world_.secondsAt(2 * resolution_.stride)).value();
        // One that has run ever since the respawn leaves no trace of that in the state.
        if (!rule.turnsBack && seconds < rule.mostSeconds && sim::holds(world_, state, rule.condition))
            situation.timed = true;
        if (rule.turnsBack && !path.keepsTime && seconds < rule.mostSeconds) furthest = std::max(furthest, seconds);
    }
    situation.key.add(places);
    situation.lead += furthest * world_.hero().runSpeed;
}

void Situations::addProps(const sim::State& state, Situation& situation) const {
    const Rect hero = sim::heroBox(world_.hero(), state.hero.feet);
    std::uint64_t layout = 0;
    sim::forEachBodyIn(world_, state, grown(hero, resolution_.jumpRange), [&](const sim::Body& body) {
        if (!body.isProp()) return;
        const sim::Pose pose = sim::poseOf(world_, state, body);
        layout += Key()
                      .add(body.id)
                      .addCell(pose.offset.x, 2 * resolution_.cell.x)
                      .addCell(pose.offset.y, 2 * resolution_.cell.y)
                      .value();
    });
    situation.key.add(layout);
}

}  // namespace ledge::solver
