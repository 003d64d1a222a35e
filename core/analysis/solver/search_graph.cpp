#include "analysis/solver/search_graph.h"

#include <functional>
#include <queue>
#include <utility>

namespace ledge::solver {

void SearchGraph::addNode(Key situation, const Node& node) {
    if (ids_.try_emplace(situation, static_cast<NodeId>(nodes_.size())).second) nodes_.push_back(node);
}

std::optional<SearchGraph::NodeId> SearchGraph::find(Key situation) const {
    const auto found = ids_.find(situation);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::optional<std::int64_t>> SearchGraph::ticksToGoal() const {
    std::vector<std::vector<const Edge*>> edgesInto(nodes_.size());
    for (const Edge& edge : edges_) edgesInto[edge.to].push_back(&edge);

    std::vector<std::optional<std::int64_t>> ticks(nodes_.size());
    using Entry = std::pair<std::int64_t, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, goal);
    while (!queue.empty()) {
        const auto [cost, node] = queue.top();
        queue.pop();
        if (ticks[node]) continue;
        ticks[node] = cost;
        for (const Edge* edge : edgesInto[node])
            if (!ticks[edge->from]) queue.emplace(cost + edge->ticks, edge->from);
    }
    return ticks;
}

std::size_t SearchGraph::bytesUsed() const {
    return bytesOf(ids_) + nodes_.capacity() * sizeof(Node) + edges_.capacity() * sizeof(Edge);
}

}  // namespace ledge::solver
