#include "analysis/tour.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double longestTour = 1e12;  // ticks
constexpr std::int64_t mostStopsOfExactTour = 1'000'000;

struct Tour {
    std::vector<TourStop> stops;
    bool isExact = false;  // it leaves out no tick
};

std::int64_t ticksBetweenStops(double ticks, std::int64_t mostStops) {
    return std::max<std::int64_t>(1, std::llround(std::min(ticks, longestTour) / static_cast<double>(mostStops)));
}

Tour timedTour(const sim::World& world, const sim::Body& platform, std::int64_t mostStops) {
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
    return {std::move(tour), interval == 1};
}

/// Rides it until it rests, leaves it until it rests, and so on, until it is as it started or goes no further.
Tour triggeredTour(const sim::World& world, const Mover& mover, std::int64_t mostStops) {
    const std::int64_t stopsInTrip = mostStops / 2;
    const std::int64_t interval = ticksBetweenStops(2 * mover.period() * world.settings().tickRate, stopsInTrip);
    const double fatalDepth = boundsOf(mover.track()).bottom() + world.hero().size.y;  // px, on an endless track
    Progress progress;
    Tour tour{{{.offset = mover.offsetAt({}, progress), .rests = true}}, interval == 1};
    std::vector<TourStop>& stops = tour.stops;
    const auto runUntilRest = [&](bool ridden) {
        for (std::int64_t count = 0; count < stopsInTrip; ++count) {
            const bool setOff = ridden && count == 0;
            const Progress before = progress;
            const bool leapt = mover.advance(progress, {setOff, ridden, setOff}, world.secondsAt(interval));
            stops.back().rests = stops.back().rests || progress == before;
            if (progress == before) return;
            stops.push_back({stops.back().tick + interval, mover.offsetAt({}, progress), leapt, progress});
            if (ridden && stops.back().offset.y > fatalDepth) return;
        }
        tour.isExact = false;
    };
    while (std::ssize(stops) < mostStops) {
        const Progress before = progress;
        runUntilRest(true);
        runUntilRest(false);
        if (progress == Progress{} || progress == before) return tour;
    }
    return {std::move(stops), false};
}

Tour followPlatform(const sim::World& world, const sim::Body& platform, std::int64_t mostStops) {
    return platform.isTriggered() ? triggeredTour(world, *platform.mover, mostStops)
                                  : timedTour(world, platform, mostStops);
}

Rect turnedAbout(const Rect& box, Vec2 pivot) {
    double radius = 0;
    for (const Vec2 corner : cornersOf(box)) radius = std::max(radius, distance(pivot, corner));
    return rectAround(pivot, {2 * radius, 2 * radius});
}

}  // namespace

std::vector<TourStop> tourOf(const sim::World& world, const sim::Body& platform, std::int64_t mostStops) {
    return followPlatform(world, platform, mostStops).stops;
}

std::optional<std::vector<TourStop>> exactTourOf(const sim::World& world, const sim::Body& platform) {
    Tour tour = followPlatform(world, platform, mostStopsOfExactTour);
    return tour.isExact ? std::optional(std::move(tour.stops)) : std::nullopt;
}

Rect tickMovesOn(const sim::World& world, const sim::Body& platform, std::span<const TourStop> stops) {
    // On later laps the ticks fall elsewhere on a timed track, so moments between them are tried too.
    const int parts = std::max(3, 256 / static_cast<int>(stops.size() + 1));
    Rect moves;
    for (std::size_t index = 1; platform.mover && index < stops.size(); ++index) {
        const TourStop& last = stops[index - 1];
        const TourStop& stop = stops[index];
        if (platform.isTriggered()) {
            const Vec2 move = (stop.offset - last.offset) / static_cast<double>(stop.tick - last.tick);
            if (!stop.leapt) moves = united(moves, rectAround(move, {}));
            continue;
        }
        for (int part = 0; part < parts; ++part) {
            const double seconds = world.secondsAt(last.tick) + world.secondsAt(stop.tick - last.tick) * part / parts;
            const Clock before{seconds, seconds};
            const Clock after{seconds + world.secondsAt(1), seconds + world.secondsAt(1)};
            const Vec2 move = platform.mover->offsetAt(after, {}) - platform.mover->offsetAt(before, {});
            if (!platform.mover->wrapsBetween(before, after)) moves = united(moves, rectAround(move, {}));
        }
    }
    return moves;
}

double surfaceSpeedOf(const sim::Body& body) {
    return std::abs(body.belt) + toRadians(std::abs(body.spin)) * length(body.box.size()) / 2;
}

const sim::Body& carrierOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = body.parent == sim::BodyId::none ? nullptr : world.find(body.parent);
    return parent ? *parent : body;
}

Rect rangeOf(const sim::World& world, const sim::Body& body) {
    const sim::Body& carrier = carrierOf(world, body);
    const Rect box = isTurned(carrier) ? turnedAbout(body.box, carrier.box.centre()) : body.box;
    if (!carrier.mover) return box;
    if (!carrier.isTriggered()) return swept(box, carrier.mover->reach());

    // An endless track is cut off where the platform leaves the level, but what is attached above it sinks on.
    const double levelBottom = world.settings().bounds.bottom();
    const Rect track = united(boundsOf(carrier.mover->track()), carrier.mover->reach());
    const bool sinksOutOfSight = track.bottom() >= levelBottom - carrier.position.y;
    const double deepest = levelBottom + world.hero().size.y;
    const Rect range = swept(box, track);
    return sinksOutOfSight ? united(range, {range.left, std::max(range.top, deepest), 0, 0}) : range;
}

Rect rangeWithChildren(const sim::World& world, const sim::Body& platform) {
    Rect range = united(platform.reach, rangeOf(world, platform));
    world.forEachChild(platform.id, [&](const sim::Body& child) { range = united(range, rangeOf(world, child)); });
    return range;
}

}  // namespace ledge
