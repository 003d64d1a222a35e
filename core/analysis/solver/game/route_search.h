#pragma once

#include <deque>
#include <set>

#include "analysis/solver/game/destination.h"
#include "analysis/solver/game/passages.h"

namespace ledge::solver {

/// What a search tries to take along from each level, besides what lies on the plain way through it.
enum class Haul : std::uint8_t {
    none,
    most,   // as much of each kept counter as a later level can use
    varied  // that, with each counter in turn put first, and with each kept below what later conditions ask
};

/// A depth-first search for a chain of passages from the game's start to a destination. It plays each passage in the
/// game, so a route that it finds is real. It proves nothing by finding none.
class RouteSearch {
public:
    /// All must outlive it.
    RouteSearch(const GameMap& map, const Destination& destination, Passages& passages, Haul haul);

    /// Empty if it finds no route.
    std::vector<Stay> run();
    const std::optional<Setback>& setback() const { return setback_; }

private:
    /// The game on arrival in a level, or at the destination.
    struct Node {
        sim::GameState now;
        std::size_t before = 0;  // node 0 is the start
        Stay stay = {};          // that led here from there
    };

    struct Task {
        std::size_t node = 0;
        Exit exit;
    };

    void add(Node node);
    std::uint64_t keyOf(const sim::GameState& now) const;
    std::vector<Node> waysThrough(const Task& task);
    void addVariedWays(const Task& task, const Node& plain, std::vector<Node>& ways);
    std::int64_t unseenOf(const Task& task, sim::CounterId counter) const;
    Node richest(const Task& task, Aim aim, Node best, std::size_t firstCounter);
    void raise(const Task& task, std::size_t counter, Aim& aim, Node& best);
    std::optional<Node> take(const Task& task, const Aim& aim);
    std::optional<Node> play(const Task& task, const Verdict& way) const;
    std::vector<Stay> routeTo(const Node& last) const;

    const GameMap& map_;
    const Destination& destination_;
    Passages& passages_;
    Haul haul_;
    std::deque<Node> nodes_;
    std::vector<Task> tasks_;  // the last is next
    std::set<std::uint64_t> seen_;
    std::optional<Setback> setback_;
};

}  // namespace ledge::solver
