#include "core/sim/run.h"

#include <stdexcept>

#include "sim/pose.h"
#include "sim/trace.h"
#include "support/mirror.h"

namespace ledge::test {

HeroState Moment::heroState() const {
    if (inMirror && state.hero.state == HeroState::runningLeft) return HeroState::runningRight;
    if (inMirror && state.hero.state == HeroState::runningRight) return HeroState::runningLeft;
    return state.hero.state;
}

const sim::Body& Moment::body(std::string_view id) const {
    if (const sim::Body* found = world.find(id)) return *found;
    throw std::invalid_argument("The scene has no object " + std::string(id));
}

Vec2 Moment::positionOf(std::string_view id) const {
    return seen(sim::positionOf(body(id), sim::poseOf(world, state, body(id))));
}

QString Moment::report(const QString& fault) const {
    return QString("at tick %1 (%2 s) %3\n%4")
        .arg(state.tick)
        .arg(seconds())
        .arg(fault, QString::fromStdString(sim::traceLine(world, state, {})));
}

Vec2 Moment::seen(Vec2 point) const { return inMirror ? mirrorImage(point) : point; }

}  // namespace ledge::test
