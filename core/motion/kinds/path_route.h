#pragma once

#include <memory>
#include <vector>

#include "geometry/arc_curve.h"
#include "motion/kinds/path.h"
#include "motion/kinds/straight_run.h"

namespace ledge {

/// One trip along a path, from leaving its first node to arriving at its last, or at the first again for a cycle.
class PathRoute {
public:
    explicit PathRoute(const Path& path);

    /// Seconds, with the waits at the nodes on the way.
    double duration() const { return legs_.back().start + legs_.back().duration; }

    /// These take the seconds since setting out, and rest at the ends beyond the trip.
    Vec2 pointGoing(double seconds) const;
    Vec2 pointReturning(double seconds) const;

    /// Fills in the leg that is that far into the trip out. Returns false if it is curved or eased.
    bool describeLeg(double seconds, StraightRun& run) const;

    Rect bounds() const;
    std::vector<Vec2> polyline() const;

    /// The legs and waits of the trip out that take any time.
    std::vector<Stretch> stretches() const;

private:
    struct Leg {
        Vec2 from;
        Vec2 to;
        double start = 0;  // s into the trip
        double duration = 0;
        std::unique_ptr<const ArcCurve> curve;  // null if it is straight
        Easing easing = Easing::linear;

        Vec2 pointAt(double share) const;
    };

    static Leg legBetween(const PathNode& from, const PathNode& to, const Path& path);
    const Leg& legAt(double seconds) const;

    std::vector<Leg> legs_;
};

}  // namespace ledge
