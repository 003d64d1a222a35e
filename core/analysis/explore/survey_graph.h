#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "analysis/explore/spots.h"

namespace ledge::explorer {

/// The spots that a survey has been to, the moves between them, and which of them lead to a goal.
///
/// A save is *safe* once the respawn from it leads to a goal. States that differ only in which safe save they have
/// share a node, so checkpoints do not multiply the graph.
class SurveyGraph {
public:
    using NodeId = std::uint32_t;
    using Save = ChangeReader::Save;

    /// What is known of the ways from a node to a goal.
    enum class Way : std::uint8_t { none, withDeaths, withoutDeath };

    struct Match {
        std::optional<NodeId> node = {};       // the spot's own
        std::optional<NodeId> otherSave = {};  // the same but for its save
        bool hasKin = false;                   // there is a node for a spot of its kind, with a save of its kind
        bool isKnown = false;                  // or with any save
    };

    explicit SurveyGraph(const ChangeReader& changes) : changes_(changes) {}

    Match find(const Spot& spot, Save save) const;
    /// Nodes are numbered from 0.
    NodeId add(const Spot& spot, Save save);
    /// An earlier node that has come to stand for the same states, since both their saves have turned out to be safe.
    std::optional<NodeId> twinOf(NodeId node) const;

    void link(NodeId from, NodeId to) { addEdge(to, {from, Way::withDeaths, Way::withoutDeath}); }
    void linkByDeath(NodeId from, NodeId respawn) { addEdge(respawn, {from, Way::withDeaths, Way::withDeaths}); }
    /// Two nodes that differ only in their saves have the same ways without a death.
    void linkAcrossSaves(NodeId a, NodeId b);

    /// Also marks all that leads to it.
    void mark(NodeId node, Way way);
    Way wayFrom(NodeId node) const { return nodes_[node].way; }
    bool isWinnable(NodeId node) const { return wayFrom(node) != Way::none; }

    void setRespawn(Save save, NodeId node);
    /// None until a death with that save has been seen.
    std::optional<NodeId> respawnOf(Save save) const;
    bool isSafe(Save save) const;
    bool hasDeaths() const { return !respawns_.empty(); }

    std::size_t bytesUsed() const;

private:
    static constexpr std::uint32_t none = ~0U;

    struct Node {
        Key changes;
        Save save = 0;
        NodeId earlierKin = none;
        std::uint32_t lastEdgeIn = none;
        Way way = Way::none;
    };

    struct Edge {
        NodeId from = 0;
        Way least = Way::withDeaths;         // that it passes back
        Way most = Way::withoutDeath;        // that it passes that back as
        std::uint32_t earlierEdgeIn = none;  // into the same node
    };

    void addEdge(NodeId to, Edge edge);
    bool areAlike(Save a, Save b) const { return a == b || (isSafe(a) && isSafe(b)); }

    const ChangeReader& changes_;
    KeyMap<NodeId> latestOfKind_;
    std::deque<Node> nodes_;
    std::deque<Edge> edges_;
    std::vector<NodeId> respawns_;  // by save
};

}  // namespace ledge::explorer
