#include "analysis/tuning/passage.h"

#include <algorithm>
#include <cmath>

#include "analysis/routes/natural_way.h"
#include "analysis/solver/aim.h"
#include "analysis/solver/proofs/jump_graph.h"
#include "analysis/solver/proofs/prop_range.h"
#include "analysis/solver/world_parts.h"
#include "analysis/tuning/footholds.h"
#include "motion/timing.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::tuning {
namespace {

constexpr std::int64_t ticksBetweenAsking = 500;
constexpr std::int64_t ticksToPlan = 70'000;  // a natural way, over those of the search
constexpr double longestLanding = 1;          // s from the strip over a floor to standing on that
constexpr int mostStepsAlongFloor = 32;

/// Whether the jump graph shows that no chain of flights gets through. It takes much less than a search that fails.
bool isOutOfReach(const Spot& spot, const sim::World& world, const sim::State& start) {
    const solver::FeetGrid grid = solver::heroGridOf(world, start);
    const std::optional<solver::JumpGraph> graph =
        solver::jumpGraphOf(world, start, grid, solver::propRangeOf(world, start, solver::Pushing::never));
    const auto isBeyond = [&](const solver::JumpGraph::Node& node) {
        const Rect& feet = node.takeoff.feet;
        return node.isReached && node.takeoff.body != nullptr &&
               std::ranges::any_of(cornersOf(feet), [&](Vec2 at) { return spot.isBeyond(node.takeoff.body->id, at); });
    };
    return graph && !graph->hasGoal() && std::ranges::none_of(graph->nodes, isBeyond);
}

/// A fine search gets what a coarse one leaves of the ticks.
std::optional<Replay> searchThrough(const Spot& spot, const sim::World& world, const sim::State& start,
                                    std::int64_t ticks, FunctionRef<bool()> goOn) {
    if (spot.isBlockage() && isOutOfReach(spot, world, start)) return std::nullopt;
    const auto admits = [&](const sim::State& state) { return contains(spot.area, state.hero.feet); };
    const auto ends = [&](const sim::State& state) { return spot.isThrough(state); };
    solver::Coverage coverage(spot.guide->distance, start.hero.feet);
    for (const solver::Precision precision : {solver::Precision::coarse, solver::Precision::fine}) {
        solver::Search search(world, start, spot.guide->distance, coverage,
                              {.precision = precision, .admits = admits, .ends = ends});
        while (ticks > 0 && !search.isExhausted() && goOn()) {
            ticks -= search.advance(ticksBetweenAsking);
            if (std::optional<Replay> way = search.takeWay()) return way;
        }
    }
    return std::nullopt;
}

/// The world with a goal over the floor on which a passage has ended. The goal is a thin strip at the height of a
/// standing hero's head, so it cannot be touched from below or beside the floor.
sim::World aimedAtLanding(const Spot& spot, const sim::World& world, const sim::State& end) {
    const sim::Body& floor = *world.find(end.hero.on);
    const sim::Pose pose = sim::poseOf(world, end, floor);
    const Vec2 size = world.hero().size;
    const double thickness = size.y / 100;
    const Vec2 head = pose.undo(end.hero.feet - Vec2{0, size.y - thickness});
    const double middle = std::clamp(head.x, floor.box.left, floor.box.right());

    const bool isLevel = floor.polygon.empty() && !mayBeTurned(world, floor) && !end.hero.climbing;
    const auto reachTowards = [&](double edge) {
        double x = middle;
        for (int steps = 0; isLevel && steps < mostStepsAlongFloor; ++steps) {
            const double next = std::clamp(edge, x - size.x / 2, x + size.x / 2);
            if (!spot.isBeyond(floor.id, pose.apply({next, floor.box.top}))) break;
            x = next;
        }
        return x;
    };
    const Rect strip = rectBetween({reachTowards(floor.box.left), head.y}, {reachTowards(floor.box.right()), head.y});
    return aimedAtBox(world, grown(strip, thickness / 2), floor.canMove() ? floor.name : "");
}

/// The way, with the directions that it ends with held on until the hero is through. None if that does not happen.
std::optional<Replay> playedThrough(const Spot& spot, const sim::World& world, sim::State state, const Replay& way) {
    Replay whole;
    while (!solver::meetsAim(world, state) && !spot.isThrough(state)) {
        if (state.hero.isDead() || world.secondsAt(whole.ticks() - way.ticks()) > longestLanding) return std::nullopt;
        const Buttons buttons = way.at(std::min(whole.ticks(), way.ticks() - 1));
        sim::step(world, state, buttons);
        whole.append(buttons);
    }
    return whole;
}

/// None if a player could think of no way like it.
std::optional<Replay> naturalWayThrough(const Spot& spot, const sim::World& world, const sim::State& start,
                                        const Replay& found, double window, routes::WorkWatcher goOn) {
    const sim::State end = stateOn(world, start, found, found.ticks());
    const sim::World aimed = end.finished ? world : aimedAtLanding(spot, world, end);
    Replay way = found;
    sim::State state = start;
    while (!state.finished && state.tick < end.tick) sim::step(aimed, state, way.at(state.tick - start.tick));
    way.truncate(state.tick - start.tick);
    if (!state.finished) return found;

    const std::optional<Replay> natural = routes::naturalWay(aimed, start, way, {.window = window}, goOn);
    if (!natural) return std::nullopt;
    return playedThrough(spot, world, start, *natural).value_or(found);
}

/// The tick of a way after which it crosses a blockage: it leaves the surfaces that were reached before, or makes its
/// last flight.
std::int64_t lastTickBefore(const Spot& spot, const Footholds& footholds) {
    std::int64_t tick = std::ssize(footholds) - 1;
    while (tick > 0 && footholds[tick].surface != sim::BodyId::none) --tick;
    while (tick > 0 && !std::ranges::binary_search(spot.reached, footholds[tick].surface)) --tick;
    return tick;
}

}  // namespace

int ticksOfWindow(const sim::World& world, double seconds) {
    return static_cast<int>(std::ceil((seconds - timeRounding) * world.settings().tickRate));
}

bool canPass(const Spot& spot, std::int64_t searchTicks, FunctionRef<bool()> goOn) {
    const sim::World world = surroundingsOf(spot);
    return searchThrough(spot, world, solver::stateIn(world, spot.start), searchTicks, goOn).has_value();
}

std::optional<Passage> findPassage(const Spot& spot, int windowTicks, std::int64_t searchTicks,
                                   FunctionRef<bool()> goOn) {
    const sim::World world = surroundingsOf(spot);
    const sim::State start = solver::stateIn(world, spot.start);
    const std::optional<Replay> found = searchThrough(spot, world, start, searchTicks, goOn);
    if (!found) return std::nullopt;
    const double window = world.secondsAt(windowTicks);
    const auto mayPlanOn = [&](std::int64_t ticksTried) { return ticksTried < searchTicks + ticksToPlan && goOn(); };
    const std::optional<Replay> way = naturalWayThrough(spot, world, start, *found, window, mayPlanOn);
    if (!way) return std::nullopt;
    std::vector<JumpSlack> jumps = slackOfJumps(world, start, *way, goOn, std::max(mostSlack, window));
    if (!goOn()) return std::nullopt;

    const Footholds footholds = footholdsOn(world, start, *way);
    if (spot.isBlockage())
        std::erase_if(jumps, [after = start.tick + lastTickBefore(spot, footholds)](const JumpSlack& jump) {
            return jump.tick <= after;
        });
    const std::optional<JumpSlack> tightest = tightestOf(jumps);
    if (tightest && tightest->window() < windowTicks) return std::nullopt;
    return Passage{*way, tightest, footholds};
}

}  // namespace ledge::tuning
