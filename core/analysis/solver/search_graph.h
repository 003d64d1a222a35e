#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/solver/key.h"
#include "analysis/solver/moves.h"

namespace ledge::solver {

/// What a search has tried: a node for each situation, and an edge for each move that led from one to another. A move
/// that ended in a death has no edge. Once the search has tried everything, a node with no way to a goal is a dead end.
class SearchGraph {
public:
    using NodeId = std::uint32_t;

    /// The first state that was seen in a situation.
    struct Node {
        Vec2 feet;
        sim::BodyId on = sim::BodyId::none;  // none in the air
        std::uint32_t leg = 0;               // by which the search got there: see `Search::wayTo`
    };

    struct Edge {
        NodeId from = 0;
        NodeId to = 0;
        std::int32_t ticks = 0;
        Move move;
    };

    /// Stands for every state in which the level is finished.
    static constexpr NodeId goal = 0;

    /// Does nothing if the situation has a node.
    void addNode(Key situation, const Node& node);
    void addEdge(const Edge& edge) { edges_.push_back(edge); }

    std::optional<NodeId> find(Key situation) const;
    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Edge>& edges() const { return edges_; }

    /// For each node, the ticks that the quickest way to a goal takes; none if no way leads to one. It is Dijkstra's
    /// algorithm, run backwards from the goal.
    std::vector<std::optional<std::int64_t>> ticksToGoal() const;

    std::size_t bytesUsed() const;

private:
    KeyMap<NodeId> ids_;
    std::vector<Node> nodes_{Node{}};
    std::vector<Edge> edges_;
};

}  // namespace ledge::solver
