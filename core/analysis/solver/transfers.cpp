#include "analysis/solver/transfers.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "analysis/flight_envelope.h"
#include "analysis/ranges.h"
#include "analysis/solver/takeoffs.h"
#include "analysis/timing/cycle.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr double horizonsToTarget = 2;         // a fast platform throws the hero far
constexpr double longestTransfer = 300;        // s of play tried
constexpr double rangesPerSecondTried = 0.01;  // what puts a transfer off, in jump ranges further from the goal
constexpr int stridesInTurn = 8;

/// In px, from a few places spread over the area.
double leastDistanceIn(const GoalDistance& goalDistance, const Rect& area) {
    constexpr int steps = 6;
    double least = std::numeric_limits<double>::infinity();
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 place = area.topLeft() + Vec2{area.width * column, area.height * row} / steps;
            least = std::min(least, goalDistance.distanceFrom(place));
        }
    }
    return least;
}

/// In s: about how long it takes to see the two in every position to each other.
double patienceFor(const sim::World& world, const sim::Body& ground, const sim::Body& target) {
    constexpr double secondsToWalk = 5;
    const std::array both{&ground, &target};
    const Periods periods = periodsOf(world, both);
    double seconds = secondsToWalk + periods.once + periods.common(world.secondsAt(1)).value_or(longestTransfer);
    for (const sim::Body* body : both)
        for (const sim::Body* member : lineageOf(world, *body))
            if (member->isTriggered() || member->runsWhile) seconds += 2 * member->mover->period();
    return seconds;
}

}  // namespace

void Transfers::begin(const sim::State& standing, std::uint32_t leg) {
    const sim::Hero& hero = standing.hero;
    Surface& ground = surfaceOf(*world_.find(hero.on));
    ground.isReached = true;
    if (ground.hasTransfer) return;
    const double along = hero.feet.x - sim::poseOf(world_, standing, *ground.body).offset.x;
    if (stretches_[Key().add(hero.on).addCell(along, resolution_.jumpRange)]++ > 0) return;

    std::vector<Target> targets = targetsFrom(ground, hero.feet);
    if (targets.empty()) return;
    ground.hasTransfer = true;
    enqueue({PackedState(standing), leg, &ground, std::move(targets)});
}

std::optional<Transfers::Arrival> Transfers::advance(double nearest) {
    Transfer transfer = std::move(byCost_.extract(byCost_.begin()).mapped());
    const double waited = world_.secondsAt(transfer.inputs.ticks());
    std::erase_if(transfer.targets, [&](const Target& target) {
        return target.surface->isReached || target.surface->nearest >= nearest || waited > target.patience;
    });

    const std::int64_t before = ticksTried_;
    sim::State state = transfer.state.unpacked();
    std::optional<Arrival> arrival;
    bool goesOn = !transfer.targets.empty() && world_.secondsAt(transfer.ticksTried) < longestTransfer;
    for (int stride = 0; goesOn && !arrival && stride < stridesInTurn; ++stride) {
        arrival = tryJumps(state, transfer);
        goesOn = approach(state, transfer);
    }
    transfer.state = PackedState(state);
    transfer.ticksTried += ticksTried_ - before;
    transfer.ground->hasTransfer = goesOn;
    if (goesOn) enqueue(std::move(transfer));
    return arrival;
}

Transfers::Surface& Transfers::surfaceOf(const sim::Body& body) {
    Surface& surface = surfaces_[body.id];
    if (surface.body == nullptr) {
        const Rect feet = feetOnTop(body, rangeOf(world_, body), {});
        surface = {&body, feet, leastDistanceIn(goalDistance_, feet)};
    }
    return surface;
}

std::vector<Transfers::Target> Transfers::targetsFrom(const Surface& ground, Vec2 feet) {
    const bool rides = ground.body->canMove();
    const double walk = resolution_.jumpRange;
    const Rect from = rides ? ground.feet : Rect{feet.x - walk, feet.y, 2 * walk, 0};
    const double nearest = rides ? ground.nearest : goalDistance_.distanceFrom(feet);
    const Abilities abilities(world_.settings());
    const double speed = rides ? abilities.hero.runSpeed : 0;  // a guess at what a platform lends a jump
    const FlightEnvelope envelope(abilities, {.sideways = 2 * speed, .upward = speed});

    std::vector<Target> targets;
    world_.forEachPartReaching(grown(from, horizonsToTarget * resolution_.horizon), [&](const sim::Body& body) {
        // Between still surfaces there is nothing to wait for.
        if (!body.isSurface() || body.harmful || body.isProp() || (!rides && !body.canMove())) return;
        const Surface& surface = surfaceOf(body);
        if (!surface.isReached && surface.nearest < nearest && envelope.reaches(from, surface.feet))
            targets.push_back({&surface, patienceFor(world_, *ground.body, body)});
    });
    std::ranges::sort(
        targets, {}, [](const Target& target) { return std::pair(target.surface->nearest, target.surface->body->id); });
    return targets;
}

void Transfers::enqueue(Transfer transfer) {
    const double delay = world_.secondsAt(transfer.ticksTried) * rangesPerSecondTried * resolution_.jumpRange;
    const double cost = transfer.ground->nearest + delay;
    byCost_.emplace(cost, std::move(transfer));
}

std::optional<Transfers::Arrival> Transfers::tryJumps(const sim::State& state, const Transfer& transfer) {
    for (const Target& target : transfer.targets) {
        if (!jumps_.mayLand(state, *target.surface->body)) continue;
        Arrival arrival{state, transfer.leg, transfer.inputs};
        jumps_.play(arrival.state, *target.surface->body, arrival.inputs);
        ticksTried_ += arrival.state.tick - state.tick;
        const sim::Hero& hero = arrival.state.hero;
        const bool landed = hero.isStanding() && !hero.isDead() && !surfaceOf(*world_.find(hero.on)).isReached;
        if (landed || arrival.state.finished) return arrival;
    }
    return std::nullopt;
}

/// For one stride, keeps as near as it can to the closest target. Returns whether the hero is still on its surface.
bool Transfers::approach(sim::State& state, Transfer& transfer) {
    const auto boundsOf = [&](const Surface& surface) {
        return sim::boundsOf(*surface.body, sim::poseOf(world_, state, *surface.body));
    };
    const auto gapTo = [&from = transfer.ground->feet](const Target& target) {
        const Rect& to = target.surface->feet;
        return gapBetween(from, to) + std::max({0.0, from.top - to.bottom(), to.top - from.bottom()});
    };
    const Rect target = boundsOf(*std::ranges::min_element(transfer.targets, {}, gapTo)->surface);
    const sim::Hero& hero = state.hero;
    for (int tick = 0; tick < resolution_.stride; ++tick) {
        const Rect ground = boundsOf(*transfer.ground);
        const double x = std::clamp(std::clamp(hero.feet.x, target.left, target.right()), ground.left, ground.right());
        const Buttons buttons = jumps_.steeringFor(state, x);
        sim::step(world_, state, buttons);
        transfer.inputs.append(buttons);
        ++ticksTried_;
        if (hero.on != transfer.ground->body->id || !hero.isStanding() || hero.isDead() || state.finished) return false;
    }
    return true;
}

}  // namespace ledge::solver
