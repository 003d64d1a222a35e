#include "analysis/solver/aim.h"

#include <algorithm>

#include "sim/compile_body.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

sim::Body demandOn(const sim::Body& goal, const Aim& aim, const Rect& bounds) {
    const Object child{
        .id = goal.name + '\0' + "demand", .shape = goal.box, .role = Goal{}, .placement = {.parent = goal.name}};
    sim::Body body = sim::compileBody(child, goal.order, bounds);
    body.can.senses = false;
    body.when = std::make_shared<const std::vector<sim::CounterRange>>(aim.demands);
    return body;
}

bool isDemand(const sim::Body& body) { return body.can.finishes && !body.can.senses; }

}  // namespace

sim::World aimedAt(const sim::World& world, const Aim& aim) {
    const auto isWanted = [&](const sim::Body& goal) { return std::ranges::count(aim.goals, goal.id) > 0; };
    bool changes = !aim.demands.empty();
    world.forEachBody([&](const sim::Body& body) { changes = changes || (isGoal(body) && !isWanted(body)); });
    if (!changes) return world;

    std::vector<sim::Body> bodies;
    world.forEachBody([&](const sim::Body& body) {
        bodies.push_back(body);
        if (!isGoal(body)) return;
        bodies.back().can.finishes = isWanted(body) && aim.demands.empty();
        if (isWanted(body) && !aim.demands.empty()) bodies.push_back(demandOn(body, aim, world.settings().bounds));
    });
    return {world.settings(), std::move(bodies)};
}

bool meetsAim(const sim::World& world, const sim::State& state) {
    if (!state.finished) return false;
    const sim::Body* goal = world.find(sim::goalReached(state));
    if (goal == nullptr || goal->can.finishes) return true;

    // What is collected on the last tick goes along too, though no condition has seen it yet.
    const auto isMet = [&](const sim::CounterRange& range) {
        const std::int64_t value = state.counters[range.counter].value;
        return range.least <= value && value <= range.most;
    };
    bool meets = false;
    world.forEachChild(goal->id, [&](const sim::Body& child) {
        meets = meets || (isDemand(child) && (!child.when || std::ranges::all_of(*child.when, isMet)));
    });
    return meets;
}

sim::World withOtherGoalsOff(const sim::World& world) {
    std::vector<sim::Body> bodies;
    bool changes = false;
    world.forEachBody([&](const sim::Body& body) {
        bodies.push_back(body);
        if (!isGoal(body) || body.can.finishes) return;
        bodies.back().can.senses = false;
        changes = true;
    });
    return changes ? sim::World(world.settings(), std::move(bodies)) : world;
}

}  // namespace ledge::solver
