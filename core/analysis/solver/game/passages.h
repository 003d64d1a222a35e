#pragma once

#include <map>

#include "analysis/solver/aim.h"
#include "analysis/solver/game/arrival.h"
#include "analysis/solver/game/solve_game.h"

namespace ledge::solver {

/// Solves passages and remembers the verdicts. A passage is one visit to a level, from an arrival to an aim. Each gets
/// only so many ticks in a round, so that a hard one does not keep an easy one from being tried.
class Passages {
public:
    /// The game and `goOn` must outlive it.
    Passages(const sim::Game& game, GameWatcher goOn) : game_(game), goOn_(goOn) {}

    /// The reference is good until the next round.
    const Verdict& find(const Arrival& arrival, const Aim& aim);
    /// Whether it can be proved that the hero gets to none of the goals, whatever it brings and whatever is gone.
    bool isAlwaysOutOfReach(sim::Entrance entrance, const std::vector<sim::BodyId>& goals) const;

    /// Asks the watcher.
    bool goOn(std::size_t level, const SolveProgress& search = {});
    bool isStopped() const { return isStopped_; }
    std::int64_t ticksTried() const { return ticksTried_; }

    /// How many times as much may be done in this round as in the first.
    std::int64_t effort() const { return effort_; }
    /// Notes that some work was left undone for want of effort.
    void cutShort() { wasCutShort_ = true; }
    /// Starts a round with more effort. False if that would change nothing, or the watcher has said stop.
    bool nextRound();

private:
    struct Known {
        Verdict verdict;
        std::int64_t effort = 0;
    };

    Verdict search(const Arrival& arrival, const Aim& aim);

    const sim::Game& game_;
    GameWatcher goOn_;
    std::map<std::uint64_t, Known> known_;  // by a hash of the arrival and the aim
    std::int64_t effort_ = 1;
    std::int64_t ticksTried_ = 0;
    bool wasCutShort_ = false;
    bool isStopped_ = false;
};

/// A passage that was not solved.
struct Setback {
    std::size_t level = 0;
    std::size_t distance = 0;  // links from the destination
    Verdict verdict = {};
};

/// Keeps the one that tells the designer more: one that may yet be solved, or else the nearer to the destination.
void keepFurthest(std::optional<Setback>& furthest, const Setback& other);

}  // namespace ledge::solver
