#include "analysis/tour.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double longestTour = 1e12;  // ticks
constexpr int tripsInTour = 8;

std::int64_t ticksBetweenStops(double ticks, std::int64_t mostStops) {
    return std::max<std::int64_t>(1, std::llround(std::min(ticks, longestTour) / static_cast<double>(mostStops)));
}

std::vector<TourStop> timedTour(const sim::World& world, const sim::Body& platform, std::int64_t mostStops) {
    const double turn = platform.spin == 0 ? 0 : 360 / std::abs(platform.spin);
    const double seconds = std::max(turn, platform.mover ? platform.mover->period() : 0);
    const double ticks = std::min(seconds * world.settings().tickRate, longestTour);
    const std::int64_t interval = ticksBetweenStops(ticks, mostStops);

    std::vector<TourStop> tour;
    Clock before;
    for (std::int64_t tick = 0; static_cast<double>(tick - 2 * interval) < ticks; tick += interval) {
        const Clock clock{world.secondsAt(tick), world.secondsAt(tick)};
        TourStop& stop = tour.emplace_back(TourStop{tick, {}});
        if (!platform.mover) continue;
        stop.offset = platform.mover->offsetAt(clock, {});
        stop.leapt = platform.mover->wrapsBetween(before, clock);
        before = clock;
    }
    return tour;
}

/// Rides it until it rests, leaves it until it rests, and so on.
std::vector<TourStop> triggeredTour(const sim::World& world, const Mover& mover, std::int64_t mostStops) {
    const std::int64_t stopsInTrip = mostStops / 2;
    const std::int64_t interval = ticksBetweenStops(2 * mover.period() * world.settings().tickRate, stopsInTrip);
    Progress progress;
    std::vector<TourStop> tour{{0, mover.offsetAt({}, progress)}};
    const auto runUntilRest = [&](bool ridden) {
        for (std::int64_t stops = 0; stops < stopsInTrip; ++stops) {
            const bool setOff = ridden && stops == 0;
            const Progress before = progress;
            const bool leapt = mover.advance(progress, {setOff, ridden, setOff}, world.secondsAt(interval));
            if (progress == before) return;
            tour.push_back({tour.back().tick + interval, mover.offsetAt({}, progress), leapt});
        }
    };
    for (int trip = 0; trip < tripsInTour && std::ssize(tour) < mostStops; ++trip) {
        runUntilRest(true);
        runUntilRest(false);
        if (progress == Progress{}) break;
    }
    return tour;
}

Rect turnedAbout(const Rect& box, Vec2 pivot) {
    double radius = 0;
    for (const Vec2 corner : cornersOf(box)) radius = std::max(radius, distance(pivot, corner));
    return rectAround(pivot, {2 * radius, 2 * radius});
}

}  // namespace

std::vector<TourStop> tourOf(const sim::World& world, const sim::Body& platform, std::int64_t mostStops) {
    return platform.isTriggered() ? triggeredTour(world, *platform.mover, mostStops)
                                  : timedTour(world, platform, mostStops);
}

Rect rangeOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = body.parent == sim::BodyId::none ? nullptr : world.find(body.parent);
    const sim::Body& carrier = parent ? *parent : body;
    const bool turns = carrier.spin != 0 || carrier.angle != 0;
    const Rect box = turns ? turnedAbout(body.box, carrier.box.centre()) : body.box;
    if (!carrier.mover) return box;
    return swept(box, carrier.isTriggered() ? boundsOf(carrier.mover->track()) : carrier.mover->reach());
}

}  // namespace ledge
