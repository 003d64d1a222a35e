#include "analysis/solver/proofs/local_proof.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

#include "analysis/solver/aim.h"
#include "analysis/solver/proofs/mechanisms.h"
#include "analysis/solver/search.h"
#include "analysis/solver/world_parts.h"
#include "sim/hero/ground.h"
#include "sim/hero/run.h"
#include "sim/intervene.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

/// Of what lies along the flights from one floor. None of these remembers anything, so the time says all about them.
constexpr Mechanisms modelledByLocalProof{Mechanism::timedMotion, Mechanism::turning, Mechanism::movingPolygon,
                                          Mechanism::carriedSurface, Mechanism::propSpring};

/// A floor is searched with a slightly better hero, which makes up for the search's resolution, and then with the real
/// one, which may fit where that does not.
constexpr int searchesOfFloor = 2;
constexpr double footholdSlack = 0.1;     // px
constexpr std::size_t edgesInTick = 200;  // that take as long to follow as a tick takes to play
constexpr double brinkInset = 0.01;       // px
constexpr int ticksOfStart = 4;           // what placing the hero counts as

/// Its hero jumps higher and further by what a search can lose: part of a cell, and a stride's travel at `speed` px/s.
sim::World withBetterHero(const sim::World& world, double speed) {
    const Resolution resolution = resolutionOf(world, Precision::exact);
    const Vec2 margin = resolution.cell * 0.3 + Vec2{1, 1} * speed * world.secondsAt(resolution.stride);
    LevelSettings settings = world.settings();
    settings.hero.runSpeed *= 1 + margin.x / resolution.jumpRange;
    settings.hero.jumpHeight += margin.y;
    return world.edited(settings, {});
}

}  // namespace

/// Tries every flight from one floor: from all along it, at every running speed and at every moment of the platforms'
/// cycle. So it needs no knowledge of how the hero got there.
class FlightSearch {
public:
    /// Told of each place where the hero stands. It answers whether that ends the flight.
    using Landing = std::function<bool(const Foothold&)>;

    /// Follows a flight only while it may get to one of `aims`, which are areas for the feet. A takeoff with no body is
    /// `start` itself. The world has only what the local proof models, and it has a cycle.
    FlightSearch(sim::World world, const sim::State& start, const GoalDistance& goalDistance, const Takeoff& floor,
                 std::vector<Rect> aims, Landing endsFlight);
    FlightSearch(const FlightSearch&) = delete;
    FlightSearch& operator=(const FlightSearch&) = delete;

    /// Works for about that many ticks. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);

    bool isOver() const { return nextStart_ >= lastStart_ && search_.isExhausted(); }
    /// Whether a flight has touched a goal, or some could not be tried.
    bool isInDoubt() const { return isInDoubt_; }
    std::size_t bytesUsed() const { return search_.bytesUsed(); }

private:
    std::int64_t addStarts(std::int64_t tick);
    void addStartsAt(sim::State state, Vec2 feet);
    bool admits(const sim::State& state) const;

    sim::World world_;
    Abilities abilities_;
    Resolution resolution_;
    Takeoff floor_;
    std::vector<Rect> aims_;
    Landing endsFlight_;
    Coverage coverage_;  // its own, as the hero may never get to where it starts
    Search search_;
    std::int64_t respawnTick_;
    std::int64_t nextStart_;      // tick
    std::int64_t lastStart_ = 0;  // tick, not included
    bool hasStood_ = false;
    bool isInDoubt_ = false;
};

FlightSearch::FlightSearch(sim::World world, const sim::State& start, const GoalDistance& goalDistance,
                           const Takeoff& floor, std::vector<Rect> aims, Landing endsFlight)
    : world_(std::move(world)),
      abilities_(world_.settings()),
      resolution_(resolutionOf(world_, Precision::exact)),
      floor_(floor),
      aims_(std::move(aims)),
      endsFlight_(std::move(endsFlight)),
      coverage_(goalDistance, floor.feet.centre()),
      search_(world_, stateIn(world_, start), goalDistance, coverage_,
              {.precision = Precision::exact,
               .startsAtOrigin = floor.body == nullptr,
               .admits = [this](const sim::State& state) { return admits(state); }}),
      respawnTick_(start.respawnTick),
      nextStart_(start.tick) {
    if (floor.body == nullptr) return;
    const WorldCycle cycle = worldCycleOf(world_).value();
    lastStart_ = start.tick + static_cast<std::int64_t>(std::min(cycle.lead + cycle.period, 1e15)) + resolution_.stride;
}

std::int64_t FlightSearch::advance(std::int64_t ticks) {
    std::int64_t tried = 0;
    for (; nextStart_ < lastStart_ && tried < ticks; nextStart_ += resolution_.stride) tried += addStarts(nextStart_);
    tried += search_.advance(ticks - tried);
    const bool hadNoStart = floor_.body != nullptr && !hasStood_;
    isInDoubt_ = isInDoubt_ || search_.takeWay() || (isOver() && (hadNoStart || !search_.hasTriedEverything()));
    return tried;
}

/// Returns the work done, in ticks.
std::int64_t FlightSearch::addStarts(std::int64_t tick) {
    sim::State state;
    state.tick = tick;
    state.respawnTick = respawnTick_;
    const sim::Body& body = *world_.find(floor_.body->id);
    const sim::Slopes slopes(world_.hero());
    std::int64_t work = 1;
    const auto addAlong = [&](const sim::Face& face, Vec2 from, Vec2 to) {
        if (!slopes.isWalkable(face)) return;
        const double inset = std::min(0.5, brinkInset / distance(from, to));
        const int gaps = static_cast<int>(std::min(distance(from, to) / resolution_.cell.x, 1e5)) + 1;
        // The ends go first, so that nearby starts are merged into them.
        for (const double share : {inset, 1 - inset}) addStartsAt(state, lerp(from, to, share));
        for (int gap = 1; gap < gaps; ++gap) addStartsAt(state, lerp(from, to, static_cast<double>(gap) / gaps));
        work += ticksOfStart * gaps;
    };
    forEachFace(body, sim::poseOf(world_, state, body), world_.hero().size, grown(floor_.feet, brinkInset), addAlong);
    return work;
}

void FlightSearch::addStartsAt(sim::State state, Vec2 feet) {
    sim::teleport(world_, state, feet);
    // Feet inside a wall are moved out of it, perhaps to somewhere else altogether.
    if (!state.hero.isStanding() || !contains(grown(floor_.feet, 2 * brinkInset), state.hero.feet)) return;
    hasStood_ = true;
    const double grip = std::min(1.0, floor_.body->grip);
    const double runStep = refinedFor(resolution_, world_.hero(), grip, world_.settings().tickRate).runStep;
    const int steps = static_cast<int>(std::lround(world_.hero().runSpeed / runStep));
    for (int step = -steps; step <= steps; ++step) {
        sim::setRun(state.hero, world_.hero().runSpeed * step / steps);
        search_.startFrom(state);
    }
}

bool FlightSearch::admits(const sim::State& state) const {
    const sim::Hero& hero = state.hero;
    if (hero.isStanding() && endsFlight_({hero.on, hero.feet})) return false;
    if (hero.isStanding() && (floor_.body == nullptr || hero.on != floor_.body->id)) return true;
    const FlightEnvelope envelope =
        hero.isStanding() ? FlightEnvelope(abilities_, floor_.boost) : FlightEnvelope(abilities_, hero);
    return std::any_of(aims_.begin(), aims_.end(),
                       [&](const Rect& aim) { return envelope.reaches(rectAround(hero.feet, {}), aim); });
}

LocalProof::LocalProof(const sim::World& world, const sim::State& start, const JumpGraph& graph,
                       const GoalDistance& goalDistance, const Coverage& coverage, std::size_t memory)
    : world_(world),
      start_(start),
      graph_(graph),
      goalDistance_(goalDistance),
      coverage_(coverage),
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
    isStoodOn_[JumpGraph::start] = true;
}

LocalProof::~LocalProof() = default;

std::int64_t LocalProof::advance(std::int64_t ticks) {
    for (; footholdsSeen_ < coverage_.footholds().size(); ++footholdsSeen_)
        markStoodOn(coverage_.footholds()[footholdsSeen_]);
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
    return takeoff.kind == Takeoff::Kind::floor && (takeoff.body == nullptr || !takeoff.body->followsTrigger);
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
        return goalDistance_.distanceFrom(graph_.nodes[floor].takeoff.feet.centre());
    };
    const Index nearest = *std::min_element(floors.begin(), floors.end(),
                                            [&](Index a, Index b) { return distanceOf(a) < distanceOf(b); });
    if (search_ && nearest == floor_) return;
    floor_ = nearest;
    startSearch();
}

void LocalProof::startSearch() {
    const Crossing crossing = crossingFrom(floor_);
    // A flight may start inside a goal that the hero arrived in, which would not end the real one.
    const sim::World part = withOtherGoalsOff(partAlong(world_, graph_, crossing.starts, crossing.ends));
    Mechanisms mechanisms;
    part.forEachBody([&](const sim::Body& body) { mechanisms.add(mechanismsOf(part, body)); });
    if (!modelledByLocalProof.includes(mechanisms) || !worldCycleOf(part)) return concede();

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
    search_ = std::make_unique<FlightSearch>(searchesDone_[floor_] == 0 ? withBetterHero(part, fastest) : part, start_,
                                             goalDistance_, graph_.nodes[floor_].takeoff, std::move(aims), endsFlight);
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
