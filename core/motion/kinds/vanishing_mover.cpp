#include <algorithm>

#include "motion/kinds/vanishing.h"
#include "motion/timing.h"

namespace ledge {
namespace {

class VanishingMover final : public Mover {
public:
    VanishingMover(const Vanishing& vanishing, const Mount& mount)
        : delay_(vanishing.delay),
          speed_(vanishing.speed),
          returnAfter_(vanishing.returnAfter),
          shownDrop_(std::min(speed_ * returnAfter_, mount.dropOutOfSight())) {}

    Vec2 offsetAt(const Clock& /*clock*/, const Progress& progress) const override {
        return {0, progress.stage == away ? speed_ * progress.seconds : 0};
    }

    Rect reach() const override { return {}; }
    std::vector<Vec2> track() const override { return {{}, {0, shownDrop_}}; }
    double period() const override { return returnAfter_; }

    std::vector<Stretch> schedule() const override {
        return {{speed_ > 0 ? Stretch::Kind::leg : Stretch::Kind::wait, 0, returnAfter_, true}};
    }

    bool isTriggered() const override { return true; }

    bool advance(Progress& progress, const Stimulus& stimulus, double dt) const override {
        if (progress.stage == home && !stimulus.boarded) return false;
        if (progress.stage == home) progress.stage = delaying;
        progress.seconds += dt;
        if (progress.stage == delaying) finishStage(progress, delay_, away);
        const bool isDue = progress.stage == away && finishStage(progress, returnAfter_, keptOut);
        if (progress.stage != keptOut) return false;
        progress = {.stage = stimulus.homeBlocked ? keptOut : home};
        return isDue || !stimulus.homeBlocked;
    }

    bool canVanish() const override { return true; }

    bool isPresent(const Progress& progress) const override {
        return progress.stage != keptOut && (progress.stage != away || speed_ > 0);
    }

private:
    enum Stage : std::int32_t { home, delaying, away, keptOut };

    double delay_;
    double speed_;
    double returnAfter_;
    double shownDrop_;  // px
};

}  // namespace

std::unique_ptr<Mover> makeMover(const Vanishing& vanishing, const Mount& mount) {
    return std::make_unique<VanishingMover>(vanishing, mount);
}

}  // namespace ledge
