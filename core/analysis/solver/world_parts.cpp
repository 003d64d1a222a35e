#include "analysis/solver/world_parts.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include "analysis/ranges.h"
#include "analysis/solver/aim.h"
#include "sim/hero/portals.h"
#include "sim/terrain_parts.h"
#include "sim/while_paths.h"

namespace ledge::solver {
namespace {

bool mattersByItself(const sim::Body& body) {
    return !body.can.leavesHeroAlone || body.isSurface() || body.kills() || isGoal(body) || body.can.teleports ||
           body.can.changesHero || !sim::targetsOf(body).empty();
}

bool neverChanges(const sim::Body& body) { return !body.isProp() && !body.canMove() && !body.isConditional; }

}  // namespace

void forEachCounterRead(const sim::Body& body, FunctionRef<void(const sim::CounterRange&)> visit) {
    if (body.when) std::for_each(body.when->begin(), body.when->end(), visit);
    if (body.runsWhile) std::for_each(body.runsWhile->condition.begin(), body.runsWhile->condition.end(), visit);
    if (body.lock) visit({*body.lock, 1, std::numeric_limits<std::int64_t>::max()});
}

void forEachBodyNeeded(const sim::World& world, const sim::Body& body, FunctionRef<void(const sim::Body&)> visit) {
    for (const sim::Body* needed : {world.parentOf(body), sim::targetOfPortal(world, body), world.partnerOf(body)})
        if (needed != nullptr) visit(*needed);
    if (body.isPart()) visit(world.objectOf(body));
}

std::optional<sim::World> withTerrainsApart(const sim::World& world) {
    std::vector<sim::Body> bodies;
    bool hasTerrain = false;
    bool fits = true;
    world.forEachBody([&](const sim::Body& body) {
        hasTerrain = hasTerrain || body.hasParts;
        fits = fits && (!body.hasParts || body.parts->appendAll(bodies, limits::objects));
    });
    if (!hasTerrain) return world;
    if (!fits) return std::nullopt;
    world.forEachBody([&](const sim::Body& body) { bodies.emplace_back(body).hasParts = false; });
    return sim::World(world.settings(), std::move(bodies));
}

sim::World partWith(const sim::World& whole, std::vector<const sim::Body*> chosen) {
    std::set<sim::BodyId> ids;
    while (!chosen.empty()) {
        const sim::Body& body = *chosen.back();
        chosen.pop_back();
        if (ids.insert(body.id).second)
            forEachBodyNeeded(whole, body, [&](const sim::Body& needed) { chosen.push_back(&needed); });
    }
    std::vector<sim::Body> bodies;
    bodies.reserve(ids.size());
    for (const sim::BodyId id : ids) bodies.push_back(*whole.find(id));
    return {whole.settings(), std::move(bodies)};
}

sim::World partThatMatters(const sim::World& world) {
    std::vector<const sim::Body*> waiting;
    std::map<sim::CounterId, std::vector<const sim::Body*>> writers;  // that do not matter yet
    world.forEachBody([&](const sim::Body& body) {
        if (mattersByItself(body)) return waiting.push_back(&body);
        forEachCounterWritten(*body.role, [&](std::string_view /*field*/, const std::string& counter) {
            writers[sim::counterIdOf(counter)].push_back(&body);
        });
    });

    // What matters makes the bodies that it needs matter, and whatever writes a counter that it reads.
    std::unordered_set<sim::BodyId> kept;
    while (!waiting.empty()) {
        const sim::Body& body = *waiting.back();
        waiting.pop_back();
        if (!kept.insert(body.id).second) continue;
        forEachBodyNeeded(world, body, [&](const sim::Body& needed) { waiting.push_back(&needed); });
        forEachCounterRead(body, [&](const sim::CounterRange& range) {
            for (const sim::Body* writer : std::exchange(writers[range.counter], {})) waiting.push_back(writer);
        });
    }

    std::vector<sim::ObjectChange> removals;
    world.forEachBody([&](const sim::Body& body) {
        if (!kept.contains(body.id)) removals.push_back({body.name});
    });
    return removals.empty() ? world : world.edited(world.settings(), removals);
}

sim::World partWithinReach(const sim::World& world, const std::optional<JumpGraph>& graph,
                           std::span<const Takeoff> props) {
    std::vector<const sim::Body*> bodies;
    for (const Takeoff& prop : props)
        if (prop.staysPut && world.hasHoldSwitches()) bodies.push_back(prop.body);
    world.forEachBody([&](const sim::Body& body) {
        const Rect feet = grown(feetTouching(united(body.reach, rangeOf(world, body)), world.hero().size), 1);
        if (neverChanges(body) || (!body.isProp() && (!graph || graph->flights.anyFillTouches(feet))))
            bodies.push_back(&body);
    });
    return partWith(world, std::move(bodies));
}

sim::World partAlong(const sim::World& world, const JumpGraph& graph, std::span<const JumpGraph::Index> starts,
                     std::span<const JumpGraph::Index> ends) {
    std::vector<const sim::Body*> bodies;
    for (const std::span<const JumpGraph::Index> nodes : {starts, ends})
        for (const JumpGraph::Index node : nodes)
            if (const sim::Body* body = graph.nodes[node].takeoff.body) bodies.push_back(body);

    Rect airspace = graph.nodes[starts.front()].airspace;
    for (const JumpGraph::Index node : starts) airspace = united(airspace, graph.nodes[node].airspace);
    world.forEachReaching(grown(airspace, length(world.hero().size)), [&](const sim::Body& body) {
        if (neverChanges(body) || body.can.changesHero || (isBarrier(body) && !body.harmful)) bodies.push_back(&body);
    });

    world.forEachBody([&](const sim::Body& body) {  // a trigger can take one outside its reach
        if (body.can.changesHero && body.followsTrigger) bodies.push_back(&body);
    });

    // A hazard that only rides on one of those adds no timing of its own, and may be what stops the hero.
    for (std::size_t index = 0, count = bodies.size(); index < count; ++index) {
        world.forEachChild(bodies[index]->id, [&](const sim::Body& child) {
            if (child.can.kills && !child.mover && child.spin == 0 && !child.isConditional) bodies.push_back(&child);
        });
    }
    return partWith(world, std::move(bodies));
}

sim::State stateIn(const sim::World& part, sim::State state) {
    state.triggered.eraseIf([&](const sim::Triggered& triggered) { return part.find(triggered.id) == nullptr; });
    sim::adaptWhilePaths(part, state);
    if (part.startingProps() == nullptr) state.props = nullptr;
    for (sim::BodyId* id : {&state.hero.on, &state.hero.pushing})
        if (part.find(*id) == nullptr) *id = sim::BodyId::none;
    return state;
}

}  // namespace ledge::solver
