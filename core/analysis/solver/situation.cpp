#include "analysis/solver/situation.h"

#include <algorithm>

#include "analysis/ranges.h"
#include "sim/hero/actions.h"
#include "sim/pose.h"
#include "sim/state_members.h"

namespace ledge::solver {
namespace {

using sim::Hero;
using sim::State;

// A member that is in none of these lists goes into the key whole, so a new one cannot be forgotten.

// These go in at the search's resolution, by the functions below.
constexpr std::tuple stateRounded{&State::tick,           &State::respawnTick,     &State::hero,  &State::triggered,
                                  &State::passingThrough, &State::droppingThrough, &State::props, &State::counters};
constexpr std::tuple heroRounded{&Hero::feet,        &Hero::on,       &Hero::run,       &Hero::fall,
                                 &Hero::carried,     &Hero::ramp,     &Hero::rampShare, &Hero::riseSeconds,
                                 &Hero::rise,        &Hero::wall,     &Hero::canDash,   &Hero::airJumpsUsed,
                                 &Hero::coyoteTicks, &Hero::dashTicks};
constexpr std::tuple triggeredRounded{&sim::Triggered::id, &sim::Triggered::progress, &sim::Triggered::leapt};
constexpr std::tuple progressRounded{&Progress::seconds, &Progress::amount};
constexpr std::tuple countersRounded{&sim::Counters::entries};
constexpr std::tuple counterRounded{&sim::Counter::ticksLeft};

// These are left out. They matter only after a death, only report what happened, or
// pass within a few ticks.
constexpr std::tuple stateLeftOut{&State::checkpoint, &State::deaths, &State::events};
constexpr std::tuple heroLeftOut{&Hero::velocity, &Hero::state,      &Hero::boardedFrom, &Hero::pushing,
                                 &Hero::facing,   &Hero::blocked,    &Hero::boarded,     &Hero::teleported,
                                 &Hero::held,     &Hero::shoveTicks, &Hero::bufferTicks, &Hero::deadTicks};
constexpr std::tuple counterLeftOut{&sim::Counter::seen, &sim::Counter::saved};

constexpr auto counterListed = std::tuple_cat(counterRounded, counterLeftOut);
constexpr auto stateListed = std::tuple_cat(stateRounded, stateLeftOut);
constexpr auto heroListed = std::tuple_cat(heroRounded, heroLeftOut);

}  // namespace

Situations::Situations(const sim::World& world, const Resolution& resolution)
    : world_(world), resolution_(resolution), phases_(world, resolution) {
    world.forEachBody([this](const sim::Body& body) {
        for (const std::string& target : sim::targetsOf(body)) switched_.insert(sim::bodyIdOf(target));
        if (body.when)
            for (const sim::CounterRange& range : *body.when) countersRead_.insert(range.counter);
        if (body.isTriggered()) triggeredRanges_[body.id] = rangeWithChildren(world_, body);
        hasProps_ = hasProps_ || body.isProp();
    });
}

Situation Situations::of(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    const std::uint64_t phase = phases_.phaseOf(state);
    Situation situation;
    situation.place = keyOfHero(hero);
    situation.timed = phase != 0;
    situation.rough = !phases_.empty() && resolution_.precision != Precision::exact;
    situation.lead = (hero.run > 0 ? hero.feet.x : hero.run < 0 ? -hero.feet.x : 0) - hero.feet.y;

    situation.key.addAllBut<stateListed>(state).addAllBut<countersRounded>(state.counters);
    situation.key.add(phase, hero.on, state.passingThrough.size(), state.droppingThrough.size());
    if (!hero.isStanding()) situation.key.addCell(hero.carried.x, world_.hero().runSpeed / 3);
    if (resolution_.tracksRamps && hero.ramp != sim::Ramp::none) addRamp(hero, situation);
    addTriggered(state, situation);
    addCounters(state, situation);
    if (hasProps_) addProps(state, situation);
    situation.key.add(situation.place.value());
    return situation;
}

Key Situations::keyOfHero(const sim::Hero& hero) const {
    Key key = Key().addAllBut<heroListed>(hero);
    key.addCell(hero.feet.x, resolution_.cell.x).addCell(hero.feet.y, resolution_.cell.y);
    key.addCell(hero.run, resolution_.runStep).add(hero.isStanding()).addCell(hero.dashTicks, resolution_.stride);
    if (hero.isStanding()) return key.add(hero.dashTicks > 0);

    if (hero.rise == sim::Rise::eased) key.addCell(hero.riseSeconds, world_.secondsAt(resolution_.stride));
    key.addWhole(sim::usefulHolds(hero));
    key.addCell(hero.fall, resolution_.fallStep);
    return key.add(hero.wall, hero.coyoteTicks > 0, hero.airJumpsUsed, hero.canDash, hero.dashTicks > 0);
}

/// Having sped up or braked for longer counts as being ahead, though the hero may have barely moved yet.
void Situations::addRamp(const sim::Hero& hero, Situation& situation) const {
    const HeroSettings& settings = world_.hero();
    const double seconds = hero.ramp == sim::Ramp::accelerating ? settings.accelTime : settings.brakeTime;
    situation.key.add(hero.ramp, hero.run > 0);
    situation.lead += hero.rampShare * seconds * settings.runSpeed;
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
        const bool isNear = touches(near, triggeredRanges_.at(body.id));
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
        if (switched) situation.lead -= progress.seconds * world_.hero().runSpeed;
    }
}

/// Only the counters that a condition reads can make a difference.
void Situations::addCounters(const sim::State& state, Situation& situation) const {
    if (state.counters.entries.empty() && state.gone.ids.empty()) return;
    Key values = Key().add(state.gone.ids.size());
    int changes = static_cast<int>(state.gone.ids.size());
    for (const sim::Counter& counter : state.counters.entries) {
        if (counter.value == 0 || !countersRead_.contains(counter.id)) continue;
        values.addAllBut<counterListed>(counter);
        ++changes;
        situation.key.add(counter.ticksLeft > 0).addCell(counter.ticksLeft, 2 * resolution_.stride);
        situation.lead += world_.secondsAt(counter.ticksLeft) * world_.hero().runSpeed;
    }
    if (changes == 0) return;
    situation.place.add(values.value());
    situation.changes.add(values.value());
    situation.changeCount += changes;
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
