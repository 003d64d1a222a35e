#include "analysis/solver/phase_buckets.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "analysis/ranges.h"
#include "analysis/solver/key.h"
#include "analysis/timing/cycle.h"
#include "sim/hero/portals.h"

namespace ledge::solver {
namespace {

constexpr double mostStridesInBucket = 4;
constexpr int longestChainWithNoRest = 64;
constexpr double driftInCycle = 1e-5;   // s; even with a cycle of a second, that is less than a stride in an hour
constexpr double endlessPeriod = 1e15;  // ticks

/// Whether the hero cannot bide its time on it.
bool allowsNoRest(const sim::Body& body) {
    const bool isRestless =
        body.followsTrigger || body.followsWhile || body.isConditional || body.bounce > 0 || body.belt != 0;
    return (body.isSurface() && (isRestless || body.angle != 0)) || body.can.isStompable;
}

/// The hero must be able to choose its moment before it sets out, so a platform matters across any chain of
/// surfaces that allow no rest, and all the way up from where the hero could fall to it.
Rect areaOfInfluence(const sim::World& world, const sim::Body& timed, const Resolution& resolution) {
    Rect area = grown(rangeWithChildren(world, timed), resolution.horizon);
    if (!resolution.isFine()) return area;
    for (int link = 0; link < longestChainWithNoRest; ++link) {
        const Rect before = area;
        world.forEachReaching(before, [&](const sim::Body& body) {
            if (allowsNoRest(body)) area = united(area, grown(body.reach, resolution.horizon / 2));
        });
        if (area.width < before.width + 1 && area.height < before.height + 1) break;
    }
    return united(area, {area.left, world.settings().bounds.top - resolution.horizon, 0, 0});
}

/// A power of two of strides, so that platforms of one period change phase together.
double bucketOf(double ticksInPeriod, double pathLength, const Resolution& resolution) {
    const double ticksInCell = ticksInPeriod * 2 * resolution.cell.x / std::max(pathLength, resolution.cell.x);
    const double strides = std::clamp(ticksInCell / resolution.stride, 1.0, mostStridesInBucket);
    return resolution.stride * static_cast<double>(std::bit_floor(static_cast<unsigned>(strides)));
}

}  // namespace

std::optional<WorldCycle> worldCycleOf(const sim::World& world) {
    std::vector<const sim::Body*> bodies;
    world.forEachBody([&](const sim::Body& body) { bodies.push_back(&body); });
    const Periods periods = periodsOf(world, bodies);
    const std::optional<double> common = periods.common(driftInCycle);
    if (!common) return std::nullopt;
    return WorldCycle{periods.once * world.settings().tickRate, *common * world.settings().tickRate};
}

PhaseBuckets::PhaseBuckets(const sim::World& world, const Resolution& resolution)
    : areas_(resolution.precision == Precision::exact ? addWholeWorld(world, resolution)
                                                      : addEachBody(world, resolution)) {}

std::vector<Rect> PhaseBuckets::addWholeWorld(const sim::World& world, const Resolution& resolution) {
    const WorldCycle cycle = worldCycleOf(world).value_or(WorldCycle{0, endlessPeriod});
    const auto bucket = static_cast<double>(resolution.stride);
    if (cycle.lead > 0) periods_.push_back({cycle.lead + bucket, bucket, false});
    if (cycle.period > 0) periods_.push_back({cycle.period, bucket, true});
    return {periods_.size(), grown({}, resolution.horizon)};
}

std::vector<Rect> PhaseBuckets::addEachBody(const sim::World& world, const Resolution& resolution) {
    std::vector<Rect> areas;
    const auto add = [&](const sim::Body& timed, double seconds, double pathLength, bool repeats) {
        const double ticks = seconds * world.settings().tickRate;
        if (ticks <= 0) return;
        periods_.push_back({ticks, bucketOf(ticks, pathLength, resolution), repeats});
        // What happens only once is a race from the very start.
        const bool everywhere = !repeats && resolution.isFine();
        areas.push_back(everywhere ? grown(world.settings().bounds, resolution.horizon)
                                   : areaOfInfluence(world, timed, resolution));
    };
    world.forEachBody([&](const sim::Body& body) {
        if (body.spin != 0)
            add(body, 360 / std::abs(body.spin), std::numbers::pi * rangeWithChildren(world, body).width, true);
        // A clock's edges are taken to matter as much as the place of a platform that is half as fast as the hero.
        for (const double period : clockPeriodsOf(world, body))
            add(body, period, period * world.hero().runSpeed / 2, true);
        if (!body.mover || body.isTriggered() || body.runsWhile) return;
        const Rect reach = body.mover->reach();
        add(body, body.mover->period(), 2 * (reach.width + reach.height), body.mover->repeats());
    });
    addPortals(world, resolution, areas);
    return areas;
}

/// What matters where a portal leads matters on the way into it too.
void PhaseBuckets::addPortals(const sim::World& world, const Resolution& resolution, std::vector<Rect>& areas) {
    std::optional<RectIndex> index;  // of the areas before any is added
    world.forEachBody([&](const sim::Body& portal) {
        const sim::Body* destination = sim::targetOfPortal(world, portal);
        if (destination == nullptr) return;
        if (!index) index.emplace(areas);
        index->query(arrivalsAt(world, *destination), [&](std::uint32_t period) {
            periods_.push_back(Period(periods_[period]));
            areas.push_back(grown(rangeOf(world, portal), resolution.horizon / 2));
        });
    });
}

std::uint64_t PhaseBuckets::phaseOf(const sim::State& state) const {
    std::uint64_t phase = 0;
    if (periods_.empty()) return phase;
    areas_.query(rectAround(state.hero.feet, {}), [&](std::uint32_t index) {
        const Period& period = periods_[index];
        const std::int64_t tick = period.repeats ? state.tick : state.tick - state.respawnTick;
        // Half a tick keeps rounding from splitting one phase in two.
        const double laps = (static_cast<double>(tick) + 0.5) / period.ticks;
        if (!period.repeats && laps > 1) return;
        const double buckets = std::floor((laps - std::floor(laps)) * period.ticks / period.bucket);
        phase += Key().addCell(period.ticks, 1).addCell(buckets, 1).value();  // a sum, as the order is not fixed
    });
    return phase;
}

}  // namespace ledge::solver
