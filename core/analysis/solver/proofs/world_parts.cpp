#include "analysis/solver/proofs/world_parts.h"

#include <set>

#include "analysis/ranges.h"

namespace ledge::solver {
namespace {

/// With all that is attached to each.
sim::World worldOf(const sim::World& whole, const std::set<sim::BodyId>& carriers) {
    std::vector<sim::Body> bodies;
    for (const sim::BodyId id : carriers) {
        bodies.push_back(*whole.find(id));
        whole.forEachChild(id, [&](const sim::Body& child) { bodies.push_back(child); });
    }
    return {whole.settings(), std::move(bodies)};
}

}  // namespace

sim::World partWithinReach(const sim::World& world, const std::optional<JumpGraph>& graph) {
    std::set<sim::BodyId> carriers;
    world.forEachBody([&](const sim::Body& body) {
        const sim::Body& carrier = carrierOf(world, body);
        const Rect feet = grown(feetTouching(united(body.reach, rangeOf(world, body)), world.hero().size), 1);
        if (!body.isProp() && (!carrier.canMove() || !graph || graph->flights.anyFillTouches(feet)))
            carriers.insert(carrier.id);
    });
    return worldOf(world, carriers);
}

std::optional<sim::World> partAlong(const sim::World& world, const JumpGraph& graph,
                                    std::span<const JumpGraph::Index> starts, std::span<const JumpGraph::Index> ends) {
    std::set<sim::BodyId> carriers;
    for (const std::span<const JumpGraph::Index> nodes : {starts, ends})
        for (const JumpGraph::Index node : nodes)
            if (const sim::Body* body = graph.nodes[node].takeoff.body) carriers.insert(carrierOf(world, *body).id);

    Rect airspace = graph.nodes[starts.front()].airspace;
    for (const JumpGraph::Index node : starts) airspace = united(airspace, graph.nodes[node].airspace);
    world.forEachReaching(grown(airspace, length(world.hero().size)), [&](const sim::Body& body) {
        const sim::Body& carrier = carrierOf(world, body);
        const bool matters = carrier.canMove() ? isBarrier(body) && !body.harmful : !body.isProp();
        if (matters) carriers.insert(carrier.id);
    });

    for (const sim::BodyId id : carriers)
        if (const sim::Body& body = *world.find(id); body.isTriggered() || body.isProp()) return std::nullopt;
    return worldOf(world, carriers);
}

}  // namespace ledge::solver
