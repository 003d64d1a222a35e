#include "motion/kinds/looping.h"
#include "motion/timing.h"

namespace ledge {
namespace {

/// Distances are counted from the end of the span at which it comes in.
class LoopingMover final : public Mover {
public:
    LoopingMover(const Looping& looping, const Mount& mount) : way_(wayOf(looping.direction)), speed_(looping.speed) {
        const Interval span = spanOf(looping, mount);
        const double entry = way_.x + way_.y > 0 ? span.low : -span.high;
        lap_ = span.high - span.low;
        period_ = looping.period.value_or(lap_ / speed_);
        if (looping.period) speed_ = lap_ / period_;
        home_ = dot(mount.position, way_) - entry;
        start_ = home_ + lapsIn(looping.phase, 1).rest * lap_;
    }

    Vec2 offsetAt(const Clock& clock, const Progress& /*progress*/) const override {
        return offsetAlong(lapsAt(clock).rest);
    }

    Rect reach() const override { return rectBetween(offsetAlong(0), offsetAlong(lap_)); }
    std::vector<Vec2> track() const override { return {offsetAlong(0), offsetAlong(lap_)}; }
    double period() const override { return period_; }
    bool repeats() const override { return true; }

    std::vector<Stretch> schedule() const override {
        const double wrap = (lap_ - lapsIn(home_, lap_).rest) / speed_;
        std::vector<Stretch> stretches = {{Stretch::Kind::leg, 0, wrap, true}};
        if (wrap < period()) stretches.push_back({Stretch::Kind::leg, wrap, period() - wrap});
        return stretches;
    }

    bool wrapsBetween(const Clock& from, const Clock& to) const override {
        return lapsAt(from).whole != lapsAt(to).whole;
    }

private:
    Laps lapsAt(const Clock& clock) const { return lapsIn(start_ + speed_ * clock.seconds, lap_); }
    Vec2 offsetAlong(double distance) const { return way_ * (distance - home_); }

    Vec2 way_;
    double speed_;
    double period_ = 0;
    double lap_ = 0;    // px
    double home_ = 0;   // px to the platform's position
    double start_ = 0;  // px to where it is at tick 0
};

}  // namespace

Vec2 wayOf(Direction direction) {
    if (direction == Direction::down) return {0, 1};
    if (direction == Direction::up) return {0, -1};
    return {direction == Direction::right ? 1.0 : -1.0, 0};
}

Interval spanOf(const Looping& looping, const Mount& mount) {
    if (looping.span) return *looping.span;
    if (wayOf(looping.direction).x == 0) return {mount.bounds.top - mount.size.y, mount.bounds.bottom()};
    return {mount.bounds.left - mount.size.x / 2, mount.bounds.right() + mount.size.x / 2};
}

std::unique_ptr<Mover> makeMover(const Looping& looping, const Mount& mount) {
    return std::make_unique<LoopingMover>(looping, mount);
}

}  // namespace ledge
