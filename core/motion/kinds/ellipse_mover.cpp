#include <algorithm>

#include "geometry/arc_curve.h"
#include "geometry/elementary.h"
#include "motion/kinds/ellipse.h"
#include "motion/timing.h"

namespace ledge {
namespace {

/// Only the first quarter is measured. The others are its mirror images.
class EllipseMover final : public Mover {
public:
    explicit EllipseMover(const Ellipse& ellipse)
        : radii_(ellipse.radii),
          way_(ellipse.clockwise ? 1 : -1),
          phase_(lapsIn(ellipse.phase, 1).rest),
          period_(ellipse.period) {
        // A circle needs no measuring, and is exact.
        if (radii_.x != radii_.y) quarter_ = ArcCurve::quarterEllipse(radii_);
        const double length = quarter_ ? 4 * quarter_->length() : 2 * std::numbers::pi * radii_.x;
        if (ellipse.speed) period_ = length / *ellipse.speed;
    }

    Vec2 offsetAt(const Clock& clock, const Progress& /*progress*/) const override {
        const double quarters = 4 * lapsIn(phase_ + clock.seconds / period_, 1).rest;
        const int quarter = std::min(static_cast<int>(quarters), 3);
        return inQuarter(quarter, pointAtShare(quarter % 2 == 0 ? quarters - quarter : quarter + 1 - quarters));
    }

    Rect reach() const override { return grown(rectAround({}, radii_ * 2), quarter_ ? 0.01 : 0); }

    std::vector<Vec2> track() const override {
        std::vector<Vec2> arc = (quarter_ ? *quarter_ : ArcCurve::quarterEllipse(radii_)).polyline();
        std::vector<Vec2> points = {arc.front()};
        for (int quarter = 0; quarter < 4; ++quarter) {
            for (auto point = arc.begin() + 1; point != arc.end(); ++point)
                points.push_back(inQuarter(quarter, *point));
            std::reverse(arc.begin(), arc.end());
        }
        return points;
    }

    double period() const override { return period_; }
    bool repeats() const override { return true; }
    std::vector<Stretch> schedule() const override { return {{Stretch::Kind::leg, 0, period_}}; }

private:
    /// A share of the way along the first quarter.
    Vec2 pointAtShare(double share) const {
        if (quarter_) return quarter_->pointAt(share * quarter_->length());
        const double angle = share * (std::numbers::pi / 2);
        const auto [sin, cos] = elementary::sinCos(angle);
        return Vec2{sin, -cos} * radii_.x;
    }

    Vec2 inQuarter(int quarter, Vec2 point) const {
        return {quarter < 2 ? way_ * point.x : -way_ * point.x, quarter == 0 || quarter == 3 ? point.y : -point.y};
    }

    Vec2 radii_;
    double way_;  // 1 is clockwise
    double phase_;
    double period_;
    std::optional<ArcCurve> quarter_;
};

}  // namespace

std::unique_ptr<Mover> makeMover(const Ellipse& ellipse, const Mount& /*mount*/) {
    return std::make_unique<EllipseMover>(ellipse);
}

}  // namespace ledge
