#include "analysis/timing/timing_windows.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <list>

#include "analysis/flight_envelope.h"
#include "analysis/ranges.h"
#include "analysis/terrain_tops.h"
#include "analysis/timing/crossing.h"

namespace ledge {
namespace {

constexpr std::int64_t roughTries = 24;  // in a cycle
constexpr int fullTriesPerSecond = 60;
constexpr int mostSecondsWanted = 120;
constexpr std::size_t mostSurfacePairs = 48;

/// The first tick after `before`, and no later than `after`, on which the way is as `open` as it is on that one.
std::int64_t tickOfChange(FunctionRef<bool(std::int64_t)> isOpen, std::int64_t before, std::int64_t after, bool open) {
    while (after - before > 1) {
        const std::int64_t middle = before + (after - before) / 2;
        (isOpen(middle) == open ? after : before) = middle;
    }
    return after;
}

void joinAcrossCycles(std::vector<TimingWindow>& windows, std::int64_t cycleTicks) {
    if (windows.size() < 2 || windows.front().first > 0) return;
    if (windows.back().end() < cycleTicks) return;
    windows.back().ticks += windows.front().ticks;
    windows.erase(windows.begin());
}

TimingWindow ticksToSearch(const TimingWindows& timing, const TimeWanted& wanted, int rate) {
    const std::int64_t cycle = std::max<std::int64_t>(1, std::llround(timing.cycle.seconds * rate));
    if (timing.cycle.repeats) return {0, cycle};
    return {std::max(wanted.ticks.first, timing.followsLife ? wanted.respawnTick : 0),
            std::max(cycle, std::min<std::int64_t>(wanted.ticks.ticks, mostSecondsWanted * rate))};
}

using SurfacePair = std::pair<const sim::Body*, const sim::Body*>;

/// The two themselves or, where one is a terrain, the pairs of their surfaces that come nearest to each other.
std::vector<SurfacePair> surfacePairs(const sim::World& world, const sim::Body& from, const sim::Body& to) {
    const auto nearestOf = [&](const sim::Body& body, const sim::Body& other) {
        const Rect range = rangeOf(world, other);
        std::vector<const sim::Body*> surfaces = surfacesOf(world, body, grown(range, length(world.settings().view)));
        std::ranges::stable_sort(surfaces, {}, [&](const sim::Body* each) { return gapBetween(each->reach, range); });
        surfaces.resize(std::min(surfaces.size(), mostSurfacePairs));
        return surfaces;
    };
    const std::vector<const sim::Body*> ends = nearestOf(to, from);
    std::vector<SurfacePair> pairs;
    for (const sim::Body* start : nearestOf(from, to))
        for (const sim::Body* end : ends) pairs.emplace_back(start, end);
    std::ranges::stable_sort(pairs, {}, [&](const SurfacePair& pair) {
        return gapBetween(rangeOf(world, *pair.first), rangeOf(world, *pair.second));
    });
    pairs.resize(std::min(pairs.size(), mostSurfacePairs));
    return pairs;
}

/// One that needs nothing set off, if there is any. The finder of that goes first next time.
std::optional<Crossing> crossingAt(std::list<CrossingFinder>& finders, std::int64_t tick) {
    std::optional<Crossing> found;
    for (auto finder = finders.begin(); finder != finders.end(); ++finder) {
        std::optional<Crossing> crossing = finder->find(tick);
        if (crossing && !crossing->needsTrigger) {
            finders.splice(finders.begin(), finders, finder);
            return crossing;
        }
        if (crossing) found = std::move(crossing);
    }
    return found;
}

}  // namespace

std::optional<TimingWindows> findTimingWindows(const sim::World& world, const sim::Body& from, const sim::Body& to,
                                               Thoroughness thoroughness, FunctionRef<bool()> cancelled,
                                               const TimeWanted& wanted) {
    const TimingWindows* known = wanted.known ? &*wanted.known : nullptr;
    if (known && known->cycle.repeats) return *known;

    std::list<CrossingFinder> finders;
    std::vector<const sim::Body*> bodies{&from, &to};
    for (const auto& [start, end] : surfacePairs(world, from, to)) {
        if (cancelled()) return std::nullopt;
        std::ranges::copy(finders.emplace_back(world, *start, *end, wanted.respawnTick).bodiesTakingPart(),
                          std::back_inserter(bodies));
    }
    const int rate = world.settings().tickRate;
    const Periods periods = periodsOf(world, bodies);
    TimingWindows timing{.cycle = cycleOf(world, bodies), .followsLife = periods.once > 0 || periods.isIrregular};
    const TimingWindow span = timing.searched = ticksToSearch(timing, wanted, rate);
    const std::int64_t stride = std::max<std::int64_t>(
        1, thoroughness == Thoroughness::rough ? span.ticks / roughTries : rate / fullTriesPerSecond);

    const auto isKnown = [known](std::int64_t tick) { return known && known->searched.holds(tick); };
    const auto isOpen = [&](std::int64_t tick) {
        if (isKnown(tick)) {
            timing.needsTrigger = timing.needsTrigger || known->needsTrigger;
            return std::any_of(known->windows.begin(), known->windows.end(),
                               [tick](TimingWindow window) { return window.holds(tick); });
        }
        const std::optional<Crossing> crossing = crossingAt(finders, tick);
        timing.needsTrigger = timing.needsTrigger || (crossing && crossing->needsTrigger);
        return crossing.has_value();
    };

    std::vector<TimingWindow>& windows = timing.windows;
    bool wasOpen = false;
    for (std::int64_t before = span.first - 1; before < span.end() - 1;) {
        if (cancelled()) return std::nullopt;
        const bool isNextTried = before < span.first || isKnown(before + 1) || isKnown(before + stride);
        const std::int64_t tick = isNextTried ? before + 1 : std::min(before + stride, span.end() - 1);
        const bool open = isOpen(tick);
        const std::int64_t change = open == wasOpen ? tick : tickOfChange(isOpen, before, tick, open);
        if (open && !wasOpen) windows.push_back({change, 0});
        if (open || wasOpen) windows.back().ticks = (open ? tick + 1 : change) - windows.back().first;
        wasOpen = open;
        before = tick;
    }
    if (timing.cycle.repeats) {
        joinAcrossCycles(windows, span.ticks);
        timing.always = windows.size() == 1 && windows.front().ticks == span.ticks;
    }
    return timing;
}

}  // namespace ledge
