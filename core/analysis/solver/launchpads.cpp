#include "analysis/solver/launchpads.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "analysis/solver/feet_grid.h"
#include "analysis/tour.h"

namespace ledge::solver {
namespace {

constexpr std::int64_t stopsForSpeed = 8000;
constexpr std::size_t padsOnTrack = 12;
constexpr double speedMargin = 1.2;  // for later laps and trips, whose ticks fall differently

/// The most that it moves in a tick, along each axis.
Vec2 longestMoveIn(std::span<const TourStop> stops) {
    Vec2 longest;
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const Vec2 move = stops[index].leapt ? Vec2{} : stops[index].offset - stops[index - 1].offset;
        longest = {std::max(longest.x, std::abs(move.x)), std::max(longest.y, std::abs(move.y))};
    }
    return longest * speedMargin;
}

Rect offsetsIn(std::span<const TourStop> stops) {
    Rect offsets = rectAround(stops.front().offset, {});
    for (const TourStop& stop : stops) offsets = united(offsets, rectAround(stop.offset, {}));
    return offsets;
}

/// A tour sees only where a platform is on the ticks of one lap. Is that within a tick's move of all of its track?
bool isFairSample(const std::vector<TourStop>& tour, const sim::Body& platform) {
    constexpr std::size_t fewestStops = 5 * padsOnTrack;
    return !platform.isTriggered() && platform.spin == 0 && platform.angle == 0 && tour.size() >= fewestStops;
}

}  // namespace

Rect feetUsing(const HeroSettings& hero, const sim::Body& body, const Rect& range) {
    Rect feet = feetTouching(range, hero.size);
    const bool isLevel = (body.type == ObjectType::solid && body.polygon.empty()) ||
                         (body.type == ObjectType::platform && body.angle == 0 && body.spin == 0);
    const bool sidesHelp = !body.oneWay && (hero.wallJump || range.width > body.box.width);
    if (isLevel && !sidesHelp) feet.height = std::max(0.0, range.height - body.box.height);
    return feet;
}

std::optional<std::vector<Launchpad>> launchpadsOf(const sim::World& world, const sim::Body& surface) {
    const double skin = std::abs(surface.belt) + toRadians(std::abs(surface.spin)) * length(surface.box.size()) / 2;
    const Boost own{skin, surface.spin != 0 || surface.angle != 0 ? skin : 0, surface.bounce};
    const auto padOf = [&](const Rect& range, Vec2 move) {
        const Vec2 speed = move * world.settings().tickRate;
        return Launchpad{feetUsing(world.hero(), surface, range),
                         {own.sideways + speed.x, own.upward + speed.y, own.bounce}};
    };
    if (!surface.mover) return std::vector{padOf(rangeOf(world, surface), {})};

    const std::vector<TourStop> tour = tourOf(world, surface, stopsForSpeed);
    if (tour.size() > 1 && tour[1].tick > 1) return std::nullopt;
    if (!isFairSample(tour, surface)) return std::vector{padOf(rangeOf(world, surface), longestMoveIn(tour))};

    // A platform is seldom fastest where it is nearest, so each stretch of its track is a pad of its own.
    std::vector<Launchpad> pads;
    const std::size_t stretch = tour.size() / padsOnTrack + 1;
    for (std::size_t first = 0; first < tour.size(); first += stretch) {
        const std::span stops = std::span(tour).subspan(first, std::min(stretch + 2, tour.size() - first));
        const Vec2 move = longestMoveIn(stops);
        pads.push_back(padOf(swept(swept(surface.box, offsetsIn(stops)), rectAround({}, move * 2)), move));
    }
    return pads;
}

}  // namespace ledge::solver
