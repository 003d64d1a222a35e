#include "analysis/solver/solve.h"

#include <algorithm>

#include "analysis/solver/jump_bound.h"
#include "analysis/solver/search_team.h"
#include "sim/step.h"

namespace ledge {
namespace {

using namespace solver;

// Work is shared out in ticks tried, never in seconds, so that the verdict does not depend on the machine.
constexpr std::int64_t ticksInTurn = 500;

constexpr std::int64_t surveyPatience = 300'000;  // without reaching a new surface
constexpr std::int64_t ticksToRelax = 150'000;    // to look for a more forgiving way, over what the first took
constexpr std::int64_t ticksToLookCloser = 300'000;
constexpr int relaxAttempts = 3;
constexpr double forgivingWindow = 0.1;  // s

class Solver {
public:
    Solver(const sim::World& world, SolveWatcher goOn, const SolveOptions& options)
        : world_(world),
          goOn_(goOn),
          options_(options),
          spawn_(sim::start(world).hero.feet),
          grid_(world, spawn_),
          guide_(world, grid_, spawn_),
          survey_(guide_, spawn_) {}

    Verdict run() {
        const bool hopeless = guide_.isSealed() || isBeyondEveryJump(world_, grid_);
        Verdict verdict = hopeless ? surveyHopeless() : search();
        if (verdict.outcome == Outcome::solved) relax(verdict);

        if (options_.surveyAll) {
            Search wanderer(world_, guide_, survey_, {.wanders = true});
            surveyWith(wanderer);
        }
        verdict.reached = survey_.surfacesWith(verdict.reached);
        if (verdict.outcome != Outcome::solved) verdict.nearest = survey_.nearest();
        verdict.ticksTried = ticksTried_;
        return verdict;
    }

private:
    bool goOn() {
        stopped_ = stopped_ || !goOn_({ticksTried_, survey_.surfaceCount(), survey_.share()});
        return !stopped_;
    }

    bool canGoOn(const Search& search) const { return !search.isExhausted() && search.bytesUsed() < options_.memory; }

    /// Gives a search or a team its turn. Returns the solution, if that found one.
    template <typename Searcher>
    std::optional<Verdict> takeTurn(Searcher& searcher) {
        ticksTried_ += searcher.advance(ticksInTurn);
        return solutionOf(searcher.takeWay());
    }

    std::optional<Verdict> solutionOf(const std::optional<Replay>& way) {
        if (!way) return std::nullopt;
        return confirmSolution(world_, *way, [this] { return goOn(); });
    }

    Verdict search() {
        SearchTeam team(world_, guide_, survey_, options_.memory);
        while (goOn()) {
            if (team.isExhausted()) return lookCloser(*team.fine());
            if (team.isOutOfMemory()) return {Outcome::unknown, Doubt::memory};
            if (std::optional<Verdict> solved = takeTurn(team)) return *solved;
        }
        return {Outcome::unknown, Doubt::stopped};
    }

    /// Before giving up, tries for a while whether a way past the furthest place reached takes one particular tick.
    Verdict lookCloser(const Search& exhausted) {
        Search search(world_, guide_, survey_, {.grain = Grain::minute});
        ticksTried_ += search.catchUpWith(exhausted);
        if (std::optional<Verdict> solved = searchFor(search, ticksToLookCloser)) return *solved;
        if (stopped_) return {Outcome::unknown, Doubt::stopped};
        return survey_.metProps() ? Verdict{Outcome::unknown, Doubt::props} : Verdict{Outcome::unreachable};
    }

    /// There is no way, but the designer still wants to know how far the hero gets.
    Verdict surveyHopeless() {
        Search search(world_, guide_, survey_, {});
        surveyWith(search);
        return solutionOf(search.takeWay()).value_or(Verdict{Outcome::unreachable});
    }

    /// Plays on until no new surface turns up.
    void surveyWith(Search& search) {
        for (std::int64_t lastNews = ticksTried_;
             canGoOn(search) && ticksTried_ - lastNews < surveyPatience && goOn();) {
            const std::size_t known = survey_.surfaceCount();
            ticksTried_ += search.advance(ticksInTurn);
            if (survey_.surfaceCount() > known) lastNews = ticksTried_;
        }
    }

    /// Looks for ways that do without the tightest jump, and keeps the most forgiving.
    void relax(Verdict& best) {
        const std::int64_t allowance = ticksTried_ + ticksToRelax;
        std::vector<Vec2> shunned;
        std::optional<JumpSlack> tightest = tightestOf(best.jumps);
        for (int attempt = 0; attempt < relaxAttempts; ++attempt) {
            if (!tightest || world_.secondsAt(tightest->window()) >= forgivingWindow) return;
            shunned.push_back(tightest->feet);
            Search search(world_, guide_, survey_, {.shunned = shunned});
            std::optional<Verdict> other = searchFor(search, allowance);
            if (!other || stopped_) return;
            tightest = tightestOf(other->jumps);
            if (!tightest || tightest->window() > tightestOf(best.jumps)->window()) best = std::move(*other);
        }
    }

    std::optional<Verdict> searchFor(Search& search, std::int64_t allowance) {
        for (const std::int64_t end = ticksTried_ + allowance; ticksTried_ < end && canGoOn(search) && goOn();)
            if (std::optional<Verdict> solved = takeTurn(search)) return solved;
        return std::nullopt;
    }

    const sim::World& world_;
    SolveWatcher goOn_;
    SolveOptions options_;
    Vec2 spawn_;
    FeetGrid grid_;
    Guide guide_;
    Survey survey_;
    std::int64_t ticksTried_ = 0;
    bool stopped_ = false;
};

}  // namespace

Verdict solve(const sim::World& world, SolveWatcher goOn, const SolveOptions& options) {
    return Solver(world, goOn, options).run();
}

std::optional<Verdict> confirmSolution(const sim::World& world, const Replay& replay, FunctionRef<bool()> goOn) {
    Verdict verdict{Outcome::solved, Doubt::none, replay};
    sim::State state = sim::start(world);
    while (!state.finished && !state.hero.isDead() && state.tick < replay.ticks()) {
        if (state.hero.isStanding() && (state.hero.boarded || state.tick == 0))
            verdict.reached.push_back(state.hero.on);
        sim::step(world, state, replay.at(state.tick));
    }
    if (!state.finished || state.deaths > 0) return std::nullopt;

    std::sort(verdict.reached.begin(), verdict.reached.end());
    verdict.reached.erase(std::unique(verdict.reached.begin(), verdict.reached.end()), verdict.reached.end());
    verdict.replay.truncate(state.tick);
    verdict.jumps = slackOfJumps(world, verdict.replay, goOn);
    return verdict;
}

}  // namespace ledge
