#include "analysis/solver/situation.h"

#include <algorithm>

#include "analysis/ranges.h"
#include "sim/pose.h"

namespace ledge::solver {

Situations::Situations(const sim::World& world, const Resolution& resolution)
    : world_(world), resolution_(resolution), phases_(world, resolution) {
    world.forEachBody([this](const sim::Body& body) {
        for (const std::string& target : sim::targetsOf(body)) switched_.insert(sim::bodyIdOf(target));
        if (body.isTriggered()) triggeredRanges_[body.id] = rangeWithChildren(world_, body);
        hasProps_ = hasProps_ || body.isProp();
    });
}

Situation Situations::of(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    const std::uint64_t phase = phases_.phaseAt(hero.feet, state.tick);
    Situation situation;
    situation.place = keyOfHero(hero);
    situation.timed = phase != 0;
    situation.rough = !phases_.empty() && resolution_.precision != Precision::exact;
    situation.lead = (hero.run > 0 ? hero.feet.x : hero.run < 0 ? -hero.feet.x : 0) - hero.feet.y;

    situation.key.add(phase, hero.on, state.passingThrough.size(), state.droppingThrough.size());
    if (!hero.isStanding()) situation.key.addCell(hero.carried.x, world_.hero().runSpeed / 3);
    if (resolution_.tracksRamps && hero.ramp != sim::Ramp::none) addRamp(hero, situation);
    addTriggered(state, situation);
    if (hasProps_) addProps(state, situation);
    situation.key.add(situation.place.value());
    return situation;
}

Key Situations::keyOfHero(const sim::Hero& hero) const {
    Key key;
    key.addCell(hero.feet.x, resolution_.cell.x).addCell(hero.feet.y, resolution_.cell.y);
    key.addCell(hero.run, resolution_.runStep).add(hero.isStanding()).addCell(hero.dashTicks, resolution_.stride);
    if (hero.isStanding()) return key.add(hero.dashTicks > 0);

    const bool canCut = hero.rise == sim::Rise::held || hero.rise == sim::Rise::eased;
    if (hero.rise == sim::Rise::eased) key.addCell(hero.riseSeconds, world_.secondsAt(resolution_.stride));
    if (world_.hero().wallJump) key.add(hero.wall);
    key.addCell(hero.fall, resolution_.fallStep);
    return key.add(canCut, hero.coyoteTicks > 0, hero.airJumpsUsed, hero.canDash, hero.dashTicks > 0);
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
        const Key stage = Key().add(triggered.id, progress.stage, progress.from, progress.to, progress.heading);
        const bool switched = switched_.contains(triggered.id);
        const Vec2 offset = body.mover->offsetAt({}, progress);
        const bool isNear = touches(near, triggeredRanges_.at(body.id));
        if (switched) {
            situation.place.add(stage.value());
            situation.switches.add(triggered.id);
            ++situation.switchedCount;
        }
        if (isNear || resolution_.isFine()) situation.key.add(stage.value());
        if (!isNear && !switched) {
            situation.rough = true;
            continue;
        }

        situation.key.addCell(progress.seconds, bucket);
        if (progress.seconds == 0 || triggered.id == state.hero.on)
            situation.key.addCell(offset.x, resolution_.cell.x).addCell(offset.y, resolution_.cell.y);
        if (switched) situation.lead -= progress.seconds * world_.hero().runSpeed;
    }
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
