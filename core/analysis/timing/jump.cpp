#include "analysis/timing/jump.h"

#include "sim/hero/run.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double longestWalkOff = 0.25;  // s from the brink, since the hero's box overhangs it

}  // namespace

Flight::Flight(const sim::World& world, const sim::State& standing, Jump jump)
    : world_(world), state_(standing), jump_(jump), takeOff_(standing.tick), ground_(standing.hero.on) {
    if (jump.running) sim::setRun(state_.hero, jump.direction * world.hero().runSpeed);
}

bool Flight::step() {
    sim::step(world_, state_, nextButtons());
    return !isOver();
}

Buttons Flight::nextButtons() const {
    const sim::Hero& hero = state_.hero;
    const bool first = state_.tick == takeOff_;
    Buttons buttons{.left = jump_.direction<0, .right = jump_.direction> 0};
    switch (jump_.press) {
        case Jump::Press::full:
            buttons.jump = true;
            break;
        case Jump::Press::tap:
            buttons.jump = first;
            break;
        case Jump::Press::none:
            break;
        case Jump::Press::drop:
            buttons.jump = buttons.down = first;
            break;
        case Jump::Press::extended: {
            const bool rising = first || hero.fall < 0;
            const bool jumpsLeft = hero.airJumpsUsed < world_.hero().airJumps;
            buttons.jump = rising || (jumpsLeft && !hero.held.jump);
            buttons.dash = !rising && !jumpsLeft;
            break;
        }
    }
    return buttons;
}

bool Flight::isOver() const {
    const sim::Hero& hero = state_.hero;
    if (hero.isDead() || state_.finished || world_.secondsAt(state_.tick - takeOff_) >= longestFlight) return true;
    const bool leaving = jump_.press == Jump::Press::none && hero.on == ground_ &&
                         !state_.happened(EventType::landed) &&
                         world_.secondsAt(state_.tick - takeOff_) < longestWalkOff;
    return hero.isStanding() && !leaving;
}

}  // namespace ledge
