#include <algorithm>

#include "geometry/rotation.h"
#include "motion/kinds/pendulum.h"
#include "motion/timing.h"

namespace ledge {
namespace {

class PendulumMover final : public Mover {
public:
    explicit PendulumMover(const Pendulum& pendulum)
        : pendulum_{pendulum.length, pendulum.swing, pendulum.period, lapsIn(pendulum.phase, 1).rest} {}

    Vec2 offsetAt(const Clock& clock, const Progress& /*progress*/) const override {
        const double share = lapsIn(pendulum_.phase + clock.seconds / pendulum_.period, 1).rest;
        // The swing back is worked out as the swing out in a mirror, so that the two match exactly.
        const bool isOut = share < 0.5;
        const double angle = pendulum_.swing * Rotation::ofDegrees(360 * (isOut ? share : share - 0.5)).cos;
        return pendulum_.offsetAtAngle(isOut ? -angle : angle);
    }

    Rect reach() const override {
        const double side = pendulum_.offsetAtAngle(std::min(pendulum_.swing, 90.0)).x;
        return rectBetween({-side, std::min(0.0, pendulum_.offsetAtAngle(pendulum_.swing).y)},
                           {side, pendulum_.length});
    }

    std::vector<Vec2> track() const override {
        constexpr double sag = 0.08;  // px between a chord and the arc
        const int chords = 1 + static_cast<int>(toRadians(pendulum_.swing) * std::sqrt(pendulum_.length / (2 * sag)));
        std::vector<Vec2> points;
        for (int i = 0; i <= chords; ++i)
            points.push_back(pendulum_.offsetAtAngle(pendulum_.swing * (2.0 * i / chords - 1)));
        return points;
    }

    std::optional<Vec2> hanger() const override { return Vec2(); }
    double period() const override { return pendulum_.period; }
    bool repeats() const override { return true; }
    bool retraces() const override { return true; }

    std::vector<Stretch> schedule() const override {
        const double half = pendulum_.period / 2;
        return {{Stretch::Kind::leg, 0, half}, {Stretch::Kind::leg, half, half}};
    }

private:
    Pendulum pendulum_;
};

}  // namespace

Vec2 Pendulum::offsetAtAngle(double degrees) const { return Rotation::ofDegrees(degrees).undo({0, length}); }

std::unique_ptr<Mover> makeMover(const Pendulum& pendulum, const Mount& /*mount*/) {
    return std::make_unique<PendulumMover>(pendulum);
}

}  // namespace ledge
