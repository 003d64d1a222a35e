#include "analysis/routes/departure.h"

#include <algorithm>

#include "analysis/ranges.h"
#include "analysis/routes/walking_legs.h"
#include "sim/pose.h"

namespace ledge::routes {
namespace {

// In s, between tries
constexpr double shortPause = 2.0 / 15;
constexpr double longPause = 0.4;  // after one that gave a draft, whose timing will try the moments round it
constexpr double wanderingPause = 2;

constexpr double longestWait = 20;  // s

}  // namespace

Departure::Departure(Planning& planning, const sim::State& start, Effort effort)
    : planning_(&planning),
      effort_(effort),
      begun_(legFrom(start.hero)),
      state_(start),
      outlooks_{{{.right = true}}, {{.left = true}}, {}},
      watch_(start),
      mayWait_(isStill(start.hero)),
      firstLeft_(planning.leftIn(start)),
      leastLeft_(firstLeft_) {
    if (start.hero.climbing) outlooks_.insert(outlooks_.begin(), {{{.up = true}}, {{.down = true}}});
}

std::vector<Draft> Departure::tryNext() {
    std::vector<Draft> drafts;
    if (!hasTried_ && !planning_->player.hold(state_, begun_.holds[0].buttons, begun_.holds[0].ticks)) {
        endWait(Ending::arrival, drafts);
        return drafts;
    }
    const bool walks = effort_ == Effort::walking;
    for (Outlook& outlook : outlooks_) {
        // What comes of standing still shows in the wait itself.
        if (hasTried_ && ((walks && outlook.directions == Buttons{}) || !isWorthTrying(outlook))) continue;
        const RunUp run = runUpOf(*planning_, begun_, state_, outlook.directions, effort_ == Effort::wandering);
        if (!hasTried_) noteFirstRun(run, outlook);
        if (walks) addWalkingLegs(*planning_, run, drafts);
        addJumpingLegs(*planning_, run, effort_, drafts);
    }
    hasTried_ = true;
    isOver_ = !mayWait_;
    if (isOver_) return drafts;
    wait(effort_ == Effort::wandering ? wanderingPause : walks || drafts.empty() ? shortPause : longPause, drafts);
    return drafts;
}

void Departure::noteFirstRun(const RunUp& run, Outlook& outlook) {
    const bool isStopped = run.end != RunUp::End::arrival && run.end != RunUp::End::goesOn && run.lastFooting >= 0;
    if (isStopped) markOfObstacle_ = std::min(markOfObstacle_, planning_->markOf(run.states[run.lastFooting]));
    if (!mayWait_ || state_.hero.isInAir()) return;
    outlook.covered = translated(run.covered, state_.hero.feet * -1);
    outlook.ticks = outlook.directions == Buttons{} ? 0 : run.lastFooting;
    outlook.meetsTraffic = effort_ == Effort::wandering || meetsTraffic(run.covered);
}

bool Departure::meetsTraffic(const Rect& feet) const {
    const sim::World& world = planning_->world;
    const sim::Body& floor = *world.find(state_.hero.on);
    const bool isCarried = floor.canMove() || floor.belt != 0;
    const Rect stood = isCarried ? united(feet, rangeOf(world, floor)) : feet;
    const Rect body = sim::heroBox(world.hero(), {});
    const Rect space = swept(stood, {body.left - 1, body.top, body.width + 2, body.height - 1});
    bool meets = false;
    sim::forEachPartIn(world, state_, space, [&](const sim::Body& other) {
        const bool matters = other.id != floor.id && (other.kills() || other.blocks() || other.can.changesHero);
        const bool isAbove = other.reach.top < state_.hero.feet.y - 1 || floor.reach.height > floor.box.height;
        meets = meets || (matters && isAbove && (isCarried || !isFixed(world, other)));
    });
    return meets;
}

/// Most moments of a long wait are of no use, as nothing that a known way leads to is within reach.
bool Departure::isWorthTrying(const Outlook& outlook) const {
    if (outlook.meetsTraffic) return true;
    const Planning& planning = *planning_;
    const Rect standing = translated(outlook.covered, state_.hero.feet);
    const Rect area =
        united(standing, translated(standing, state_.hero.carried * planning.world.secondsAt(outlook.ticks)));
    const auto isOpen = [&](const Connection* connection) {
        const Vec2 from = connection->from.feet;
        const Vec2 feet{std::clamp(from.x, area.left, area.right()), std::clamp(from.y, area.top, area.bottom())};
        return !leadsBack(planning.world, *connection, outlook.directions) &&
               (targetOf(planning.places, *connection, state_, feet) != nullptr ||
                targetOf(planning.places, *connection, state_, feet, outlook.ticks) != nullptr);
    };
    return std::ranges::any_of(
        planning.guide.connectionsFrom(area, planning.places.placeOf(state_).changes, firstLeft_), isOpen);
}

void Departure::wait(double seconds, std::vector<Draft>& drafts) {
    const sim::State before = state_;
    for (int left = planning_->stepper.ticksIn(seconds); left > 0; --left) {
        const sim::Hero hero = state_.hero;
        planning_->stepper.step(state_, {});
        begun_.append({}, 1);
        if (routes::isOver(state_) || planning_->places.hasArrived(hero, state_))
            return endWait(Ending::arrival, drafts);
    }
    leastLeft_ = std::min(leastLeft_, planning_->leftIn(state_));
    if (waited() > longestWait && leastLeft_ < firstLeft_ - planning_->places.jumpRange())
        return endWait(Ending::passing, drafts);
    const bool isTimed = planning_->places.situationOf(state_).timed;
    isOver_ = waited() > longestWait || (!isTimed && watch_.isStuck(planning_->world, before, state_));
}

/// The wait is a leg by itself.
void Departure::endWait(Ending ending, std::vector<Draft>& drafts) {
    isOver_ = true;
    begun_.endWith(begun_.holds.front().buttons, ending);
    if (effort_ == Effort::walking && !state_.hero.isDead()) drafts.push_back({begun_, state_});
}

}  // namespace ledge::routes
