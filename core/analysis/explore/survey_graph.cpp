#include "analysis/explore/survey_graph.h"

#include <algorithm>
#include <utility>

namespace ledge::explorer {

SurveyGraph::Match SurveyGraph::find(const Spot& spot, Save save) const {
    Match match;
    const auto latest = latestOfKind_.find(spot.kind);
    for (NodeId id = latest != latestOfKind_.end() ? latest->second : none; id != none; id = nodes_[id].earlierKin) {
        const Node& node = nodes_[id];
        const bool hasAlikeSave = areAlike(node.save, save);
        if (node.changes == spot.changes)
            (hasAlikeSave ? match.node : match.otherSave) = id;  // the earliest, in the end
        match.isKnown = true;
        match.hasKin = match.hasKin || hasAlikeSave || changes_.areOfOneKind(node.save, save);
    }
    return match;
}

SurveyGraph::NodeId SurveyGraph::add(const Spot& spot, Save save) {
    const auto id = static_cast<NodeId>(nodes_.size());
    NodeId& latest = latestOfKind_.try_emplace(spot.kind, none).first->second;
    nodes_.push_back({spot.changes, save, std::exchange(latest, id)});
    return id;
}

std::optional<SurveyGraph::NodeId> SurveyGraph::twinOf(NodeId node) const {
    const Node& own = nodes_[node];
    for (NodeId id = own.earlierKin; id != none; id = nodes_[id].earlierKin)
        if (nodes_[id].changes == own.changes && areAlike(nodes_[id].save, own.save)) return id;
    return std::nullopt;
}

void SurveyGraph::linkAcrossSaves(NodeId a, NodeId b) {
    addEdge(a, {b, Way::withoutDeath, Way::withoutDeath});
    addEdge(b, {a, Way::withoutDeath, Way::withoutDeath});
}

void SurveyGraph::addEdge(NodeId to, Edge edge) {
    if (wayFrom(to) >= edge.least) mark(edge.from, std::min(wayFrom(to), edge.most));
    if (edge.from == to || wayFrom(edge.from) >= edge.most) return;
    edge.earlierEdgeIn = std::exchange(nodes_[to].lastEdgeIn, static_cast<std::uint32_t>(edges_.size()));
    edges_.push_back(edge);
}

void SurveyGraph::mark(NodeId node, Way way) {
    if (wayFrom(node) >= way) return;
    nodes_[node].way = way;
    for (std::vector<NodeId> waiting{node}; !waiting.empty();) {
        const Node& next = nodes_[waiting.back()];
        waiting.pop_back();
        for (std::uint32_t index = next.lastEdgeIn; index != none; index = edges_[index].earlierEdgeIn) {
            const Edge& edge = edges_[index];
            const Way passed = std::min(next.way, edge.most);
            if (next.way < edge.least || wayFrom(edge.from) >= passed) continue;
            nodes_[edge.from].way = passed;
            waiting.push_back(edge.from);
        }
    }
}

void SurveyGraph::setRespawn(Save save, NodeId node) {
    if (save >= respawns_.size()) respawns_.resize(save + 1, none);
    respawns_[save] = node;
}

std::optional<SurveyGraph::NodeId> SurveyGraph::respawnOf(Save save) const {
    return save < respawns_.size() && respawns_[save] != none ? std::optional(respawns_[save]) : std::nullopt;
}

bool SurveyGraph::isSafe(Save save) const {
    const std::optional<NodeId> respawn = respawnOf(save);
    return respawn && isWinnable(*respawn);
}

std::size_t SurveyGraph::bytesUsed() const {
    return solver::bytesOf(latestOfKind_) + nodes_.size() * sizeof(Node) + edges_.size() * sizeof(Edge);
}

}  // namespace ledge::explorer
