#pragma once

#include <optional>
#include <vector>

#include "analysis/routes/connection.h"

namespace ledge::routes {

/// How a place lies to the known ways.
struct Bearing {
    double left = 0;  // px to a goal, by way of the nearest point of a way
    /// The same for that point itself. None if the place is not on a way, but only near one.
    std::optional<double> mark = {};
};

/// Says where to go, from ways that are known to lead to a goal. It keeps their course and forgets their timing, their
/// waits and their loops.
class WayGuide {
public:
    /// Both must outlive it.
    WayGuide(Stepper& stepper, const Places& places);

    /// The way must have no death, and end in a goal or on a way that was added before.
    void add(sim::State state, const Replay& way);

    /// None if no way with the same changes comes near.
    std::optional<Bearing> bearingOf(const Place& place) const;
    /// Those with these changes that might be made from the area, and that leave less than so many px.
    std::vector<const Connection*> connectionsFrom(const Rect& area, Key changes, double left) const;

    std::size_t connectionCount() const { return connections_.size(); }

private:
    struct Point {
        Key floor;
        Vec2 feet;
        double left = 0;  // px
    };

    Key spotOf(const Place& place) const;
    Key blockOf(Key changes, Vec2 feet) const;
    double addPoint(const Place& place, double left);
    void addChord(const Place& from, const Place& to, double left, double leftAfter);

    Stepper& stepper_;
    const Places& places_;
    double spotSize_;                            // px
    double blockSize_;                           // px
    solver::KeyMap<double> leftFromSpots_;       // px
    solver::KeyMap<std::vector<Point>> blocks_;  // a grid over the level for each set of changes
    std::vector<Connection> connections_;
};

}  // namespace ledge::routes
