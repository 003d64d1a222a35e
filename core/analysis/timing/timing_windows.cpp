#include "analysis/timing/timing_windows.h"

#include <algorithm>
#include <cmath>

#include "analysis/timing/crossing.h"

namespace ledge {
namespace {

constexpr std::int64_t roughTries = 24;  // in a cycle
constexpr int fullTriesPerSecond = 60;

/// Whether it can stop or kill a hero in flight, rather than just be landed on.
bool isObstacle(const sim::World& world, const sim::Body& body) {
    bool obstacle = body.harmful || !body.oneWay;
    world.forEachChild(body.id, [&](const sim::Body& child) { obstacle |= child.type == ObjectType::hazard; });
    return obstacle;
}

Cycle cycleBetween(const sim::World& world, const sim::Body& from, const sim::Body& to, const Rect& airspace) {
    std::vector<const sim::Body*> bodies{&from, &to};
    world.forEachReaching(airspace, [&](const sim::Body& body) {
        const sim::Body* platform = body.parent == sim::BodyId::none ? &body : world.find(body.parent);
        if (platform->type == ObjectType::platform && isObstacle(world, *platform)) bodies.push_back(platform);
    });
    return cycleOf(bodies);
}

/// The first tick after `before`, and no later than `after`, on which the way is as `open` as it is on that one.
std::int64_t tickOfChange(CrossingFinder& finder, std::int64_t before, std::int64_t after, bool open) {
    while (after - before > 1) {
        const std::int64_t middle = before + (after - before) / 2;
        (finder.find(middle).has_value() == open ? after : before) = middle;
    }
    return after;
}

void joinAcrossCycles(std::vector<TimingWindow>& windows, std::int64_t cycleTicks) {
    if (windows.size() < 2 || windows.front().first > 0) return;
    if (windows.back().first + windows.back().ticks < cycleTicks) return;
    windows.back().ticks += windows.front().ticks;
    windows.erase(windows.begin());
}

}  // namespace

std::optional<TimingWindows> findTimingWindows(const sim::World& world, const sim::Body& from, const sim::Body& to,
                                               Thoroughness thoroughness, FunctionRef<bool()> cancelled) {
    CrossingFinder finder(world, from, to);
    const Cycle cycle = cycleBetween(world, from, to, finder.airspace());
    const int rate = world.settings().tickRate;
    const std::int64_t ticks = std::max<std::int64_t>(1, std::llround(cycle.seconds * rate));
    const std::int64_t stride =
        std::max<std::int64_t>(1, thoroughness == Thoroughness::rough ? ticks / roughTries : rate / fullTriesPerSecond);

    std::vector<TimingWindow> windows;
    bool wasOpen = false;
    for (std::int64_t before = -1; before < ticks - 1;) {
        if (cancelled()) return std::nullopt;
        const std::int64_t tick = before < 0 ? 0 : std::min(before + stride, ticks - 1);
        const bool open = finder.find(tick).has_value();
        const std::int64_t change = open == wasOpen ? tick : tickOfChange(finder, before, tick, open);
        if (open && !wasOpen) windows.push_back({change, 0});
        if (open || wasOpen) windows.back().ticks = (open ? tick + 1 : change) - windows.back().first;
        wasOpen = open;
        before = tick;
    }
    if (cycle.repeats) joinAcrossCycles(windows, ticks);
    const bool always = windows.size() == 1 && windows.front().ticks == ticks;
    return TimingWindows{cycle, windows, always};
}

}  // namespace ledge
