#pragma once

#include <vector>

#include "geometry/function_ref.h"
#include "geometry/rect.h"

namespace ledge {

/// A curve that is followed by distance, good to 0.01 px. It is kept as a few cubic arcs whose parameter is the
/// distance itself, so that speed along it has no steps and a point costs no search for a root.
class ArcCurve {
public:
    struct Sample {
        Vec2 point;
        Vec2 velocity;  // px per unit of the parameter
    };
    using Source = FunctionRef<Sample(double)>;

    /// Measures a curve whose parameter runs from 0 to 1.
    explicit ArcCurve(Source source);

    static ArcCurve bezier(Vec2 from, Vec2 firstControl, Vec2 secondControl, Vec2 to);

    /// Around the origin, clockwise from the top to the right.
    static ArcCurve quarterEllipse(Vec2 radii);

    double length() const { return knots_.back().along; }

    /// Exactly its ends at or beyond 0 and `length`.
    Vec2 pointAt(double along) const;

    /// Holds all of it, and may be a little larger.
    Rect bounds() const;

    /// Points from end to end, whose chords stay within 0.1 px of the curve.
    std::vector<Vec2> polyline() const;

private:
    struct Knot {
        double along = 0;  // px from the start
        Vec2 point;
        Vec2 heading;  // of length 1
    };
    class Arc;

    void extend(Source source, double from, double to);

    std::vector<Knot> knots_;
};

}  // namespace ledge
