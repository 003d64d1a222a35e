#include "analysis/tuning/jump_spot.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/solver/world_parts.h"
#include "analysis/tuning/footholds.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::tuning {
namespace {

constexpr double longestRunUp = 2;       // s
constexpr double longestLookAhead = 10;  // s

/// The ticks of a way on which a flight starts and ends.
struct FlightTicks {
    std::int64_t takeOff = 0;  // the last on the ground
    std::int64_t landing = 0;  // the first on the ground again, or the last of the way
};

FlightTicks flightAround(const Footholds& footholds, std::int64_t tick) {
    FlightTicks flight{tick - 1, tick};
    while (flight.takeOff > 0 && footholds[flight.takeOff].surface == sim::BodyId::none) --flight.takeOff;
    while (flight.landing + 1 < std::ssize(footholds) && footholds[flight.landing].surface == sim::BodyId::none)
        ++flight.landing;
    return flight;
}

bool isOnFixed(const sim::World& world, const Foothold& foothold) {
    const sim::Body* surface = world.find(foothold.surface);
    return surface != nullptr && isFixed(world, *surface);
}

/// The first tick from that one on firm ground, or in the goal. It stays as it is if that is too far off.
std::int64_t nextRestOn(const sim::World& world, const Footholds& footholds, std::int64_t tick) {
    for (std::int64_t later = tick; world.secondsAt(later - tick) < longestLookAhead; ++later)
        if (later + 1 == std::ssize(footholds) || isOnFixed(world, footholds[later])) return later;
    return tick;
}

/// The surface, and those that are as good to land on: flush neighbours, or platforms on the same track.
std::vector<sim::BodyId> floorOf(const sim::World& world, const sim::Body& surface) {
    std::vector<sim::BodyId> floor{surface.id};
    world.forEachReaching(surface.reach, [&](const sim::Body& other) {
        const bool isAlike = surface.canMove() ? other.reach == surface.reach : other.box.top == surface.box.top;
        if (isAlike && other.isSurface() && other.canMove() == surface.canMove()) floor.push_back(other.id);
    });
    return floor;
}

std::function<bool(sim::BodyId, Vec2)> arrivalTest(const sim::World& world, Foothold from, Foothold to) {
    const sim::Body* target = world.find(to.surface);
    std::vector<sim::BodyId> floor = target != nullptr ? floorOf(world, *target) : std::vector<sim::BodyId>();
    // A jump along one floor is over something, so it must get most of the way.
    const double across = std::ranges::count(floor, from.surface) > 0 ? to.feet.x - from.feet.x : 0;
    return [floor = std::move(floor), across, line = to.feet.x - across / 4](sim::BodyId surface, Vec2 feet) {
        return std::ranges::count(floor, surface) > 0 && (feet.x - line) * across >= 0;
    };
}

/// Whether a state has changed the counters, and worked the switches, that the way has between those two states.
solver::StateTest errandTest(const sim::World& world, const sim::State& start, const sim::State& end) {
    std::vector<sim::Counter> counters;
    for (const sim::CounterInfo& info : world.counters())
        if (const sim::Counter counter = end.counters[info.id]; counter.value > start.counters[info.id].value)
            counters.push_back(counter);
    std::vector<sim::BodyId> switched;
    world.forEachBody([&](const sim::Body& body) {
        for (const std::string& name : sim::targetsOf(body))
            if (const sim::BodyId id = sim::bodyIdOf(name);
                sim::progressOf(start, id) == Progress() && sim::progressOf(end, id) != Progress())
                switched.push_back(id);
    });
    return [counters, switched](const sim::State& state) {
        const auto isRaised = [&](const sim::Counter& each) { return state.counters[each.id].value >= each.value; };
        const auto isSetOff = [&](sim::BodyId id) { return sim::progressOf(state, id) != Progress(); };
        return std::ranges::all_of(counters, isRaised) && std::ranges::all_of(switched, isSetOff);
    };
}

/// The two surfaces with what carries them, and what is in the way of the flight or throws the hero on.
std::vector<sim::BodyId> suspectsOf(const sim::World& world, const Footholds& footholds, FlightTicks flight,
                                    const Rect& focus) {
    std::vector<sim::BodyId> suspects;
    const auto add = [&](const sim::Body& body) {
        for (const sim::Body* each : lineageOf(world, body)) suspects.push_back(each->id);
    };
    for (const std::int64_t tick : {flight.takeOff, flight.landing})
        if (const sim::Body* surface = world.find(footholds[tick].surface)) add(*surface);
    world.forEachBody([&](const sim::Body& body) {
        if ((body.kills() || body.blocks() || body.bounce > 0) && touches(focus, rangeOf(world, body))) add(body);
    });
    return suspects;
}

}  // namespace

std::optional<Spot> spotOfJump(const sim::World& world, const Replay& way, std::int64_t tick, Extent extent) {
    const std::optional<sim::World> searched = searchedWorldOf(world);
    if (!searched || tick < 1 || tick > way.ticks()) return std::nullopt;
    const Footholds footholds = footholdsOn(world, sim::start(world), way);
    const FlightTicks flight = flightAround(footholds, tick);

    const bool isStretch = extent == Extent::stretch;
    const std::int64_t last = isStretch ? nextRestOn(world, footholds, flight.landing) : flight.landing;
    const std::int64_t leaving = isStretch ? lastRestOn(world, footholds, flight.takeOff) : flight.takeOff;
    std::int64_t first = lastBoardingOn(footholds, leaving);
    if (isOnFixed(world, footholds[first]))
        first = std::max(first, leaving - std::lround(longestRunUp * world.settings().tickRate));

    Spot spot{*searched, solver::stateIn(*searched, stateOn(world, sim::start(world), way, first))};
    spot.jump = KnownJump{{}, tick - 1 - first};
    appendWay(spot.jump->way, way, first, last);
    const Vec2 size = world.hero().size;
    spot.area = grown(boundsBetween(footholds, first, last), 2 * jumpRangeOf(world));
    spot.focus = grown(boundsBetween(footholds, flight.takeOff, flight.landing), length(size));
    spot.suspects = suspectsOf(spot.world, footholds, flight, spot.focus);
    spot.isBeyond = arrivalTest(spot.world, footholds[leaving], footholds[last]);
    spot.hasDoneErrands = errandTest(spot.world, spot.start, stateOn(world, sim::start(world), way, last));
    spot.guide = std::make_shared<const SpotGuide>(
        aimedAtBox(surroundingsOf(spot), sim::heroBox({.size = size / 2}, footholds[last].feet)), spot.start);
    return spot;
}

}  // namespace ledge::tuning
