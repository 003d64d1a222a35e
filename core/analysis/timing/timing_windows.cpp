#include "analysis/timing/timing_windows.h"

#include <algorithm>
#include <cmath>

#include "analysis/timing/crossing.h"

namespace ledge {
namespace {

constexpr std::int64_t roughTries = 24;  // in a cycle
constexpr int fullTriesPerSecond = 60;
constexpr int mostSecondsWanted = 120;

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

}  // namespace

std::optional<TimingWindows> findTimingWindows(const sim::World& world, const sim::Body& from, const sim::Body& to,
                                               Thoroughness thoroughness, FunctionRef<bool()> cancelled,
                                               const TimeWanted& wanted) {
    const TimingWindows* known = wanted.known ? &*wanted.known : nullptr;
    if (known && known->cycle.repeats) return *known;

    CrossingFinder finder(world, from, to, wanted.respawnTick);
    const std::vector<const sim::Body*> bodies = finder.bodiesTakingPart();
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
        const std::optional<Crossing> crossing = finder.find(tick);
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
