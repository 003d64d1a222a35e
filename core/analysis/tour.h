#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/world.h"

// Where moving things get to, found without playing.
namespace ledge {

/// A platform at one tick. For a triggered platform, ticks count from when it is set off.
struct TourStop {
    std::int64_t tick = 0;
    Vec2 offset;
    bool leapt = false;  // since the stop before
    Progress progress = {};
    bool rests = false;  // a triggered platform stays so until the hero does something
};

/// Follows a platform through a period, or through its trips with and without a rider. It stops on every tick if
/// that makes about `mostStops` or fewer, and otherwise at wider intervals.
std::vector<TourStop> tourOf(const sim::World& world, const sim::Body& platform, std::int64_t mostStops);

/// The same with a stop on every tick. None if that would take hours of play.
std::optional<std::vector<TourStop>> exactTourOf(const sim::World& world, const sim::Body& platform);

/// Holds the moves that a platform makes in one tick, on this part of its tour and on later laps of it.
Rect tickMovesOn(const sim::World& world, const sim::Body& platform, std::span<const TourStop> stops);

/// The most speed, in px/s, that its belt and spin give a point of its surface.
double surfaceSpeedOf(const sim::Body& body);

/// The body whose motion this one has: its parent, or else itself.
const sim::Body& carrierOf(const sim::World& world, const sim::Body& body);

/// Holds the body wherever its motion, or its parent's, can take it.
Rect rangeOf(const sim::World& world, const sim::Body& body);

/// Holds the platform's range, its call zones and the ranges of all that is attached to it.
Rect rangeWithChildren(const sim::World& world, const sim::Body& platform);

inline bool isTurned(const sim::Body& body) { return body.angle != 0 || body.spin != 0; }

/// Whether its shape is anywhere but where the level has it, now or later.
inline bool movesOrTurns(const sim::Body& body) { return body.canMove() || body.angle != 0; }

/// Whether it stops the hero from every side.
inline bool isBarrier(const sim::Body& body) {
    return (body.type == ObjectType::solid || body.type == ObjectType::platform) && !body.oneWay;
}

}  // namespace ledge
