#include "analysis/routes/places.h"

#include <algorithm>

#include "analysis/ranges.h"
#include "sim/by_id.h"
#include "sim/pose.h"

namespace ledge::routes {
namespace {

constexpr double safeSeconds = 4;

bool keepsTime(const sim::Body& body) { return body.canMove() && !body.followsTrigger && !body.followsWhile; }

/// Whether it is always there, lets the hero be, and comes back to wherever it has been without a leap.
bool isLasting(const sim::Body& body) {
    if (body.isConditional || body.isProp() || body.bounce > 0 || body.belt != 0) return false;
    if (!body.canMove()) return true;
    if (!keepsTime(body)) return false;
    if (!body.mover) return true;
    const double lap = body.mover->period();
    return body.mover->repeats() && !body.mover->wrapsBetween({0, 0}, {lap, lap});
}

}  // namespace

Buttons directionsOf(const sim::Hero& hero) {
    const Buttons held = hero.held;
    return {.left = held.left, .right = held.right, .down = held.down && hero.climbing, .up = held.up && hero.climbing};
}

bool isStill(const sim::Hero& hero) { return !hero.isInAir() && hero.run == 0 && directionsOf(hero) == Buttons{}; }

Places::Places(Stepper& stepper)
    : stepper_(stepper),
      world_(stepper.world()),
      situations_(world_, solver::resolutionOf(world_, solver::Precision::coarse)),
      jumpRange_(solver::resolutionOf(world_, solver::Precision::coarse).jumpRange) {
    world_.forEachBody([this](const sim::Body& body) {
        for (const std::string& target : sim::targetsOf(body)) switched_.push_back(sim::bodyIdOf(target));
        const bool isGround = isFixed(world_, body) && isLasting(body) && !body.can.isLadder;
        if (isGround || !(body.isSurface() || body.can.isLadder)) return;
        const Rect& track = body.reach;
        const Key floor =
            keepsTime(body)
                ? Key().addCell(track.left, 1).addCell(track.top, 1).addCell(track.width, 1).addCell(track.height, 1)
                : Key().add(body.id);
        floors_[body.id] = floor;
        bodies_[floor].push_back(&body);
    });
    // So that nothing depends on the order of the objects.
    for (auto& [floor, bodies] : bodies_) std::ranges::sort(bodies, {}, &sim::Body::id);
}

Place Places::placeOf(const sim::State& state) const {
    return {floorOf(state.hero.on), situations_.of(state).changes, state.hero.feet, state.hero.on};
}

Key Places::floorOf(sim::BodyId body) const {
    if (body == sim::BodyId::none) return Key().add(body);
    const auto found = floors_.find(body);
    return found == floors_.end() ? Key() : found->second;
}

std::span<const sim::Body* const> Places::bodiesOf(Key floor) const {
    const auto found = bodies_.find(floor);
    return found == bodies_.end() ? std::span<const sim::Body* const>() : found->second;
}

bool Places::hasArrived(const sim::Hero& before, const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    if (hero.isInAir()) return false;
    if (hero.on != before.on && floorOf(hero.on) != floorOf(before.on)) return true;
    return std::ranges::any_of(state.events, [](const sim::Event& event) {
        return event.type == EventType::landed || event.type == EventType::teleported ||
               event.type == EventType::switched || event.type == EventType::collected ||
               event.type == EventType::unlocked;
    });
}

bool Places::isSafe(const sim::State& state) {
    if (state.hero.isInAir()) return false;
    if (floorOf(state.hero.on) != Key()) return outlasts(state, safeSeconds);
    if (!isThreatened(state)) return true;
    const Place place = placeOf(state);
    const double spot = world_.hero().size.x / 4;
    const Key key = Key(place.changes).addCell(place.feet.x, spot).addCell(place.feet.y, spot).add(state.hero.run == 0);
    const auto [known, isNew] = safeGround_.try_emplace(key, false);
    if (isNew) known->second = outlasts(state, safeSeconds);
    return known->second;
}

bool Places::isRest(const sim::State& state) {
    return !state.hero.isInAir() && isLasting(*world_.find(state.hero.on)) && !isRacing(state) && isSafe(state);
}

/// Whether anything that could move or kill a hero on the ground ever comes there.
bool Places::isThreatened(const sim::State& state) const {
    bool isMet = false;
    sim::forEachPartIn(
        world_, state, grown(sim::heroBox(world_.hero(), state.hero.feet), 1), [&](const sim::Body& body) {
            const bool comes = !body.isProp() && !isFixed(world_, body) && (body.kills() || body.blocks());
            isMet = isMet || comes || body.can.changesHero;
        });
    return isMet;
}

bool Places::outlasts(sim::State state, double seconds) {
    const Key floor = floorOf(state.hero.on);
    for (int left = stepper_.ticksIn(seconds); left > 0 && !state.finished; --left) {
        stepper_.step(state, {});
        if (floorOf(state.hero.on) != floor) return false;
    }
    return true;
}

/// Whether a timer runs, or something that was worked from afar is still on its way.
bool Places::isRacing(const sim::State& state) {
    const auto isTimed = [](const sim::Counter& counter) { return counter.ticksLeft > 1; };
    if (std::ranges::any_of(state.counters.entries, isTimed)) return true;
    if (state.whileRuns.empty() && (switched_.empty() || state.triggered.empty())) return false;

    sim::State next = state;
    stepper_.step(next, directionsOf(state.hero));
    const auto goesBack = [&](const sim::WhileRun& run) {
        const sim::WhileRun* later = sim::findById(next.whileRuns, run.id);
        return later != nullptr && later->ticks < run.ticks;
    };
    const auto goesOn = [&](sim::BodyId id) { return sim::progressOf(state, id) != sim::progressOf(next, id); };
    return std::ranges::any_of(state.whileRuns, goesBack) || std::ranges::any_of(switched_, goesOn);
}

}  // namespace ledge::routes
