#include "analysis/explore/targets.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "analysis/explore/way_finder.h"
#include "analysis/ranges.h"
#include "analysis/solver/world_parts.h"
#include "sim/compile_body.h"
#include "sim/step.h"

namespace ledge::explorer {
namespace {

constexpr std::int64_t ticksForFloor = 60'000;
constexpr double jumpsToTarget = 3;

std::string goalNameOf(const sim::Body& target) { return target.name + '\0' + "target"; }

/// What lies round the area, which is its only goal.
sim::World guideTo(const sim::World& world, const Rect& area, double range) {
    LevelSettings settings = world.settings();
    settings.bounds = grown(area, range);
    std::vector<const sim::Body*> near;
    world.forEachReaching(settings.bounds, [&](const sim::Body& body) { near.push_back(&body); });
    std::vector<sim::Body> bodies{sim::compileBody({std::string(1, '\0'), area, Goal{}}, 0, settings.bounds)};
    solver::partWith(world, std::move(near)).forEachBody([&](const sim::Body& body) {
        bodies.emplace_back(body).can.finishes = false;
    });
    return {settings, std::move(bodies)};
}

/// The floors of the jump graph on which the survey has not stood.
std::vector<solver::Takeoff> missedFloorsOf(const Survey& survey, const Reach& reach, double heroWidth) {
    std::unordered_map<sim::BodyId, std::vector<Rect>> stoodOn;
    for (const Survey::Visited& visited : survey.places()) stoodOn[visited.place.surface].push_back(visited.homes);
    std::vector<solver::Takeoff> floors = reach.floors();
    std::erase_if(floors, [&](const solver::Takeoff& floor) {
        const auto isOnIt = [&](const Rect& feet) {
            return floor.body->canMove() || touches(feet, grown(floor.feet, heroWidth));
        };
        return floor.body->bounce > 0 || std::ranges::any_of(stoodOn[floor.body->id], isOnIt);
    });
    return floors;
}

}  // namespace

Targets::Targets(const sim::World& world, Survey& survey, std::size_t memory, Effort& effort)
    : world_(world),
      survey_(survey),
      memory_(memory),
      effort_(effort),
      range_(jumpsToTarget * solver::resolutionOf(world, solver::Precision::coarse).jumpRange) {
    world.forEachBody([this](const sim::Body& body) {
        if (body.can.savesPlay || std::holds_alternative<Pickup>(*body.role)) open_.push_back(&body);
    });
    std::ranges::sort(open_, {}, &sim::Body::id);
}

void Targets::forgetThoseGot() {
    std::erase_if(open_, [this](const sim::Body* body) { return survey_.hasGot(body->id); });
}

/// Each open target carries a goal. The level's own goals only end a run.
sim::World Targets::aimedWorld() const {
    std::vector<sim::Body> bodies;
    world_.forEachBody([&](const sim::Body& body) { bodies.emplace_back(body).can.finishes = false; });
    for (const sim::Body* target : open_) {
        Object goal{goalNameOf(*target), target->box, Goal{}};
        // A pickup's child may be absent, which switches the local proof off.
        if (target->canMove() || target->when || target->parent != sim::BodyId::none)
            goal.placement.parent = target->name;
        bodies.push_back(sim::compileBody(goal, 0, world_.settings().bounds));
    }
    return {world_.settings(), std::move(bodies)};
}

void Targets::ruleOut() {
    forgetThoseGot();
    if (open_.empty()) return;
    const RespawnWorld aimed(aimedWorld());
    const Reach reach(aimed, sim::start(aimed.played), effort_);
    std::erase_if(open_, [&](const sim::Body* target) {
        if (reach.mayEnter(sim::bodyIdOf(goalNameOf(*target)))) return false;
        unreached_.push_back(target);
        return true;
    });
}

bool Targets::lookCloser(const Reach& reach, std::int64_t ticks) {
    forgetThoseGot();
    for (const sim::Body* target : open_) {
        const auto gets = [id = target->id](const sim::State& state) {
            return state.gone.contains(id) || state.checkpoint == id;
        };
        if (lookFor(Key().add(target->id, ticks), rangeOf(world_, *target), gets, ticks / 4)) return true;
    }
    for (const solver::Takeoff& floor : missedFloorsOf(survey_, reach, world_.hero().size.x)) {
        const auto standsOnIt = [&](const sim::State& state) {
            const sim::Hero& hero = state.hero;
            return hero.isStanding() && hero.on == floor.body->id &&
                   (floor.body->canMove() || contains(grown(floor.feet, 1), hero.feet));
        };
        Key key = Key().add(floor.body->id);
        if (!floor.body->canMove()) key.add(floor.feet.left, floor.feet.top);
        if (lookFor(key, translated(floor.feet, {0, -1}), standsOnIt, ticksForFloor)) return true;
    }
    return false;
}

/// It starts from the place that has been stood on which is nearest, and in the state that has changed the level most.
bool Targets::lookFor(Key target, const Rect& area, const solver::StateTest& isThere, std::int64_t ticks) {
    if (lookedFor_.contains(target) || !effort_.goOn()) return false;
    std::vector<const Survey::Visited*> near;
    for (const Survey::Visited& visited : survey_.places())
        if (contains(grown(area, range_), visited.feet)) near.push_back(&visited);
    if (near.empty()) return false;
    lookedFor_.emplace(target, true);

    WayFinder finder(world_, guideTo(world_, area, range_), near.front()->feet, memory_, effort_);
    const Survey::NodeId from = std::ranges::min(near, {}, [&](const Survey::Visited* visited) {
                                    return finder.distanceFrom(visited->feet);
                                })->mostChanged;
    const std::optional<Replay> way = finder.find(survey_.stateOf(from), isThere, solver::Precision::fine, ticks);
    if (way) survey_.addWay(from, *way);
    return way.has_value();
}

Finding Targets::settle(std::int64_t ticks) {
    std::vector<Foothold> stoodOn;
    stoodOn.reserve(survey_.places().size());
    for (const Survey::Visited& visited : survey_.places()) stoodOn.push_back({visited.place.surface, visited.feet});
    for (forgetThoseGot(); !open_.empty();) {
        const RespawnWorld aimed(aimedWorld());
        const sim::State start = sim::start(aimed.played);
        const Reach reach(aimed, start, effort_);
        const std::size_t before = open_.size();
        const auto getsOne = [&](const sim::State& state) {
            if (!state.finished) return false;
            std::erase_if(open_, [&](const sim::Body* target) {
                return sim::bodyIdOf(goalNameOf(*target)) == sim::goalReached(state);
            });
            return open_.size() < before;
        };
        const bool mayGetOne = reach.mayFinish(effort_) && !reach.isStoppedShort(stoodOn, ticks, memory_, effort_);
        const Finding finding =
            mayGetOne ? searchThroughDeaths(aimed, reach, start, getsOne, {ticks, memory_}, effort_) : Finding::noWay;
        if (finding == Finding::way) continue;
        if (finding != Finding::noWay) return finding;
        unreached_.insert(unreached_.end(), open_.begin(), open_.end());
        open_.clear();
    }
    return Finding::noWay;
}

std::vector<sim::BodyId> Targets::unreached() const {
    std::vector<const sim::Body*> bodies = unreached_;
    std::ranges::sort(bodies, {}, &sim::Body::name);
    std::vector<sim::BodyId> ids(bodies.size());
    std::ranges::transform(bodies, ids.begin(), &sim::Body::id);
    return ids;
}

}  // namespace ledge::explorer
