#include "motion/kinds/seesaw.h"

namespace ledge {
namespace {

/// `Progress::amount` is its tilt.
class SeesawMover final : public Mover {
public:
    explicit SeesawMover(const Seesaw& seesaw) : maxAngle_(seesaw.maxAngle), speed_(seesaw.speed) {}

    Vec2 offsetAt(const Clock& /*clock*/, const Progress& /*progress*/) const override { return {}; }
    double tiltAt(const Progress& progress) const override { return progress.amount; }
    double mostTilt() const override { return maxAngle_; }

    Rect reach() const override { return {}; }
    std::vector<Vec2> track() const override { return {{}, {}}; }
    double period() const override { return maxAngle_ / speed_; }
    std::vector<Stretch> schedule() const override { return {{Stretch::Kind::leg, 0, period()}}; }

    bool isTriggered() const override { return true; }

    bool advance(Progress& progress, const Stimulus& stimulus, double dt) const override {
        constexpr double rounding = 1e-9;  // degrees
        const double step = speed_ * dt * (stimulus.ridden ? std::abs(stimulus.load) : 1);
        if (step == 0) return false;
        const double goal = stimulus.ridden && maxAngle_ > 0 ? std::copysign(maxAngle_, stimulus.load) : 0;
        const double left = goal - progress.amount;
        progress.amount = std::abs(left) < step + rounding ? goal : progress.amount + std::copysign(step, left);
        return false;
    }

private:
    double maxAngle_;
    double speed_;
};

}  // namespace

std::unique_ptr<Mover> makeMover(const Seesaw& seesaw, const Mount& /*mount*/) {
    return std::make_unique<SeesawMover>(seesaw);
}

}  // namespace ledge
