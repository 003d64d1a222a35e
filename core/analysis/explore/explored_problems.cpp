#include "analysis/explore/explored_problems.h"

#include <string>

#include "analysis/ranges.h"
#include "sim/pose.h"

namespace ledge {
namespace {

Problem problemOfTrap(const sim::World& world, const Trap& trap) {
    const DeadEnd& entry = trap.deadEnds.front();
    const std::size_t others = trap.deadEnds.size() - 1;
    std::string message = "the hero can get stuck for good here";
    if (others > 0) message += " and on " + std::to_string(others) + (others == 1 ? " other object" : " other objects");
    if (trap.canDie) message += ", and dying does not help";
    return {ProblemCode::deadEnd, world.find(entry.object)->name, message, sim::heroBox(world.hero(), entry.feet)};
}

}  // namespace

Problems problemsOf(const sim::World& world, const Exploration& exploration) {
    Problems problems;
    problems.reserve(exploration.traps.size() + exploration.unreached.size());
    for (const Trap& trap : exploration.traps) problems.push_back(problemOfTrap(world, trap));
    for (const sim::BodyId id : exploration.unreached) {
        const sim::Body& body = *world.find(id);
        problems.push_back({ProblemCode::unreached, body.name,
                            "the hero can never get to this " + std::string(body.info().name), rangeOf(world, body)});
    }
    return problems;
}

}  // namespace ledge
