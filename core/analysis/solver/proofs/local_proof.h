#pragma once

#include <memory>
#include <vector>

#include "analysis/solver/coverage.h"
#include "analysis/solver/goal_distance.h"
#include "analysis/solver/proofs/jump_graph.h"

namespace ledge::solver {

class FlightSearch;

/// Tries to prove that no goal can be reached by looking only at the place where the hero is stopped.
///
/// It goes backwards through the jump graph from the goals, as far as the floors that the hero is known to stand on.
/// Any way must leave one of those last floors by one flight. If no flight from any of them gets further, there is no
/// way, however long the level before them. A floor that a flight does get to, or that cannot be ruled out, counts as
/// stood on.
class LocalProof {
public:
    /// All must outlive it. It keeps up with the coverage as that grows. `memory` is in bytes.
    LocalProof(const sim::World& world, const sim::State& start, const JumpGraph& graph,
               const GoalDistance& goalDistance, const Coverage& coverage, std::size_t memory);
    ~LocalProof();

    /// Works for about that many ticks. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);

    bool isUnderWay() const { return status_ == Status::underWay; }
    bool holds() const { return status_ == Status::holds; }

private:
    using Index = JumpGraph::Index;
    enum class Status : std::uint8_t { underWay, holds, fails };

    /// The nodes of the flights that lead on from one floor.
    struct Crossing {
        std::vector<Index> starts;  // the floor, and then what a flight from it can go on from
        std::vector<Index> ends;    // floors and goals
    };

    bool endsFlights(Index node) const;
    std::vector<Index> markStoodOn(const Foothold& foothold);
    std::vector<Index> traceBackFromGoals();
    Crossing crossingFrom(Index floor) const;
    void chooseFloor();
    void startSearch();
    void concede();

    const sim::World& world_;
    const sim::State& start_;
    const JumpGraph& graph_;
    const GoalDistance& goalDistance_;
    const Coverage& coverage_;
    std::size_t memory_;
    std::vector<std::vector<Index>> previous_;  // of each node
    std::size_t edges_ = 0;
    RectIndex places_;  // of the nodes

    // For each node
    std::vector<bool> isStoodOn_;
    std::vector<bool> isAhead_;      // it leads to a goal without touching a floor that is stood on
    std::vector<int> searchesDone_;  // that found no way on from it

    Status status_ = Status::underWay;
    std::size_t footholdsSeen_ = 0;
    bool hasNews_ = true;  // since the floor was chosen
    Index floor_ = 0;
    std::unique_ptr<FlightSearch> search_;  // from that floor
};

}  // namespace ledge::solver
