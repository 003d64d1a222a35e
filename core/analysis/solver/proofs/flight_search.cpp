#include "analysis/solver/proofs/flight_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/hero/ground.h"
#include "sim/hero/run.h"
#include "sim/intervene.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr double brinkInset = 0.01;  // px
constexpr int ticksOfStart = 4;      // what placing the hero counts as

}  // namespace

FlightSearch::FlightSearch(sim::World world, const Guide& guide, const Takeoff& floor, std::vector<Rect> aims,
                           Landing endsFlight)
    : world_(std::move(world)),
      resolution_(resolutionOf(world_, Grain::exact)),
      floor_(floor),
      aims_(std::move(aims)),
      endsFlight_(std::move(endsFlight)),
      survey_(guide, floor.feet.centre()),
      search_(world_, guide, survey_,
              {.grain = Grain::exact,
               .startsAtSpawn = floor.body == nullptr,
               .admits = [this](const sim::State& state) { return admits(state); }}) {
    if (floor.body == nullptr) return;
    const WorldCycle cycle = worldCycleOf(world_).value();
    lastStart_ = static_cast<std::int64_t>(std::min(cycle.lead + cycle.period, 1e15)) + resolution_.stride;
}

std::int64_t FlightSearch::advance(std::int64_t ticks) {
    std::int64_t tried = 0;
    for (; nextStart_ < lastStart_ && tried < ticks; nextStart_ += resolution_.stride) tried += addStarts(nextStart_);
    tried += search_.advance(ticks - tried);
    const bool hadNoStart = floor_.body != nullptr && !hasStood_;
    isInDoubt_ = isInDoubt_ || search_.takeWay() || (isOver() && (hadNoStart || !search_.hasTriedEverything()));
    return tried;
}

/// Returns the work done, in ticks.
std::int64_t FlightSearch::addStarts(std::int64_t tick) {
    sim::State state;
    state.tick = tick;
    const sim::Body& body = *world_.find(floor_.body->id);
    const sim::Slopes slopes(world_.hero());
    std::int64_t work = 1;
    const auto addAlong = [&](const sim::Face& face, Vec2 from, Vec2 to) {
        if (!slopes.isWalkable(face)) return;
        const double inset = std::min(0.5, brinkInset / distance(from, to));
        const int gaps = static_cast<int>(std::min(distance(from, to) / resolution_.cell.x, 1e5)) + 1;
        // The ends go first, so that nearby starts are merged into them.
        for (const double share : {inset, 1 - inset}) addStartsAt(state, lerp(from, to, share));
        for (int gap = 1; gap < gaps; ++gap) addStartsAt(state, lerp(from, to, static_cast<double>(gap) / gaps));
        work += ticksOfStart * gaps;
    };
    forEachFace(body, sim::poseOf(world_, state, body), world_.hero().size, grown(floor_.feet, brinkInset), addAlong);
    return work;
}

void FlightSearch::addStartsAt(sim::State state, Vec2 feet) {
    sim::teleport(world_, state, feet);
    // Feet inside a wall are moved out of it, perhaps to somewhere else altogether.
    if (!state.hero.isStanding() || !contains(grown(floor_.feet, 2 * brinkInset), state.hero.feet)) return;
    hasStood_ = true;
    const int steps = static_cast<int>(std::lround(world_.hero().runSpeed / resolution_.runStep));
    for (int step = -steps; step <= steps; ++step) {
        sim::setRun(state.hero, world_.hero().runSpeed * step / steps);
        search_.startFrom(state);
    }
}

bool FlightSearch::admits(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    if (hero.isStanding() && endsFlight_({hero.on, hero.feet})) return false;
    if (hero.isStanding() && (floor_.body == nullptr || hero.on != floor_.body->id)) return true;
    const FlightEnvelope envelope =
        hero.isStanding() ? FlightEnvelope(world_.settings(), floor_.boost) : FlightEnvelope(world_.settings(), hero);
    return std::any_of(aims_.begin(), aims_.end(),
                       [&](const Rect& aim) { return envelope.reaches(rectAround(hero.feet, {}), aim); });
}

}  // namespace ledge::solver
