#include "analysis/solver/solve.h"

#include <algorithm>
#include <limits>

#include "analysis/ranges.h"
#include "analysis/routes/natural_way.h"
#include "analysis/solver/aim.h"
#include "analysis/solver/proofs/key_proof.h"
#include "analysis/solver/proofs/local_proof.h"
#include "analysis/solver/proofs/mechanisms.h"
#include "analysis/solver/proofs/prop_range.h"
#include "analysis/solver/prop_guide.h"
#include "analysis/solver/search_portfolio.h"
#include "analysis/solver/world_parts.h"
#include "sim/hero/portals.h"
#include "sim/step.h"

namespace ledge {
namespace {

using namespace solver;

// Work is shared out in ticks tried, never in seconds, so that the verdict does not depend on the machine.
constexpr std::int64_t ticksInTurn = 500;

constexpr std::int64_t coveragePatience = 300'000;  // without reaching a new surface
constexpr std::int64_t ticksToForgive = 150'000;    // to look for a way round a hard jump, over what the first took
constexpr std::int64_t ticksToLookCloser = 300'000;
constexpr std::int64_t ticksAfterProps = 1'000'000;
constexpr std::int64_t ticksWithNoCycle = 3'000'000;  // such a search can never end by itself
constexpr std::int64_t unlimitedTicks = std::numeric_limits<std::int64_t>::max() / 2;

/// That walls seal every goal off, because only what is fixed counts as a wall, and the fill goes through portals.
constexpr Mechanisms modelledBySealing{Mechanism::timedMotion,   Mechanism::triggeredMotion,
                                       Mechanism::whileMotion,   Mechanism::turning,
                                       Mechanism::movingPolygon, Mechanism::carriedSurface,
                                       Mechanism::absence,       Mechanism::prop,
                                       Mechanism::propSpring,    Mechanism::ladder,
                                       Mechanism::stomp,         Mechanism::portal,
                                       Mechanism::region,        Mechanism::easedJumpInRegion,
                                       Mechanism::heroInFlight,  Mechanism::movedProps};

std::vector<Rect> feetOf(const std::vector<Takeoff>& takeoffs) {
    std::vector<Rect> feet;
    feet.reserve(takeoffs.size());
    for (const Takeoff& takeoff : takeoffs) feet.push_back(takeoff.feet);
    return feet;
}

/// Whether a prop in its range can come or go on a plate, weigh on a see-saw or a pulley, or be where a portal leads.
bool mayWorkSomething(const sim::World& world, const std::vector<Takeoff>& propRange) {
    if (propRange.empty()) return false;
    const RectIndex index(feetOf(propRange));
    bool touched = false;
    world.forEachBody([&](const sim::Body& body) {
        if (const sim::Body* target = sim::targetOfPortal(world, body)) touched = touched || target->isProp();
        if (!isWorkedByProps(world, body)) return;
        index.query(rangeWithChildren(world, body), [&](std::uint32_t prop) {
            touched = touched || !propRange[prop].staysPut || !isFixed(world, body);
        });
    });
    return touched;
}

sim::State onceAlive(const sim::World& world, sim::State state) {
    while (state.hero.isDead()) sim::step(world, state, {});
    return state;
}

/// As `confirmSolution`, without measuring the jumps.
std::optional<Verdict> solutionBy(const sim::World& world, const sim::State& start, const Replay& replay) {
    Verdict verdict{Outcome::solved, Reason::none, replay};
    sim::State state = start;
    for (std::int64_t tick = 0; !state.finished && state.deaths == start.deaths && tick < replay.ticks(); ++tick) {
        if (!state.hero.isInAir() && (verdict.reached.empty() || verdict.reached.back() != state.hero.on))
            verdict.reached.push_back(state.hero.on);
        sim::step(world, state, replay.at(tick));
    }
    if (!meetsAim(world, state) || state.deaths > start.deaths) return std::nullopt;

    std::sort(verdict.reached.begin(), verdict.reached.end());
    verdict.reached.erase(std::unique(verdict.reached.begin(), verdict.reached.end()), verdict.reached.end());
    verdict.replay.truncate(state.tick - start.tick);
    return verdict;
}

class Solver {
public:
    /// `apart` is the same world `withTerrainsApart`.
    Solver(const sim::World& world, const sim::World& apart, const sim::State& start, SolveWatcher goOn,
           const SolveOptions& options)
        : whole_(world),
          world_(partThatMatters(apart)),
          start_(start),
          goOn_(goOn),
          options_(options),
          origin_(stateIn(world_, onceAlive(world, start))),
          mechanisms_(allMechanismsOf(world_, origin_)),
          grid_(heroGridOf(world_, origin_)),
          goalDistance_(world_, grid_, origin_.hero.feet),
          unpushedProps_(propRangeOf(world_, origin_, Pushing::never)),
          propsMayWork_(mayWorkSomething(world_, unpushedProps_)),
          coverage_(goalDistance_, origin_.hero.feet, feetOf(unpushedProps_)) {}

    /// Tries the quick proofs.
    bool isHopeless() {
        const bool isSealed = goalDistance_.isSealed() && modelledBySealing.includes(mechanisms_);
        const bool mayHaveWay = goalDistance_.hasGoal() && !isSealed;
        if (mayHaveWay) graph_ = jumpGraphOf(world_, origin_, grid_, unpushedProps_);
        return !mayHaveWay || (graph_ && !graph_->hasGoal());
    }

    Verdict run() {
        Verdict verdict = isHopeless() ? coverHopeless() : settle(search());
        if (verdict.outcome == Outcome::solved) {
            if (options_.natural) makeNatural(verdict);
            const double most = std::max(mostSlack, options_.window);
            verdict.jumps = slackOfJumps(
                whole_, start_, verdict.replay, [this] { return goOn(); }, most);
        }

        if (options_.findAllSurfaces) {
            Search wanderer(world_, origin_, goalDistance_, coverage_, {.wanders = true});
            coverWith(wanderer);
        }
        verdict.reached = coverage_.surfacesWith(verdict.reached);
        if (verdict.outcome != Outcome::solved) verdict.nearest = coverage_.nearest();
        verdict.ticksTried = ticksTried_;
        return verdict;
    }

private:
    bool goOn() {
        stopped_ = stopped_ || !goOn_({ticksTried_, coverage_.surfaceCount(), hasWay_ ? 1 : coverage_.share()});
        return !stopped_;
    }

    bool propsMayMatter() const { return propsMayWork_ || coverage_.metProps(); }

    bool canGoOn(const Search& search) const { return !search.isExhausted() && search.bytesUsed() < options_.memory; }

    /// Gives a search or a portfolio its turn. Returns the solution, if that found one.
    template <typename Searcher>
    std::optional<Verdict> takeTurn(Searcher& searcher) {
        ticksTried_ += searcher.advance(ticksInTurn);
        return solutionOf(searcher.takeWay());
    }

    std::optional<Verdict> solutionOf(const std::optional<Replay>& way) {
        if (!way) return std::nullopt;
        hasWay_ = true;
        Replay whole;
        whole.append({}, origin_.tick - start_.tick);
        for (std::int64_t tick = 0; tick < way->ticks(); ++tick) whole.append(way->at(tick));
        return solutionBy(whole_, start_, whole);
    }

    /// Leaves the way as it is if that fails.
    void makeNatural(Verdict& solved) {
        Replay way;
        for (std::int64_t tick = origin_.tick - start_.tick; tick < solved.replay.ticks(); ++tick)
            way.append(solved.replay.at(tick));
        const std::int64_t searched = ticksTried_;
        const auto watch = [&](std::int64_t ticks) {
            ticksTried_ = searched + ticks;
            return goOn();
        };
        const routes::WayWishes wishes{options_.window, searched + ticksToForgive};
        solved = solutionOf(routes::naturalWay(world_, origin_, way, wishes, watch)).value_or(solved);
    }

    /// Once the portfolio is stuck, the keys are counted. It then shares its turns with the local proof.
    Verdict search() {
        SearchPortfolio portfolio(world_, origin_, goalDistance_, coverage_, options_.memory - options_.memory / 4);
        std::optional<LocalProof> proof;
        while (goOn()) {
            if (!proof && graph_ && portfolio.fine()) {
                if (lacksKeys(world_, origin_, [this] { return goOn(); })) return coverHopeless();
                proof.emplace(world_, origin_, *graph_, goalDistance_, coverage_, options_.memory / 4);
            }
            const bool proofGoesOn = proof && proof->isUnderWay();
            if (proof && proof->holds()) return lookCloser(*portfolio.fine(), Reason::none);
            if (portfolio.isExhausted() && portfolio.fine()->hasTriedEverything() && !propsMayMatter())
                return lookCloser(*portfolio.fine(), Reason::none);

            if (proofGoesOn) ticksTried_ += proof->advance(ticksInTurn);
            if (!portfolio.isExhausted() && !portfolio.isOutOfMemory()) {
                if (std::optional<Verdict> solved = takeTurn(portfolio)) return *solved;
            } else if (!proofGoesOn) {
                if (portfolio.isOutOfMemory()) return {Outcome::unknown, Reason::memory};
                return lookCloser(*portfolio.fine(), propsMayMatter() ? Reason::props : Reason::timing);
            }
        }
        return {Outcome::unknown, Reason::stopped};
    }

    /// Before giving up, tries for a while whether a way past the furthest place reached takes one particular tick.
    Verdict lookCloser(const Search& stuck, Reason reason) {
        Search search(world_, origin_, goalDistance_, coverage_, {.precision = Precision::extraFine});
        ticksTried_ += search.catchUpWith(stuck);
        if (std::optional<Verdict> solved = searchFor(search, ticksToLookCloser)) return *solved;
        return stopped_ ? Verdict{Outcome::unknown, Reason::stopped} : failure(reason);
    }

    /// With no reason to doubt it, the verdict is `unreachable`.
    Verdict failure(Reason reason) const {
        if (reason == Reason::none && !modelledBySearching.includes(mechanisms_)) reason = Reason::unmodelled;
        // What was left out can change how a tick is cut into substeps, and so spoil a way with no margin at all.
        if (reason == Reason::none && hasWay_) reason = Reason::timing;
        return {reason == Reason::none ? Outcome::unreachable : Outcome::unknown, reason};
    }

    /// Searches again where the portfolio could not tell. It has given back its memory by now.
    Verdict settle(const Verdict& first) {
        if (first.reason == Reason::timing) return searchEveryMoment();
        if (first.reason != Reason::props) return first;
        Search search(world_, origin_, goalDistance_, coverage_, {.startsAtOrigin = false});
        ticksTried_ += search.startWhenPropsRest();
        return searchFor(search, ticksAfterProps).value_or(first);
    }

    /// The portfolio takes moments for alike if the platforms near the hero are. That finds ways quickly, but proves
    /// nothing.
    Verdict searchEveryMoment() {
        const sim::World world = partWithinReach(world_, graph_, unpushedProps_);
        Search search(world, stateIn(world, origin_), goalDistance_, coverage_, {.precision = Precision::exact});
        if (std::optional<Verdict> solved = searchFor(search, worldCycleOf(world) ? unlimitedTicks : ticksWithNoCycle))
            return *solved;
        if (stopped_) return failure(Reason::stopped);
        if (propsMayMatter()) return failure(Reason::props);
        if (search.hasTriedEverything()) return failure(Reason::none);
        return failure(search.bytesUsed() < options_.memory ? Reason::timing : Reason::memory);
    }

    /// There is no way, but the designer still wants to know how far the hero gets.
    Verdict coverHopeless() {
        Search search(world_, origin_, goalDistance_, coverage_, {});
        coverWith(search);
        if (!goalDistance_.hasGoal()) return {Outcome::unreachable, Reason::noGoal};
        return solutionOf(search.takeWay()).value_or(failure(Reason::none));
    }

    /// Plays on until no new surface turns up.
    void coverWith(Search& search) {
        for (std::int64_t lastNews = ticksTried_;
             canGoOn(search) && ticksTried_ - lastNews < coveragePatience && goOn();) {
            const std::size_t known = coverage_.surfaceCount();
            ticksTried_ += search.advance(ticksInTurn);
            if (coverage_.surfaceCount() > known) lastNews = ticksTried_;
        }
    }

    std::optional<Verdict> searchFor(Search& search, std::int64_t allowance) {
        for (const std::int64_t end = ticksTried_ + allowance; ticksTried_ < end && canGoOn(search) && goOn();)
            if (std::optional<Verdict> solved = takeTurn(search)) return solved;
        return std::nullopt;
    }

    const sim::World& whole_;
    sim::World world_;  // the part of that which is searched
    const sim::State& start_;
    SolveWatcher goOn_;
    SolveOptions options_;
    sim::State origin_;  // the start, or the respawn that follows it
    Mechanisms mechanisms_;
    FeetGrid grid_;
    GoalDistance goalDistance_;
    std::vector<Takeoff> unpushedProps_;
    bool propsMayWork_;  // by themselves
    Coverage coverage_;
    std::optional<JumpGraph> graph_;  // none if it is off, or the level is too large
    std::int64_t ticksTried_ = 0;
    bool hasWay_ = false;
    bool stopped_ = false;
};

}  // namespace

Verdict solve(const sim::World& world, SolveWatcher goOn, const SolveOptions& options) {
    return solve(world, sim::start(world), goOn, options);
}

Verdict solve(const sim::World& world, const sim::State& start, SolveWatcher goOn, const SolveOptions& options) {
    if (start.finished) return {Outcome::solved};
    const std::optional<sim::World> apart = withTerrainsApart(world);
    return apart ? Solver(world, *apart, start, goOn, options).run() : Verdict{Outcome::unknown, Reason::memory};
}

bool isOutOfReach(const sim::World& world, const sim::State& start) {
    const std::optional<sim::World> apart = withTerrainsApart(world);
    const auto goOn = [](const SolveProgress& /*progress*/) { return true; };
    return apart && !start.finished && Solver(world, *apart, start, goOn, {}).isHopeless();
}

std::optional<Verdict> confirmSolution(const sim::World& world, const Replay& replay, FunctionRef<bool()> goOn) {
    return confirmSolution(world, sim::start(world), replay, goOn);
}

std::optional<Verdict> confirmSolution(const sim::World& world, const sim::State& start, const Replay& replay,
                                       FunctionRef<bool()> goOn) {
    std::optional<Verdict> verdict = solutionBy(world, start, replay);
    if (verdict) verdict->jumps = slackOfJumps(world, start, verdict->replay, goOn);
    return verdict;
}

}  // namespace ledge
