#include "geometry/arc_curve.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "geometry/elementary.h"
#include "geometry/polygon.h"

namespace ledge {
namespace {

constexpr double arcTolerance = 0.004;   // px between an arc and the curve
constexpr double chordTolerance = 0.08;  // px between a chord and an arc
constexpr double shortestArc = 1e-7;     // of the parameter; ends the halving at a cusp

using Controls = std::array<Vec2, 4>;

ArcCurve::Sample sampleCubic(const Controls& controls, double t) {
    const Vec2 middle = lerp(controls[1], controls[2], t);
    const Vec2 first = lerp(lerp(controls[0], controls[1], t), middle, t);
    const Vec2 second = lerp(middle, lerp(controls[2], controls[3], t), t);
    return {t == 1 ? controls[3] : lerp(first, second, t), (second - first) * 3};
}

/// Gauss-Legendre quadrature on three points.
double lengthBetween(ArcCurve::Source source, double from, double to) {
    const double middle = (from + to) / 2;
    const double aside = (to - from) / 2 * std::sqrt(0.6);
    const auto speedAt = [&](double t) { return length(source(t).velocity); };
    return (to - from) * (5 * speedAt(middle - aside) + 8 * speedAt(middle) + 5 * speedAt(middle + aside)) / 18;
}

/// A curve stands still at an end that has no handle, and then the heading is read just inside it.
Vec2 headingAt(ArcCurve::Source source, double t) {
    Vec2 velocity = source(t).velocity;
    if (length(velocity) < 1e-9) velocity = source(t < 0.5 ? t + 1e-5 : t - 1e-5).velocity;
    return length(velocity) > 0 ? velocity / length(velocity) : Vec2{};
}

}  // namespace

/// The cubic between two knots.
class ArcCurve::Arc {
public:
    Arc(const Knot& from, const Knot& to)
        : start_(from.along),
          length_(to.along - from.along),
          controls_{from.point, from.point + from.heading * (length_ / 3), to.point - to.heading * (length_ / 3),
                    to.point} {}

    Vec2 pointAt(double along) const { return pointAtShare(length_ > 0 ? (along - start_) / length_ : 0); }
    Rect bounds() const { return boundsOf(controls_); }

    void appendChords(std::vector<Vec2>& points) const {
        const auto bendAt = [this](std::size_t i) {
            return distance(controls_[i] * 2, controls_[i - 1] + controls_[i + 1]);
        };
        const int chords = 1 + static_cast<int>(std::sqrt(0.75 * std::max(bendAt(1), bendAt(2)) / chordTolerance));
        for (int i = 1; i <= chords; ++i) points.push_back(pointAtShare(static_cast<double>(i) / chords));
    }

private:
    Vec2 pointAtShare(double share) const { return sampleCubic(controls_, share).point; }

    double start_;
    double length_;
    Controls controls_;
};

ArcCurve::ArcCurve(Source source) : knots_{{0, source(0).point, headingAt(source, 0)}} {
    extend(source, 0, 1);
    knots_.shrink_to_fit();
}

/// Adds one arc if that follows the curve closely enough, and else does each half in turn.
void ArcCurve::extend(Source source, double from, double to) {
    constexpr int checks = 6;
    const auto parameterAt = [&](int check) { return from + (to - from) * check / checks; };
    std::array<double, checks + 1> along = {length()};
    for (int i = 1; i <= checks; ++i)
        along[i] = along[i - 1] + lengthBetween(source, parameterAt(i - 1), parameterAt(i));

    const Knot end{along.back(), source(to).point, headingAt(source, to)};
    const Arc arc(knots_.back(), end);
    double error = std::abs(lengthBetween(source, from, to) - (along.back() - along.front()));
    for (int i = 1; i < checks; ++i)
        error = std::max(error, distance(arc.pointAt(along[i]), source(parameterAt(i)).point));

    if (error > arcTolerance && to - from > shortestArc) {
        extend(source, from, (from + to) / 2);
        extend(source, (from + to) / 2, to);
    } else {
        knots_.push_back(end);
    }
}

ArcCurve ArcCurve::bezier(Vec2 from, Vec2 firstControl, Vec2 secondControl, Vec2 to) {
    const Controls controls = {from, firstControl, secondControl, to};
    return ArcCurve([&](double t) { return sampleCubic(controls, t); });
}

ArcCurve ArcCurve::quarterEllipse(Vec2 radii) {
    return ArcCurve([radii](double t) -> Sample {
        constexpr double quarterTurn = std::numbers::pi / 2;
        const double sin = elementary::sin(t * quarterTurn);
        const double cos = elementary::sin((1 - t) * quarterTurn);  // exactly 0 at the end
        return {{radii.x * sin, -radii.y * cos}, Vec2{radii.x * cos, radii.y * sin} * quarterTurn};
    });
}

Vec2 ArcCurve::pointAt(double along) const {
    const auto next =
        std::partition_point(knots_.begin(), knots_.end(), [along](const Knot& knot) { return knot.along <= along; });
    if (next == knots_.begin()) return knots_.front().point;
    if (next == knots_.end()) return knots_.back().point;
    return Arc(next[-1], *next).pointAt(along);
}

Rect ArcCurve::bounds() const {
    Rect bounds = Arc(knots_[0], knots_[1]).bounds();
    for (std::size_t i = 2; i < knots_.size(); ++i) bounds = united(bounds, Arc(knots_[i - 1], knots_[i]).bounds());
    return bounds;
}

std::vector<Vec2> ArcCurve::polyline() const {
    std::vector<Vec2> points = {knots_.front().point};
    for (std::size_t i = 1; i < knots_.size(); ++i) Arc(knots_[i - 1], knots_[i]).appendChords(points);
    return points;
}

}  // namespace ledge
