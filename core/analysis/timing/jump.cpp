#include "analysis/timing/jump.h"

#include <algorithm>
#include <cmath>

#include "analysis/timing/target.h"
#include "sim/hero/actions.h"
#include "sim/hero/medium.h"
#include "sim/hero/run.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double longestWalkOff = 0.25;  // s from the brink, since the hero's box overhangs it

}  // namespace

Flight::Flight(const sim::World& world, const sim::State& standing, Jump jump, const Target* target)
    : world_(world),
      state_(standing),
      jump_(jump),
      target_(target),
      takeOff_(standing.tick),
      ground_(standing.hero.on),
      direction_(jump.direction) {
    if (jump.running) sim::setRun(state_.hero, jump.direction * sim::mediumAhead(world, standing).settings().runSpeed);
}

bool Flight::step() {
    const std::int8_t wall = state_.hero.wall;
    const Vec2 feet = state_.hero.feet;
    sim::step(world_, state_, nextButtons());
    if (state_.happened(EventType::jumped)) {
        if (hasJumped_ && wall != 0 && jump_.walls != Jump::Walls::ignored) noteWallJump(wall, feet);
        hasJumped_ = true;
    }
    hasLeft_ = hasLeft_ || state_.hero.on != ground_ || state_.happened(EventType::landed) ||
               state_.happened(EventType::teleported);
    return !isOver();
}

void Flight::noteWallJump(int wall, Vec2 feet) {
    const double near = world_.hero().size.x / 4;
    isGoingRound_ =
        std::any_of(wallJumps_.begin(), wallJumps_.end(), [&](Vec2 earlier) { return distance(earlier, feet) < near; });
    wallJumps_.append(feet);
    direction_ = jump_.walls == Jump::Walls::climbed ? wall : -wall;
    const double peak = feet.y - sim::mediumAhead(world_, state_).settings().jumpHeight;
    hasClimbed_ = peak < target_->boxAt(state_.tick).top;
}

Buttons Flight::nextButtons() const {
    const sim::Hero& hero = state_.hero;
    const bool first = state_.tick == takeOff_;
    const bool rising = first || hero.fall < 0;
    const bool aims = hasClimbed_ || (jump_.aimsAfter && secondsFlown() >= *jump_.aimsAfter);
    const int direction = aims ? directionToTarget() : direction_;
    Buttons buttons{.left = (direction < 0), .right = (direction > 0)};
    switch (jump_.press) {
        case Jump::Press::full:
            buttons.jump = jump_.walls == Jump::Walls::ignored || rising || (hero.wall != 0 && !hero.held.jump);
            break;
        case Jump::Press::tap:
            buttons.jump = first;
            break;
        case Jump::Press::none:
            break;
        case Jump::Press::late:
            buttons.jump = hasJumped_ || (hasLeft_ && (secondsFlown() >= jump_.delay || sim::isLastChance(hero)));
            break;
        case Jump::Press::drop:
            buttons.down = first || (hero.climbing && !hasLeft_);
            buttons.jump = first && !hero.climbing;
            break;
        case Jump::Press::extended: {
            const sim::Medium medium = sim::mediumAhead(world_, state_);
            const bool jumpsLeft = medium.swims() ? isBelowTarget() : hero.airJumpsUsed < medium.settings().airJumps;
            buttons.jump = rising || (jumpsLeft && !hero.held.jump);
            buttons.dash = !rising && !jumpsLeft;
            break;
        }
    }
    buttons.up = (jump_.entersDoors && !state_.happened(EventType::teleported) && !hero.held.up &&
                  sim::upHasUse(world_, state_)) ||
                 isAtTargetLadder();
    return buttons;
}

/// Steers for where the target will be when the hero has fallen to its top, and lets go in time to stop there.
int Flight::directionToTarget() const {
    const sim::Hero& hero = state_.hero;
    const sim::Medium medium = sim::mediumAhead(world_, state_);
    const HeroSettings& settings = medium.settings();
    const double drop = target_->boxAt(state_.tick).top - hero.feet.y;
    const double landingSpeed = std::sqrt(std::max(0.0, hero.fall * hero.fall + 2 * settings.gravity * drop));
    const double seconds = std::clamp((landingSpeed - hero.fall) / settings.gravity, 0.0, longestFlight);
    const Rect box = target_->boxAt(state_.tick + std::llround(seconds * world_.settings().tickRate));

    const double braking = std::min(seconds, settings.brakeTime / std::max(settings.airControl, 1e-3) / 2);
    const double restsAt = hero.feet.x + (hero.carried.x + medium.wind().x) * seconds + hero.run * braking;
    const double inset = std::min(box.width, settings.size.x) / 2;
    return restsAt < box.left + inset ? 1 : restsAt > box.right() - inset ? -1 : 0;
}

bool Flight::isBelowTarget() const {
    return target_ == nullptr || state_.hero.feet.y > target_->boxAt(state_.tick).top - world_.hero().size.y;
}

bool Flight::isAtTargetLadder() const {
    return target_ != nullptr && target_->body().can.isLadder &&
           touches(sim::heroBox(world_.hero(), state_.hero.feet), target_->boxAt(state_.tick));
}

double Flight::secondsFlown() const { return world_.secondsAt(state_.tick - takeOff_); }

bool Flight::isOver() const {
    const sim::Hero& hero = state_.hero;
    if (hero.isDead() || state_.finished || isGoingRound_ || secondsFlown() >= longestFlight) return true;
    const bool leavesOnFoot = jump_.press == Jump::Press::none || jump_.press == Jump::Press::late ||
                              (jump_.press == Jump::Press::drop && hero.climbing);
    const bool isLeaving = leavesOnFoot && !hasLeft_ && secondsFlown() < longestWalkOff;
    return !hero.isInAir() && !isLeaving;
}

}  // namespace ledge
