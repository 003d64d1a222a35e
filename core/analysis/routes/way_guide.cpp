#include "analysis/routes/way_guide.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledge::routes {
namespace {

// In jump ranges
constexpr double spotSize = 1.0 / 12;
constexpr double blockSize = 1.5;
constexpr double furthestOnWay = 0.75;  // along the ground from a point, since a way may hop over as much
constexpr double costOfStraying = 0.4;
constexpr double longestChord = 3;
constexpr double takeoffLeeway = 0.6;

}  // namespace

WayGuide::WayGuide(Stepper& stepper, const Places& places)
    : stepper_(stepper),
      places_(places),
      spotSize_(spotSize * places.jumpRange()),
      blockSize_(blockSize * places.jumpRange()) {}

void WayGuide::add(sim::State state, const Replay& way) {
    struct Passed {
        Place place;
        std::optional<Leg> presses = {};  // that led here from the one before, if it was a connection
    };
    std::vector<Passed> passed;
    Place footing = places_.placeOf(state);
    if (!state.hero.isInAir()) passed.push_back({footing});
    Leg presses;
    for (std::int64_t tick = 0; tick < way.ticks() && !state.hero.isDead(); ++tick) {
        const sim::Hero before = state.hero;
        stepper_.step(state, way.at(tick));
        presses.append(way.at(tick), 1);
        if (state.hero.isInAir() && !state.finished) continue;

        const Place place = places_.placeOf(state);
        if (before.isInAir() || places_.hasArrived(before, state)) {
            presses.endWith(way.at(tick), Ending::arrival);
            passed.push_back({footing});
            passed.push_back({place, presses});
        } else if (spotOf(place) != spotOf(footing) || state.finished) {
            passed.push_back({place});
        }
        footing = place;
        presses = {};
    }
    if (passed.empty()) return;

    double left = state.finished ? 0 : bearingOf(passed.back().place).value_or(Bearing{}).left;
    left = addPoint(passed.back().place, left);
    const Vec2 leeway{takeoffLeeway * places_.jumpRange(), stepper_.world().hero().jumpHeight};
    for (std::size_t index = passed.size() - 1; index > 0; --index) {
        const Place& from = passed[index - 1].place;
        auto& [to, connection] = passed[index];
        const double leftAfter = left;
        left = addPoint(from, left + distance(from.feet, to.feet) + (connection ? spotSize_ : 0));
        if (!connection || left <= leftAfter) continue;
        const Rect takeoffs = united(rectAround(from.feet, leeway * 2), rectBetween(from.feet, to.feet));
        connections_.push_back({from, to, std::move(*connection), leftAfter, takeoffs});
        addChord(from, to, left, leftAfter);
        // A goal that the way jumps into may be walked into.
        if (to.on == sim::BodyId::none)
            addChord(from, {from.floor, from.changes, {to.feet.x, from.feet.y}}, left, leftAfter);
    }
}

/// Returns what is left from there. That is less than `left` if the way comes back there later.
double WayGuide::addPoint(const Place& place, double left) {
    const auto [known, isNew] = leftFromSpots_.try_emplace(spotOf(place), left);
    if (isNew) blocks_[blockOf(place.changes, place.feet)].push_back({place.floor, place.feet, left});
    return known->second;
}

/// Both floors may reach further under a flight than the way made use of.
void WayGuide::addChord(const Place& from, const Place& to, double left, double leftAfter) {
    const double length = distance(from.feet, to.feet);
    if (length > longestChord * places_.jumpRange()) return;
    for (int step = 1; step * spotSize_ < length; ++step) {
        const double share = step * spotSize_ / length;
        const Vec2 feet = from.feet + (to.feet - from.feet) * share;
        const double leftThere = left + (leftAfter - left) * share;
        blocks_[blockOf(from.changes, feet)].push_back({from.floor, feet, leftThere});
        if (!to.isLike(from)) blocks_[blockOf(to.changes, feet)].push_back({to.floor, feet, leftThere});
    }
}

std::optional<Bearing> WayGuide::bearingOf(const Place& place) const {
    struct Nearest {
        double away = std::numeric_limits<double>::infinity();  // px
        double left = 0;
    };
    Nearest onFloor;
    Nearest anywhere;
    const double stepHeight = stepper_.world().hero().size.y / 2;
    const auto offer = [&](const Point& point) {
        const Vec2 off = point.feet - place.feet;
        const Nearest offered{length(off), point.left};
        if (offered.away < anywhere.away) anywhere = offered;
        const bool isAlong = std::abs(off.y) < stepHeight && std::abs(off.x) < furthestOnWay * places_.jumpRange();
        if (point.floor == place.floor && (isAlong || !place.isOnGround()) && offered.away < onFloor.away)
            onFloor = offered;
    };
    for (const double down : {-blockSize_, 0.0, blockSize_})
        for (const double across : {-blockSize_, 0.0, blockSize_})
            if (const auto block = blocks_.find(blockOf(place.changes, place.feet + Vec2{across, down}));
                block != blocks_.end())
                std::ranges::for_each(block->second, offer);

    if (std::isfinite(onFloor.away)) return Bearing{onFloor.left + onFloor.away, onFloor.left};
    if (std::isinf(anywhere.away)) return std::nullopt;
    return Bearing{anywhere.left + anywhere.away + costOfStraying * places_.jumpRange()};
}

std::vector<const Connection*> WayGuide::connectionsFrom(const Rect& area, Key changes, double left) const {
    std::vector<const Connection*> found;
    for (const Connection& connection : connections_)
        if (connection.left < left && touches(area, connection.takeoffs) && connection.from.changes == changes)
            found.push_back(&connection);
    return found;
}

Key WayGuide::spotOf(const Place& place) const {
    return Key(place.changes)
        .add(place.floor.value())
        .addCell(place.feet.x, spotSize_)
        .addCell(place.feet.y, spotSize_);
}

Key WayGuide::blockOf(Key changes, Vec2 feet) const {
    return changes.addCell(feet.x, blockSize_).addCell(feet.y, blockSize_);
}

}  // namespace ledge::routes
