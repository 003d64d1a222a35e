#include "analysis/explore/spots.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/ranges.h"
#include "analysis/timing/cycle.h"
#include "sim/hero/actions.h"
#include "sim/pose.h"
#include "sim/state_members.h"

namespace ledge::explorer {
namespace {

constexpr double secondsInSlot = 0.5;
// How many slots a period is cut into.
constexpr double fewestSlots = 4;
constexpr double mostSlotsRunning = 8;
constexpr double mostSlotsStanding = 16;
constexpr double mostSlotsRidden = 1000;

constexpr double placesInRiddenCell = 3;

/// Which of some equal parts of a period the time is in.
std::int64_t slotOf(double seconds, double period, double mostSlots) {
    const double slots = std::clamp(std::round(period / secondsInSlot), fewestSlots, mostSlots);
    return static_cast<std::int64_t>(std::fmod(seconds, period) / period * slots);
}

std::int64_t cellNumberOf(double position, double width) {
    return static_cast<std::int64_t>(std::floor(position / width));
}

}  // namespace

Spots::Spots(const sim::World& world, const sim::World& played)
    : world_(world),
      resolution_(solver::resolutionOf(world, solver::Precision::coarse)),
      situations_(world, resolution_),
      changes_(world, played, Memory::near),
      // No wider than the hero, so that no place lies on both sides of a wall.
      placeSize_{std::min(1.5 * resolution_.cell.x, world.hero().size.x), 1.5 * resolution_.cell.y} {
    std::vector<Rect> areas;
    played.forEachBody([&](const sim::Body& body) {
        const auto area = [&] { return grown(rangeWithChildren(played, body), resolution_.jumpRange); };
        if (body.isTriggered()) triggeredAreas_[body.id] = area();
        const Periods periods = periodsOf(played, std::array{&body});
        if (periods.repeating.empty() && periods.once == 0) return;
        const Timing timing{periods.repeating.empty() ? 0 : std::ranges::max(periods.repeating), periods.once};
        timings_.push_back(timing);
        areas.push_back(area());
        if (body.canMove()) timedBodies_[body.id] = timing;
    });
    timedAreas_ = RectIndex(areas);
}

Spot Spots::of(const sim::State& state) {
    const Changes changes = changes_.of(state);
    Spot spot;
    spot.changes = changes.exact;
    spot.changeCount = changes.count;
    spot.isCalm = !changes.isPending;
    if (state.hero.isInAir()) {
        spot.motion = keyOfFlight(state);
    } else {
        addPlace(state, spot);
        addTiming(state, spot);
        addTriggered(state, spot);
    }
    spot.kind.add(spot.motion.value(), changes.kind.value());
    return spot;
}

/// Timing is left out. A survey follows each plain jump to its end instead.
Key Spots::keyOfFlight(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    const solver::Resolution resolution = resolutionAt(state);
    Key key = Key().addCell(hero.feet.x, 1.5 * resolution.cell.x).addCell(hero.feet.y, resolution.cell.y);
    key.addCell(hero.run, resolution.runStep).addCell(hero.fall, resolution.fallStep);
    key.addCell(hero.carried.x, world_.hero().runSpeed).add(hero.state, hero.wall, hero.coyoteTicks > 0);
    key.add(hero.airJumpsUsed, hero.canDash).addWhole(sim::usefulHolds(world_, state));
    if (world_.hasLadders() || world_.hasPortals()) key.addWhole(sim::waysIn(world_, state));
    return key;
}

void Spots::addPlace(const sim::State& state, Spot& spot) const {
    const sim::Hero& hero = state.hero;
    const sim::Body& support = *world_.find(hero.on);
    spot.home = sim::poseOf(world_, state, support).undo(hero.feet);
    spot.place = {hero.on, cellNumberOf(spot.home.x, placeSize_.x), cellNumberOf(spot.home.y + 1, placeSize_.y)};
    // A rider passes so many places that the timing of its jumps matters more than its run-up.
    if (timedBodies_.contains(hero.on))
        spot.motion.add(
            hero.on,
            cellNumberOf(spot.home.x - support.box.left + world_.hero().size.x / 2, placesInRiddenCell * placeSize_.x),
            spot.place.row);
    else
        spot.motion = spot.place.key().addCell(hero.run, resolutionAt(state).runStep);
    spot.motion.add(hero.climbing, hero.dashTicks > 0);
    if (world_.hasLadders() || world_.hasPortals()) spot.motion.addWhole(sim::waysIn(world_, state));
}

void Spots::addTiming(const sim::State& state, Spot& spot) const {
    Timing timing;
    const auto ridden = timedBodies_.find(state.hero.on);
    if (ridden != timedBodies_.end()) {
        timing = ridden->second;
    } else {
        timedAreas_.query(rectAround(state.hero.feet, {}), [&](std::uint32_t index) {
            timing = {std::max(timing.period, timings_[index].period), std::max(timing.once, timings_[index].once)};
        });
    }
    const double mostSlots = ridden != timedBodies_.end() ? mostSlotsRidden
                             : state.hero.run == 0        ? mostSlotsStanding
                                                          : mostSlotsRunning;
    const double sinceRespawn = world_.secondsAt(state.tick - state.respawnTick);
    spot.isTimed = timing.period > 0;
    if (spot.isTimed) spot.kind.add(slotOf(world_.secondsAt(state.tick), timing.period, mostSlots));
    if (sinceRespawn < timing.once) spot.kind.add(true, slotOf(sinceRespawn, timing.once, mostSlots));
}

void Spots::addTriggered(const sim::State& state, Spot& spot) {
    bool isAnyMoving = false;
    for (const sim::Triggered& platform : state.triggered) {
        const auto area = triggeredAreas_.find(platform.id);
        const bool isRidden = world_.belongsTo(state.hero.on, platform.id);
        if (!isRidden && (area == triggeredAreas_.end() || !contains(area->second, state.hero.feet))) continue;
        const sim::Body& body = *world_.find(platform.id);
        const Progress& progress = platform.progress;
        isAnyMoving = isAnyMoving || !changes_.isAtRest(platform);
        // Of the others it only matters whether they are back yet.
        if (!isRidden && !body.takesCalls && !changes_.isSwitched(platform.id)) continue;
        const Vec2 offset = body.mover->offsetAt({}, progress);
        spot.kind.add(platform.id, progress.stage, progress.from, progress.to);
        spot.kind.addCell(offset.x, placesInRiddenCell * placeSize_.x).addCell(offset.y, placeSize_.y);
        if (body.isSeesaw()) spot.kind.addCell(body.mover->tiltAt(progress), body.mover->mostTilt() / 2);
    }
    spot.kind.add(isAnyMoving);
    spot.isCalm = spot.isCalm && !isAnyMoving;
}

}  // namespace ledge::explorer
