#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/solver/proofs/flood_fill.h"
#include "analysis/solver/takeoffs.h"

namespace ledge::solver {

/// Every place that a chain of flights from the start may lead to, for a hero that could bend each flight round any
/// corner, with every platform and prop always where it helps most, and whatever may be absent there only if that
/// helps. What is not in it cannot be reached.
struct JumpGraph {
    using Index = std::uint32_t;

    struct Node {
        Takeoff takeoff;
        Rect airspace = {};  // holds the feet on every flight from it
        std::vector<Index> next = {};
        bool isReached = false;  // by some flight; if not, it is no part of the graph

        bool isGoal() const { return takeoff.body != nullptr && takeoff.body->can.finishes; }
    };

    static constexpr Index start = 0;

    bool hasGoal() const;

    std::vector<Node> nodes;
    FloodFill flights;
};

/// Whether the graph models every mechanism of the level and of that state.
bool fitsJumpGraph(const sim::World& world, const sim::State& start);

/// `unpushedProps` is the range of the props if the hero leaves them alone. None if the level has a mechanism that the
/// graph does not model, or is too large for a quick answer. The world and the grid must outlive it.
std::optional<JumpGraph> jumpGraphOf(const sim::World& world, const sim::State& start, const FeetGrid& grid,
                                     std::span<const Takeoff> unpushedProps);

}  // namespace ledge::solver
