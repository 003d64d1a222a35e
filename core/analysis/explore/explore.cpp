#include "analysis/explore/explore.h"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

#include "analysis/explore/targets.h"
#include "analysis/explore/traps.h"
#include "analysis/explore/way_finder.h"
#include "analysis/solver/solve.h"
#include "analysis/solver/world_parts.h"
#include "sim/step.h"

namespace ledge::explorer {
namespace {

// Work is shared out in ticks tried, never in seconds, so that the answer does not depend on the machine.
constexpr std::int64_t ticksOfFirstSolve = 500'000;
constexpr std::int64_t ticksBeforeRulingOut = 250'000;  // in which most targets are got
constexpr std::int64_t ticksOfFirstSurvey = 500'000;
constexpr std::int64_t ticksOfGlance = 10'000;
constexpr std::int64_t ticksOfCloserLook = 100'000;
constexpr std::int64_t ticksWithProps = 3'000'000;  // after which no more is begun, as it could not be complete
constexpr std::int64_t ticksWithoutEnd = std::numeric_limits<std::int64_t>::max() / 2;

// What one search may take. It grows in each round, so that a hard question does not hold up the easy ones.
constexpr std::int64_t firstAllowance = 250'000;
constexpr std::int64_t allowanceGrowth = 4;
constexpr std::int64_t allowanceWithNoProof = 4'000'000;  // the last, where only luck can settle what is left
constexpr std::int64_t lastAllowance = 64'000'000;

/// A survey finds the stances that may be dead ends. Each is then shown to lead to a goal, or proved not to.
class Explorer {
public:
    /// The world must have its terrains apart.
    Explorer(const sim::World& world, ExploreWatcher goOn, std::size_t memory)
        : world_(world),
          memory_(memory / 2),
          effort_([this, goOn](std::int64_t ticks) {
              return goOn({ticks, survey_.places().size(), traps_.traps()});
          }),
          respawns_(world),
          spots_(world, respawns_.played),
          survey_(spots_, sim::start(world)),
          traps_(spots_),
          targets_(world, survey_, memory_, effort_),
          finder_(world, respawns_.played, world.settings().spawn, memory_, effort_) {}

    Exploration run() {
        const Shortfall shortfall = effort_.goOn() ? settleAll() : Shortfall::stopped;
        const bool wasStopped = shortfall != Shortfall::none && !effort_.goOn();
        return {wasStopped ? Shortfall::stopped : shortfall, traps_.traps(), targets_.unreached()};
    }

private:
    using NodeId = Survey::NodeId;

    Shortfall settleAll() {
        const Reach reach(respawns_, sim::start(world_), effort_);
        // A survey does not tell apart where the props are, so it cannot cover what they do.
        const bool propsMatter = respawns_.propsMayWork || reach.mayMeetProps();
        // A way to a goal takes the survey past the hardest places at once.
        if (reach.mayFinish(effort_)) solves(Survey::origin, ticksOfFirstSolve);
        surveyFor(ticksBeforeRulingOut);
        if (effort_.goOn()) targets_.ruleOut();

        for (std::int64_t allowance = firstAllowance; effort_.goOn(); allowance *= allowanceGrowth) {
            const bool isSettled = surveyAll(reach, allowance, propsMatter ? ticksWithProps : ticksWithoutEnd);
            if (!effort_.goOn()) return Shortfall::stopped;
            if (isOutOfMemory()) return Shortfall::memory;
            if (propsMatter) return Shortfall::props;
            const Finding targets = targets_.settle(allowance);
            if (isSettled && targets == Finding::noWay) return Shortfall::none;
            if (allowance >= (isSettled && targets == Finding::noTelling ? allowanceWithNoProof : lastAllowance)) break;
        }
        return Shortfall::undecided;
    }

    /// Returns whether the survey has run out, and no stance is left open. While it has not, it shares its time with
    /// its stances, so that the plain dead ends of a level that is too large are still found.
    bool surveyAll(const Reach& reach, std::int64_t allowance, std::int64_t end) {
        for (std::int64_t share = ticksOfFirstSurvey; effort_.goOnUntil(end);) {
            surveyFor(share);
            if (!survey_.isExhausted() && !isOutOfMemory()) {
                settleStances(share / 4, share / 32);
                share *= 2;
                continue;
            }
            const bool isSettled = settleStances(ticksWithoutEnd, allowance);
            if (isOutOfMemory()) return false;
            if (survey_.isExhausted() && !targets_.lookCloser(reach, allowance)) return isSettled;
        }
        return false;
    }

    bool isOutOfMemory() const { return survey_.bytesUsed() > memory_; }

    void surveyFor(std::int64_t ticks) {
        const std::int64_t end = effort_.ticks() + ticks;
        while (!survey_.isExhausted() && !isOutOfMemory() && effort_.goOnUntil(end))
            effort_.add(survey_.advance(Effort::ticksInTurn));
    }

    bool isOpen(const Survey::Stance& stance) {
        return !survey_.graph().isWinnable(stance.node) && !traps_.covers(survey_.places()[stance.place].place);
    }

    /// The calm ones come first, since a hero that has only just missed its chance is a poor example. Among them the
    /// likeliest dead ends are at places from which no way is known at all.
    std::vector<Survey::Stance> openStances() {
        std::vector<Survey::Stance> open;
        std::vector<bool> hasWay(survey_.places().size());
        for (const Survey::Stance& stance : survey_.stances()) {
            if (survey_.graph().isWinnable(stance.node)) hasWay[stance.place] = true;
            if (isOpen(stance)) open.push_back(stance);
        }
        std::ranges::sort(open, {}, [&](const Survey::Stance& stance) {
            return std::tuple(!stance.isCalm, static_cast<bool>(hasWay[stance.place]), survey_.costOf(stance.node),
                              stance.node);
        });
        return open;
    }

    /// Returns whether none is left open. A surface is given up after one stance that the allowance does not settle.
    bool settleStances(std::int64_t ticks, std::int64_t allowance) {
        const std::int64_t end = effort_.ticks() + ticks;
        const std::vector<Survey::Stance> stances = openStances();
        for (const Survey::Stance& stance : stances) {
            const sim::BodyId surface = survey_.places()[stance.place].place.surface;
            if (failedAllowances_[surface] >= allowance || !isOpen(stance)) continue;
            if (!effort_.goOnUntil(end)) break;
            const Finding finding = settle(stance.node, allowance);
            if (finding == Finding::way) survey_.graph().mark(stance.node, SurveyGraph::Way::withDeaths);
            if (finding != Finding::way && finding != Finding::noWay) failedAllowances_[surface] = allowance;
        }
        return openStances().empty();
    }

    /// With `noWay`, it has been added to the traps.
    Finding settle(NodeId node, std::int64_t allowance) {
        if (rescue(node, solver::Precision::coarse, ticksOfGlance)) return Finding::way;
        const sim::State state = stateOf(node);
        const Reach reach(respawns_, state, effort_);
        if (reach.mayFinish(effort_)) {
            const Finding finding = search(node, state, reach, allowance);
            if (finding != Finding::noWay) return finding;
        }
        return traps_.add(state, survey_.wayTo(node), effort_) ? Finding::noWay : Finding::way;
    }

    Finding search(NodeId node, const sim::State& state, const Reach& reach, std::int64_t allowance) {
        if (rescue(node, solver::Precision::coarse, allowance / 4) ||
            rescue(node, solver::Precision::fine, allowance / 4))
            return Finding::way;
        const auto diesSafely = [this](const sim::State& later) {
            return later.hero.isDead() && survey_.isKnownWinnable(later);
        };
        const Finding finding = searchThroughDeaths(respawns_, reach, state, diesSafely, {allowance, memory_}, effort_);
        if (finding == Finding::way) return finding;
        if (finding != Finding::noWay)
            return allowance > firstAllowance && solves(node, allowance) ? Finding::way : finding;
        // As before the verdict `unreachable`, in case a way takes one particular tick.
        if (rescue(node, solver::Precision::extraFine, ticksOfCloserLook)) return Finding::way;
        return effort_.goOn() ? Finding::noWay : Finding::tooLong;
    }

    /// Searches for a way to a goal, or to anything that is known to lead to one, and gives it to the survey.
    bool rescue(NodeId node, solver::Precision precision, std::int64_t ticks) {
        SurveyGraph& graph = survey_.graph();
        const auto helps = [&](const sim::State& state) {
            const bool isNewDeath = state.hero.isDead() && !graph.respawnOf(spots_.changes().saveOf(state));
            return state.finished || isNewDeath || survey_.isKnownWinnable(state);
        };
        while (!graph.isWinnable(node)) {
            const std::optional<Replay> way = finder_.find(stateOf(node), helps, precision, ticks);
            if (!way) return false;
            if (!survey_.addWay(node, *way).hero.isDead()) graph.mark(node, SurveyGraph::Way::withDeaths);
        }
        return true;
    }

    /// The solver has more kinds of search, such as one that collects what doors ask for.
    bool solves(NodeId node, std::int64_t ticks) {
        const sim::State state = stateOf(node);
        const std::int64_t start = effort_.ticks();
        const auto goOn = [&](const SolveProgress& progress) {
            effort_.add(start + progress.ticksTried - effort_.ticks());
            return effort_.goOnUntil(start + ticks);
        };
        const Verdict verdict = solve(world_, state, goOn, {.memory = memory_, .natural = false});
        if (verdict.outcome == Outcome::solved) survey_.addWay(node, verdict.replay);
        return verdict.outcome == Outcome::solved;
    }

    sim::State stateOf(NodeId node) {
        sim::State state = survey_.stateOf(node);
        effort_.add(state.tick);
        return state;
    }

    const sim::World& world_;
    std::size_t memory_;  // bytes for the survey, and as many for a search
    Effort effort_;
    RespawnWorld respawns_;
    Spots spots_;
    Survey survey_;
    TrapList traps_;
    Targets targets_;
    WayFinder finder_;
    std::map<sim::BodyId, std::int64_t> failedAllowances_;  // by surface
};

}  // namespace
}  // namespace ledge::explorer

namespace ledge {

Exploration explore(const sim::World& world, ExploreWatcher goOn, std::size_t memory) {
    const std::optional<sim::World> apart = solver::withTerrainsApart(world);
    return apart ? explorer::Explorer(*apart, goOn, memory).run() : Exploration{Shortfall::memory};
}

}  // namespace ledge
