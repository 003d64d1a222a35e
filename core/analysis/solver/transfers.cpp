#include "analysis/solver/transfers.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "analysis/ranges.h"
#include "analysis/solver/takeoffs.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr double horizonsToTarget = 2;         // a fast platform throws the hero far
constexpr double longestTransfer = 300;        // s of play tried, with the jumps that missed
constexpr double rangesPerSecondTried = 0.01;  // by which it is put off
constexpr int stridesInTurn = 8;

double leastDistanceIn(const GoalDistance& goalDistance, const Rect& area) {
    constexpr int steps = 6;
    double least = std::numeric_limits<double>::infinity();
    for (int row = 0; row <= steps; ++row)
        for (int column = 0; column <= steps; ++column)
            least = std::min(least, goalDistance.distanceFrom({area.left + area.width * column / steps,
                                                               area.top + area.height * row / steps}));
    return least;
}

}  // namespace

void Transfers::begin(const sim::State& standing, std::uint32_t leg) {
    const sim::Hero& hero = standing.hero;
    const sim::Body& ground = *world_.find(hero.on);
    Surface& surface = surfaceOf(ground);
    surface.isReached = true;
    if (surface.hasTransfer) return;
    const double along = hero.feet.x - sim::poseOf(world_, standing, ground).offset.x;
    if (stretches_[Key().add(hero.on).addCell(along, resolution_.jumpRange)]++ > 0) return;

    std::vector<const sim::Body*> targets = targetsFrom(ground, hero.feet);
    if (targets.empty()) return;
    surface.hasTransfer = true;
    enqueue({PackedState(standing), leg, &ground, std::move(targets)});
}

std::optional<Transfers::Made> Transfers::advance(double nearest) {
    Transfer transfer = std::move(byCost_.extract(byCost_.begin()).mapped());
    std::erase_if(transfer.targets, [&](const sim::Body* target) {
        return surfaceOf(*target).isReached || surfaceOf(*target).nearest >= nearest;
    });
    sim::State state = transfer.state.unpacked();
    Surface& surface = surfaceOf(*world_.find(state.hero.on));
    const std::int64_t before = ticksTried_;

    std::optional<Made> made;
    bool goesOn = !transfer.targets.empty() && world_.secondsAt(transfer.ticksTried) < longestTransfer;
    for (int stride = 0; goesOn && !made && stride < stridesInTurn; ++stride) {
        made = tryJumps(state, transfer);
        goesOn = approach(state, transfer);
    }
    surface.hasTransfer = goesOn;
    transfer.state = PackedState(state);
    transfer.ticksTried += ticksTried_ - before;
    if (goesOn) enqueue(std::move(transfer));
    return made;
}

Transfers::Surface& Transfers::surfaceOf(const sim::Body& body) {
    const auto [entry, isNew] = surfaces_.try_emplace(body.id);
    Surface& surface = entry->second;
    if (isNew) {
        surface.feet = feetOnTop(body, rangeOf(world_, body), {});
        surface.nearest = leastDistanceIn(goalDistance_, surface.feet);
    }
    return surface;
}

/// Between still surfaces there is nothing to wait for.
std::vector<const sim::Body*> Transfers::targetsFrom(const sim::Body& ground, Vec2 feet) {
    const Rect from = ground.canMove() ? surfaceOf(ground).feet : grown(rectAround(feet, {}), resolution_.jumpRange);
    const double nearest = leastDistanceIn(goalDistance_, from);
    const Abilities abilities(world_.settings());
    // A guess at what a platform lends a jump.
    const double speed = ground.canMove() ? abilities.hero.runSpeed : 0;
    const FlightEnvelope envelope(abilities, {.sideways = 2 * speed, .upward = speed});
    const Rect near = grown(from, horizonsToTarget * resolution_.horizon);
    std::vector<const sim::Body*> targets;
    world_.forEachPartReaching(near, [&](const sim::Body& body) {
        if (!body.isSurface() || body.harmful || body.isProp() || (!body.canMove() && !ground.canMove())) return;
        const Surface& surface = surfaceOf(body);
        if (!surface.isReached && surface.nearest < nearest && envelope.reaches(from, surface.feet))
            targets.push_back(&body);
    });
    std::sort(targets.begin(), targets.end(), [this](const sim::Body* a, const sim::Body* b) {
        return std::pair(surfaceOf(*a).nearest, a->id) < std::pair(surfaceOf(*b).nearest, b->id);
    });
    return targets;
}

void Transfers::enqueue(Transfer transfer) {
    const double delay = world_.secondsAt(transfer.ticksTried) * rangesPerSecondTried * resolution_.jumpRange;
    const double cost = surfaceOf(*transfer.ground).nearest + delay;
    byCost_.emplace(cost, std::move(transfer));
}

std::optional<Transfers::Made> Transfers::tryJumps(const sim::State& state, const Transfer& transfer) {
    for (const sim::Body* target : transfer.targets) {
        if (!jumps_.mayLand(state, *target)) continue;
        sim::State end = state;
        Replay jump;
        jumps_.play(end, *target, jump);
        ticksTried_ += jump.ticks();
        const bool landed =
            end.hero.isStanding() && !end.hero.isDead() && !surfaceOf(*world_.find(end.hero.on)).isReached;
        if (!landed && !end.finished) continue;
        Made made{end, transfer.leg, transfer.inputs};
        for (std::int64_t tick = 0; tick < jump.ticks(); ++tick) made.inputs.append(jump.at(tick));
        return made;
    }
    return std::nullopt;
}

/// For one stride, goes towards the best target or waits for it. Returns whether the hero is still on its surface.
bool Transfers::approach(sim::State& state, Transfer& transfer) {
    const sim::Hero& hero = state.hero;
    const sim::Body& ground = *world_.find(hero.on);
    const Rect& from = surfaceOf(ground).feet;
    const sim::Body& closest = **std::ranges::min_element(transfer.targets, {}, [&](const sim::Body* target) {
        const Rect& to = surfaceOf(*target).feet;
        return gapBetween(from, to) + std::max({0.0, from.top - to.bottom(), to.top - from.bottom()});
    });
    const Rect target = sim::boundsOf(closest, sim::poseOf(world_, state, closest));
    for (int tick = 0; tick < resolution_.stride; ++tick) {
        const Rect box = sim::boundsOf(ground, sim::poseOf(world_, state, ground));
        const double spot = std::clamp(std::clamp(hero.feet.x, target.left, target.right()), box.left, box.right());
        const Buttons buttons = jumps_.steeringFor(state, spot - hero.feet.x);
        sim::step(world_, state, buttons);
        transfer.inputs.append(buttons);
        ++ticksTried_;
        if (hero.on != ground.id || !hero.isStanding() || hero.isDead() || state.finished) return false;
    }
    return true;
}

}  // namespace ledge::solver
