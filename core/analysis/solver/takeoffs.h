#pragma once

#include <optional>
#include <vector>

#include "analysis/flight_envelope.h"
#include "analysis/solver/feet_grid.h"
#include "sim/collision/obstacle.h"
#include "sim/pose.h"

namespace ledge::solver {

/// A part of a body where a flight can end or turn, and a new one start.
struct Takeoff {
    enum class Kind : std::uint8_t {
        floor,      // it is stood on
        wall,       // it is jumped from in flight
        deflector,  // it turns a flight aside, which keeps its speed: a slope, or the side of something that moves
        lift,       // a flight can go on afresh from anywhere in it: a ladder, an enemy, water or an upward wind
        arrival,    // where a portal leads
        prop        // somewhere that a prop may be
    };

    const sim::Body* body = nullptr;  // null for the start and the sides of the level
    Kind kind = Kind::floor;
    Rect feet = {};
    Boost boost = {};
    double squeeze = 0;     // px/s at which a platform can force the hero out from between itself and a slope
    bool staysPut = false;  // it is a prop that never moves
};

/// Whether it is a polygon or may be turned. Otherwise its top is level and its sides are upright.
bool mayBeSloped(const sim::World& world, const sim::Body& surface);

/// Where the feet are of a box that stands on a level platform, while that is anywhere in `range`.
Rect feetOnTop(const sim::Body& platform, const Rect& range, Vec2 boxSize);

/// Visits the line that the feet of a box follow along each face of a body, as far as it lies in `area`.
void forEachFace(const sim::Body& body, const sim::Pose& pose, Vec2 boxSize, const Rect& area,
                 FunctionRef<void(const sim::Face&, Vec2 from, Vec2 to)> visit);

/// Between them they hold every flight of the grid's box from a solid or a platform. A long face or track is cut into
/// several, and so is a floor that passes under a wall. None if its track is too long to be sure of its speed.
/// Following the track adds to `work`, which is counted in cells of a flood fill. `hero` says which slopes and walls
/// are of use.
std::optional<std::vector<Takeoff>> takeoffsOf(const sim::World& world, const HeroSettings& hero, const FeetGrid& grid,
                                               const sim::Body& surface, std::int64_t& work);

/// Whether the hero can start a new flight from inside the body, or by touching it.
bool givesNewFlight(const sim::Body& body);

/// The same as `takeoffsOf`, with the flights from a body that `givesNewFlight`.
std::optional<std::vector<Takeoff>> heroTakeoffsOf(const sim::World& world, const Abilities& abilities,
                                                   const FeetGrid& grid, const sim::Body& body, std::int64_t& work);

}  // namespace ledge::solver
