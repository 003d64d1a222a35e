#include "analysis/solver/proofs/local_proof.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/solver/proofs/world_parts.h"

namespace ledge::solver {
namespace {

/// A floor is searched with a slightly better hero, which makes up for the search's resolution, and then with the real
/// one, which may fit where that does not.
constexpr int searchesOfFloor = 2;
constexpr double footholdSlack = 0.1;     // px
constexpr std::size_t edgesInTick = 200;  // that take as long to follow as a tick takes to play

/// Its hero jumps higher and further by what a search can lose: part of a cell, and a stride's travel at `speed` px/s.
sim::World withBetterHero(const sim::World& world, double speed) {
    const Resolution resolution = resolutionOf(world, Grain::exact);
    const Vec2 margin = resolution.cell * 0.3 + Vec2{1, 1} * speed * world.secondsAt(resolution.stride);
    LevelSettings settings = world.settings();
    settings.hero.runSpeed *= 1 + margin.x / resolution.jumpRange;
    settings.hero.jumpHeight += margin.y;
    return world.edited(settings, {});
}

}  // namespace

LocalProof::LocalProof(const sim::World& world, const JumpGraph& graph, const Guide& guide, const Survey& survey,
                       std::size_t memory)
    : world_(world),
      graph_(graph),
      guide_(guide),
      survey_(survey),
      memory_(memory),
      previous_(graph.nodes.size()),
      isStoodOn_(graph.nodes.size()),
      searchesDone_(graph.nodes.size()) {
    std::vector<Rect> places;
    places.reserve(graph.nodes.size());
    for (Index node = 0; node < graph.nodes.size(); ++node) {
        places.push_back(graph.nodes[node].takeoff.feet);
        for (const Index next : graph.nodes[node].next) previous_[next].push_back(node);
        edges_ += graph.nodes[node].next.size();
    }
    places_ = RectIndex(places);
    isStoodOn_[JumpGraph::spawn] = true;
}

std::int64_t LocalProof::advance(std::int64_t ticks) {
    for (; footholdsSeen_ < survey_.footholds().size(); ++footholdsSeen_)
        markStoodOn(survey_.footholds()[footholdsSeen_]);
    if (std::exchange(hasNews_, false)) {
        chooseFloor();
        return static_cast<std::int64_t>(1 + edges_ / edgesInTick);
    }
    const std::int64_t tried = search_->advance(ticks);
    if (search_->isInDoubt() || search_->bytesUsed() > memory_) {
        concede();
    } else if (search_->isOver()) {
        ++searchesDone_[floor_];
        search_.reset();
        hasNews_ = true;
    }
    return tried;
}

/// Whether all that can happen next follows from the hero's place on it and the time, whatever came before.
bool LocalProof::endsFlights(Index node) const {
    const Takeoff& takeoff = graph_.nodes[node].takeoff;
    return takeoff.kind == Takeoff::Kind::floor && (takeoff.body == nullptr || !takeoff.body->isTriggered());
}

/// Returns the floors that hold the hero there.
std::vector<LocalProof::Index> LocalProof::markStoodOn(const Foothold& foothold) {
    std::vector<Index> floors;
    const Rect feet = grown(rectAround(foothold.feet, {}), footholdSlack);
    places_.query(feet, [&](Index node) {
        const Takeoff& takeoff = graph_.nodes[node].takeoff;
        if (!endsFlights(node) || !takeoff.body || takeoff.body->id != foothold.surface || !touches(takeoff.feet, feet))
            return;
        floors.push_back(node);
        hasNews_ = hasNews_ || !isStoodOn_[node];
        isStoodOn_[node] = true;
    });
    return floors;
}

/// Marks what is ahead, and returns the floors stood on that lead there.
std::vector<LocalProof::Index> LocalProof::traceBackFromGoals() {
    isAhead_.assign(graph_.nodes.size(), false);
    std::vector<Index> waiting;
    std::set<Index> lastFloors;
    for (Index node = 0; node < graph_.nodes.size(); ++node)
        if (graph_.nodes[node].isGoal()) waiting.push_back(node);
    while (!waiting.empty()) {
        const Index node = waiting.back();
        waiting.pop_back();
        if (isStoodOn_[node]) lastFloors.insert(node);
        if (isStoodOn_[node] || isAhead_[node]) continue;
        isAhead_[node] = true;
        waiting.insert(waiting.end(), previous_[node].begin(), previous_[node].end());
    }
    return {lastFloors.begin(), lastFloors.end()};
}

LocalProof::Crossing LocalProof::crossingFrom(Index floor) const {
    Crossing crossing{{floor}, {}};
    std::set<Index> seen;
    for (std::size_t next = 0; next < crossing.starts.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        for (const Index node : graph_.nodes[crossing.starts[next]].next)
            if (isAhead_[node] && seen.insert(node).second)
                (endsFlights(node) ? crossing.ends : crossing.starts).push_back(node);
    }
    return crossing;
}

/// The floor nearest to a goal goes first, so that the proof soon fails if there is a way.
void LocalProof::chooseFloor() {
    std::vector<Index> floors = traceBackFromGoals();
    std::erase_if(floors, [this](Index floor) { return searchesDone_[floor] == searchesOfFloor; });
    if (floors.empty()) {
        status_ = Status::holds;
        return;
    }
    const auto distanceOf = [this](Index floor) {
        return guide_.distanceFrom(graph_.nodes[floor].takeoff.feet.centre());
    };
    const Index nearest = *std::min_element(floors.begin(), floors.end(),
                                            [&](Index a, Index b) { return distanceOf(a) < distanceOf(b); });
    if (search_ && nearest == floor_) return;
    floor_ = nearest;
    startSearch();
}

void LocalProof::startSearch() {
    const Crossing crossing = crossingFrom(floor_);
    const std::optional<sim::World> part = partAlong(world_, graph_, crossing.starts, crossing.ends);
    if (!part || !worldCycleOf(*part)) return concede();

    std::vector<Rect> aims;
    double fastest = 0;
    for (const std::vector<Index>* nodes : {&crossing.starts, &crossing.ends}) {
        for (const Index node : *nodes) {
            const Takeoff& takeoff = graph_.nodes[node].takeoff;
            if (node != floor_) aims.push_back(takeoff.feet);
            if (takeoff.body && takeoff.body->canMove())
                fastest = std::max({fastest, takeoff.boost.sideways, takeoff.boost.upward});
        }
    }
    const auto endsFlight = [this](const Foothold& foothold) {
        const std::vector<Index> floors = markStoodOn(foothold);
        return !floors.empty() && std::find(floors.begin(), floors.end(), floor_) == floors.end();
    };
    search_ = std::make_unique<FlightSearch>(searchesDone_[floor_] == 0 ? withBetterHero(*part, fastest) : *part,
                                             guide_, graph_.nodes[floor_].takeoff, std::move(aims), endsFlight);
}

/// Takes it that the flights from the floor get wherever the graph says that they may.
void LocalProof::concede() {
    for (const Index end : crossingFrom(floor_).ends) {
        isStoodOn_[end] = true;
        if (graph_.nodes[end].isGoal()) status_ = Status::fails;
    }
    search_.reset();
    hasNews_ = true;
}

}  // namespace ledge::solver
