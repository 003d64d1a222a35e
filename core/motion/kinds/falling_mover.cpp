#include "motion/kinds/falling.h"

namespace ledge {
namespace {

/// `Progress::amount` is how far it has sunk.
class FallingMover final : public Mover {
public:
    FallingMover(const Falling& falling, const Mount& mount)
        : speed_(falling.speed),
          riseSpeed_(falling.riseSpeed.value_or(falling.speed)),
          depth_(falling.depth),
          shownDepth_(falling.depth.value_or(mount.dropOutOfSight())) {}

    Vec2 offsetAt(const Clock& /*clock*/, const Progress& progress) const override { return {0, progress.amount}; }

    Rect reach() const override { return {}; }
    std::vector<Vec2> track() const override { return {{}, {0, shownDepth_}}; }
    double period() const override { return depth_.value_or(0) / speed_; }

    std::vector<Stretch> schedule() const override {
        if (!depth_) return {};
        return {{Stretch::Kind::leg, 0, period()}};
    }

    bool isTriggered() const override { return true; }

    bool advance(Progress& progress, const Stimulus& stimulus, double dt) const override {
        constexpr double rounding = 1e-9;  // px
        if (stimulus.ridden) {
            progress.amount += speed_ * dt;
            if (depth_ && progress.amount > *depth_ - rounding) progress.amount = *depth_;
        } else {
            progress.amount -= riseSpeed_ * dt;
            if (progress.amount < rounding) progress.amount = 0;
        }
        return false;
    }

private:
    double speed_;
    double riseSpeed_;
    std::optional<double> depth_;
    double shownDepth_;  // px
};

}  // namespace

std::unique_ptr<Mover> makeMover(const Falling& falling, const Mount& mount) {
    return std::make_unique<FallingMover>(falling, mount);
}

}  // namespace ledge
