#include "analysis/explore/reach.h"

#include <algorithm>
#include <utility>

#include "analysis/ranges.h"
#include "analysis/solver/proofs/key_proof.h"
#include "analysis/solver/proofs/local_proof.h"
#include "analysis/solver/proofs/prop_range.h"
#include "analysis/solver/world_parts.h"
#include "analysis/timing/cycle.h"
#include "sim/compile_body.h"
#include "sim/hero/life.h"
#include "sim/hero/portals.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::explorer {
namespace {

constexpr std::int64_t graphCellsInTick = 20;  // that a jump graph looks at in the time of one

sim::State respawnAt(const sim::World& world, sim::BodyId checkpoint) {
    sim::State state;
    state.checkpoint = checkpoint;
    sim::beginLife(world, state);
    return state;
}

/// Whether every respawn there puts the hero at one point, and in nothing that a proof takes for a wall.
bool isSteady(const sim::World& world, sim::BodyId checkpoint) {
    if (checkpoint != sim::BodyId::none && world.find(checkpoint)->canMove()) return false;
    const sim::State state = respawnAt(world, checkpoint);
    const Rect box = united(sim::heroBox(world.hero(), state.hero.feet),
                            sim::heroBox(world.hero(), sim::respawnPointOf(world, state)));
    bool steady = true;
    world.forEachReaching(box, [&](const sim::Body& body) {
        if (!body.blocks() || !overlaps(body.reach, grown(box, -1))) return;
        steady = steady && (isFixed(world, body) ? !state.passingThrough.contains(body.id) : !body.isGround());
    });
    return steady;
}

sim::World withRespawnPortals(const sim::World& world) {
    std::vector<sim::Body> bodies;
    const auto add = [&](const Object& object) {
        bodies.push_back(sim::compileBody(object, 0, world.settings().bounds));
    };
    world.forEachBody([&](const sim::Body& body) {
        bodies.push_back(body);
        if (!body.can.savesPlay) return;
        const std::string respawn = body.name + '\0' + "respawn";
        add({.id = respawn, .shape = respawnAt(world, body.id).hero.feet, .role = Marker{}});
        add({.id = body.name + '\0' + "death",
             .shape = body.box,
             .role = Portal{respawn},
             .placement = {.parent = body.name}});
    });
    return {world.settings(), std::move(bodies)};
}

sim::World sharedBy(const sim::World& whole, const sim::World& other) {
    std::vector<const sim::Body*> bodies;
    other.forEachBody([&](const sim::Body& body) {
        if (const sim::Body* own = whole.find(body.id)) bodies.push_back(own);
    });
    return solver::partWith(whole, std::move(bodies));
}

}  // namespace

RespawnWorld::RespawnWorld(const sim::World& world)
    : linked(solver::partThatMatters(withRespawnPortals(world))),
      played(sharedBy(world, linked)),
      hasUnsteadySpawn(!isSteady(world, sim::BodyId::none)),
      propRange(solver::propRangeOf(played, sim::start(played), solver::Pushing::anywhere)) {
    bool isAnyPropADestination = false;
    played.forEachBody([&](const sim::Body& body) {
        if (body.can.savesPlay && !isSteady(world, body.id)) unsteady.push_back(body.id);
        const sim::Body* destination = sim::targetOfPortal(played, body);
        isAnyPropADestination = isAnyPropADestination || (destination != nullptr && destination->isProp());
    });
    propsMayWork = !propRange.empty() && (played.hasHoldSwitches() || played.weighsLoads() || isAnyPropADestination);
}

Reach::Reach(const RespawnWorld& world, const sim::State& start, Effort& effort) : world_(world) {
    addLife(solver::stateIn(world.linked, start), effort);
    if (!isKnown_ || !mayDie(lives_.front())) return;
    const bool isAtSpawn = start.checkpoint == sim::BodyId::none;
    isKnown_ = isAtSpawn ? !world.hasUnsteadySpawn : std::ranges::count(world.unsteady, start.checkpoint) == 0;
    respawn_ = lives_.front().start;
    sim::beginLife(world.played, *respawn_);
    // At the start of the level it would be the same graph again.
    if (isKnown_ && start.tick > 0) addLife(*respawn_, effort);
}

void Reach::addLife(const sim::State& start, Effort& effort) {
    const sim::World& world = world_.linked;
    Life& life = lives_.emplace_back(Life{start, solver::heroGridOf(world, start)});
    // Props that have been moved would count as being anywhere, though they cannot have left their range.
    sim::State unmoved = start;
    unmoved.props = sim::start(world).props;
    life.graph = solver::jumpGraphOf(world, unmoved, life.grid, world_.propRange);
    effort.add((static_cast<std::int64_t>(life.grid.cellCount()) + (life.graph ? life.graph->flights.work() : 0)) /
               graphCellsInTick);
    isKnown_ = life.graph && std::ranges::none_of(world_.unsteady, [&](sim::BodyId checkpoint) {
                   return mayTouch(life, *world.find(checkpoint));
               });
}

bool Reach::mayTouch(const Life& life, const sim::Body& body) const {
    const Rect range = united(body.reach, rangeOf(world_.linked, body));
    return !life.graph || life.graph->flights.anyFillTouches(grown(feetTouching(range, world_.linked.hero().size), 1));
}

bool Reach::mayDie(const Life& life) const {
    const Rect& bounds = world_.linked.settings().bounds;
    const Rect below{bounds.left, bounds.bottom() + world_.linked.hero().size.y, bounds.width, 0};
    bool may = !life.graph || life.graph->flights.anyFillTouches(below) || mayMeetProps();
    world_.linked.forEachBody([&](const sim::Body& body) {
        const bool mayCrush = body.blocks() && body.canMove();
        may = may || ((body.kills() || mayCrush) && mayTouch(life, body));
    });
    return may;
}

bool Reach::mayReach(FunctionRef<bool(const solver::JumpGraph::Node&)> passes) const {
    const auto isFound = [&](const solver::JumpGraph::Node& node) { return node.isReached && passes(node); };
    return !isKnown_ || std::ranges::any_of(lives_, [&](const Life& life) {
        return !life.graph || std::ranges::any_of(life.graph->nodes, isFound);
    });
}

bool Reach::mayEnter(sim::BodyId goal) const {
    return mayReach(
        [&](const solver::JumpGraph::Node& node) { return node.isGoal() && node.takeoff.body->id == goal; });
}

bool Reach::mayFinish(Effort& effort) const {
    bool hasGoal = false;
    world_.linked.forEachBody([&](const sim::Body& body) { hasGoal = hasGoal || body.can.finishes; });
    return hasGoal && (!isKnown_ || std::ranges::any_of(lives_, [&](const Life& life) {
               if (life.graph && !life.graph->hasGoal()) return false;
               return !solver::lacksKeys(world_.linked, life.start, [&] { return effort.goOn(); });
           }));
}

/// The local proof tries every moment on a floor, but only one for a drop from the respawn, or for a `once` path.
bool Reach::dependsOnTimeOfRespawn() const {
    const sim::World& world = world_.played;
    std::vector<const sim::Body*> bodies;
    world.forEachBody([&](const sim::Body& body) { bodies.push_back(&body); });
    if (!respawn_) return false;
    const sim::Hero& respawned = respawn_->hero;
    return !respawned.isStanding() || !isFixed(world, *world.find(respawned.on)) || periodsOf(world, bodies).once > 0;
}

bool Reach::isStoppedShort(std::span<const Foothold> stoodOn, std::int64_t ticks, std::size_t memory,
                           Effort& effort) const {
    if (!isKnown_ || lives_.size() > 1 || dependsOnTimeOfRespawn()) return false;
    const std::int64_t end = effort.ticks() + ticks;
    const Life& life = lives_.front();
    const solver::GoalDistance goalDistance(world_.linked, life.grid, life.start.hero.feet);
    solver::Coverage coverage(goalDistance, life.start.hero.feet);
    sim::State state = life.start;
    coverage.note(state);
    for (const Foothold& foothold : stoodOn) {
        state.hero.on = foothold.surface;
        state.hero.feet = foothold.feet;
        coverage.note(state);
    }
    solver::LocalProof proof(world_.linked, life.start, life.graph.value(), goalDistance, coverage, memory);
    while (proof.isUnderWay() && effort.goOnUntil(end)) effort.add(proof.advance(Effort::ticksInTurn));
    return proof.holds();
}

bool Reach::mayMeetProps() const {
    const auto isProp = [](const solver::JumpGraph::Node& node) {
        return node.takeoff.kind == solver::Takeoff::Kind::prop;
    };
    return !world_.propRange.empty() && mayReach(isProp);
}

std::vector<solver::Takeoff> Reach::floors() const {
    std::vector<solver::Takeoff> floors;
    if (const std::optional<solver::JumpGraph>& graph = lives_.front().graph)
        for (const solver::JumpGraph::Node& node : graph->nodes) {
            const solver::Takeoff& takeoff = node.takeoff;
            const bool isSurface = takeoff.body != nullptr && takeoff.body->isSurface();
            if (node.isReached && isSurface && takeoff.kind == solver::Takeoff::Kind::floor) floors.push_back(takeoff);
        }
    return floors;
}

sim::World Reach::part() const {
    if (!isKnown_) return solver::partWithinReach(world_.played, std::nullopt, {});
    std::vector<const sim::Body*> bodies;
    if (const sim::Body* checkpoint = world_.played.find(lives_.front().start.checkpoint)) bodies.push_back(checkpoint);
    for (const Life& life : lives_)
        solver::partWithinReach(world_.played, life.graph, {}).forEachBody([&](const sim::Body& body) {
            bodies.push_back(world_.played.find(body.id));
        });
    return solver::partWith(world_.played, std::move(bodies));
}

}  // namespace ledge::explorer
