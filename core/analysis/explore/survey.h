#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "analysis/explore/survey_graph.h"
#include "analysis/packed_state.h"
#include "analysis/solver/moves.h"
#include "level/replay.h"

namespace ledge::explorer {

/// Plays every move from every spot that the hero can get to, deaths included. It goes on from each place once before
/// it goes on from any twice, so it covers the level early. Each node stands for one real state, with the simplest way
/// to it that was found. That a node is not winnable proves nothing.
class Survey {
public:
    using NodeId = SurveyGraph::NodeId;
    static constexpr NodeId origin = 0;

    /// A node in which the hero stands.
    struct Stance {
        NodeId node = 0;
        std::uint32_t place = 0;  // among `places`
        bool isCalm = true;       // the hero is still, and nothing is about to change
    };

    /// A place that has been stood on.
    struct Visited {
        Place place;
        Rect homes;              // holds the feet, with the surface at home
        NodeId first = 0;        // to get there
        NodeId mostChanged = 0;  // the one that has changed the level most
        Vec2 feet;               // of that one
        std::int64_t changeCount = 0;
    };

    /// `spots` must outlive it. The hero must be alive in `start`.
    Survey(Spots& spots, const sim::State& start);

    /// Works for about that many ticks. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);
    bool isExhausted() const { return queue_.empty(); }
    /// Takes in a way that was found by other means, and goes on from all that is new along it. Returns its last state.
    sim::State addWay(NodeId from, const Replay& way);

    SurveyGraph& graph() { return graph_; }
    const std::vector<Stance>& stances() const { return stances_; }
    const std::vector<Visited>& places() const { return places_; }
    /// Whether some play has collected the pickup, or entered the checkpoint.
    bool hasGot(sim::BodyId body) const { return got_.contains(body); }
    bool isKnownWinnable(const sim::State& state);

    /// From the start.
    Replay wayTo(NodeId node) const;
    sim::State stateOf(NodeId node) const;
    /// In ticks, with a charge for each change of buttons, flight and death.
    std::int64_t costOf(NodeId node) const { return nodes_[node].cost; }

    std::size_t bytesUsed() const;

private:
    /// Buttons held after those of another leg. Leg 0 is the start.
    struct Leg {
        std::uint32_t before = 0;
        std::int32_t ticks = 0;
        Buttons buttons;
    };

    /// Play in progress.
    struct Run {
        sim::State state;
        NodeId from = 0;  // the last node on its way
        std::uint32_t leg = 0;
        std::int64_t cost = 0;
    };

    struct Node {
        PackedState state = {};  // while it waits
        std::uint32_t leg = 0;
        std::uint32_t rank = 0;  // how many nodes had its motion before it
        std::int64_t cost = 0;
        bool waits = false;   // to be expanded
        bool flewOn = false;  // the flight that made it has gone on with the same buttons
    };

    void expand(NodeId id);
    void follow(Run run, Spot spot, const solver::Move& move, bool toLanding);
    void play(Run& run, Buttons buttons, bool oneTick);
    bool endsRun(Run& run);
    bool isWorthHolding(const Spot& spot, Buttons buttons, bool heroChanged, double seconds) const;
    bool isTooHigh(const sim::Hero& hero) const;
    bool arrive(Run& run, const Spot& spot, bool needsNode);
    std::optional<NodeId> nodeFor(const Run& run, const Spot& spot, bool needsNode);
    void enqueue(NodeId id, const Run& run);
    void notePlace(NodeId id, const Run& run, const Spot& spot);

    Spots& spots_;
    const sim::World& world_;
    sim::State start_;
    SurveyGraph graph_;
    std::deque<Node> nodes_;
    std::deque<Leg> legs_{Leg{}};
    std::size_t legsInUse_ = 1;

    using Entry = std::tuple<std::uint32_t, std::int64_t, NodeId>;  // rank and cost
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    KeyMap<std::uint32_t> ranks_;  // by motion

    std::vector<Stance> stances_;
    std::vector<Visited> places_;
    KeyMap<std::uint32_t> placeNumbers_;
    std::unordered_set<sim::BodyId> got_;
    std::int64_t ticksTried_ = 0;
    std::size_t extraBytes_ = 0;
};

}  // namespace ledge::explorer
