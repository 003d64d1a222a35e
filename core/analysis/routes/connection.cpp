#include "analysis/routes/connection.h"

#include "analysis/solver/aim.h"
#include "sim/pose.h"

namespace ledge::routes {
namespace {

const sim::Body* goalAt(const sim::World& world, Vec2 feet) {
    const sim::Body* goal = nullptr;
    world.forEachReaching(grown(sim::heroBox(world.hero(), feet), 1), [&](const sim::Body& body) {
        if (solver::isGoal(body) && (goal == nullptr || body.id < goal->id)) goal = &body;
    });
    return goal;
}

}  // namespace

bool leadsBack(const sim::World& world, const Connection& connection, Buttons directions) {
    const sim::Body* target = world.find(connection.to.on);
    if (target != nullptr && target->isProp()) return false;  // it may lie elsewhere this time
    const Buttons first = connection.firstButtons();
    if ((first.left && directions.left) || (first.right && directions.right)) return false;
    return (connection.to.feet.x - connection.from.feet.x) * sideOf(directions) < -world.hero().size.x;
}

const sim::Body* targetOf(const Places& places, const Connection& connection, const sim::State& state, Vec2 feet,
                          int ticksAhead) {
    const sim::World& world = places.world();
    if (!contains(connection.takeoffs, feet)) return nullptr;
    const sim::Body* landedOn = world.find(connection.to.on);
    if (landedOn == nullptr) return goalAt(world, connection.to.feet);
    if (!landedOn->canMove() || connection.to.on == connection.from.on) return landedOn;

    const Rect plainJump = rectAround(feet, Vec2{places.jumpRange(), world.hero().jumpHeight} * 2);
    const Rect asKnown = rectBetween(feet, feet + connection.to.feet - connection.from.feet);
    const Rect reach = grown(united(plainJump, asKnown), world.hero().size.x);
    const Clock now = sim::clockOf(world, state);
    const double ahead = world.secondsAt(ticksAhead + connection.presses.ticks());
    for (const sim::Body* body : places.bodiesOf(connection.to.floor)) {
        const sim::Pose pose = sim::poseOf(world, state, *body, {now.seconds + ahead, now.sinceRespawn + ahead});
        if (body->id != state.hero.on && touches(sim::boundsOf(*body, pose), reach)) return body;
    }
    return nullptr;
}

}  // namespace ledge::routes
