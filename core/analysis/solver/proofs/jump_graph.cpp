#include "analysis/solver/proofs/jump_graph.h"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

#include "analysis/ranges.h"
#include "analysis/solver/proofs/mechanisms.h"
#include "analysis/solver/proofs/prop_range.h"
#include "geometry/rect_index.h"
#include "sim/by_id.h"
#include "sim/hero/move.h"

namespace ledge::solver {
namespace {

constexpr Mechanisms modelledByJumpGraph{Mechanism::timedMotion,   Mechanism::triggeredMotion, Mechanism::turning,
                                         Mechanism::movingPolygon, Mechanism::carriedSurface,  Mechanism::absence,
                                         Mechanism::prop,          Mechanism::movedProps,      Mechanism::whileMotion,
                                         Mechanism::propSpring,    Mechanism::ladder,          Mechanism::stomp,
                                         Mechanism::portal,        Mechanism::region};

// Work is counted in cells looked at.
constexpr std::int64_t mostGraphWork = 150'000'000;
constexpr std::int64_t workOfCandidate = 20;
constexpr double openSky = 1e9;  // px

/// A flight that goes on from anywhere else may have speed left from a region that is far behind it.
bool startsAfresh(const Takeoff& takeoff) {
    using Kind = Takeoff::Kind;
    return takeoff.kind == Kind::floor || takeoff.kind == Kind::wall || takeoff.kind == Kind::arrival ||
           (takeoff.kind == Kind::lift && takeoff.body->can.isLadder);
}

class GraphBuilder {
public:
    GraphBuilder(const sim::World& world, const sim::State& start, const FeetGrid& grid, std::span<const Takeoff> props)
        : world_(world), grid_(grid), start_(start), abilities_(world), graph_{{}, FloodFill(grid)} {
        addNode({.feet = rectAround(start_.hero.feet, {})});
        addBodies();
        for (const Takeoff& prop : props) addReadyMade(prop);
        if (abilities_.anywhere().hero.wallJump) addSides();

        std::vector<Rect> areas;
        areas.reserve(candidates_.size());
        for (const Candidate& candidate : candidates_) areas.push_back(candidate.feet);
        index_ = RectIndex(areas);
    }

    std::optional<JumpGraph> build() {
        arriveAt(JumpGraph::start, {});
        for (; !queue_.empty(); queue_.pop_front()) {
            flyFrom(queue_.front());
            if (isOverBudget()) return std::nullopt;
        }
        return std::move(graph_);
    }

private:
    using Index = JumpGraph::Index;
    using ReachTest = FunctionRef<bool(const Rect& feet)>;

    /// Something that a flight may meet. Its nodes are made when one first comes near.
    struct Candidate {
        const sim::Body* body = nullptr;
        Rect feet;
        std::optional<std::vector<Index>> nodes = {};
        bool awaitsTrigger = false;         // until it is set off, its track is of no use
        std::vector<Index> passersBy = {};  // the nodes that would have to be tried again then
    };

    bool isOverBudget() const { return work_ + graph_.flights.work() > mostGraphWork; }

    void addBodies() {
        world_.forEachBody([&](const sim::Body& body) {
            const bool isUseful = body.can.finishes || !sim::targetsOf(body).empty() || givesNewFlight(body) ||
                                  (body.isSurface() && !body.isProp() && !body.harmful);
            if (!isUseful) return;
            const Rect feet = feetTouching(united(body.reach, rangeOf(world_, body)), grid_.boxSize());
            candidates_.push_back(
                {.body = &body, .feet = grown(feet, sim::wallReach), .awaitsTrigger = awaitsTrigger(body)});
        });
        // So that the graph does not depend on the order of the objects.
        std::sort(candidates_.begin(), candidates_.end(),
                  [](const Candidate& a, const Candidate& b) { return a.body->id < b.body->id; });
        for (Candidate& candidate : candidates_)
            if (candidate.awaitsTrigger) triggered_[candidate.body->id] = &candidate - candidates_.data();
    }

    /// Whether its track is of no use until the hero gets to where it rests, calls it or works its switch. One in a
    /// family or on a pulley may be set off in other ways, so it is taken to be on its way already.
    bool awaitsTrigger(const sim::Body& body) const {
        if (!body.isTriggered() || !body.isSurface() || body.parent != sim::BodyId::none ||
            world_.partnerOf(body) != nullptr || body.can.isLadder)
            return false;
        bool carriesSurface = false;
        world_.forEachDescendant(body.id, [&](const sim::Body& child) { carriesSurface |= child.isSurface(); });
        return !carriesSurface && sim::findById(start_.triggered, body.id) == nullptr;
    }

    /// The sides of the level are walls with no top.
    void addSides() {
        const Rect& bounds = world_.settings().bounds;
        for (const double x : {bounds.left, bounds.right()}) {
            const Rect side = feetTouching({x, -openSky, 0, openSky + bounds.bottom()}, grid_.boxSize());
            addReadyMade({.kind = Takeoff::Kind::wall, .feet = grown(side, sim::wallReach)});
        }
    }

    void addReadyMade(const Takeoff& takeoff) {
        candidates_.push_back({.feet = takeoff.feet, .nodes = std::vector{addNode(takeoff)}});
    }

    Index addNode(const Takeoff& takeoff) {
        graph_.nodes.push_back({takeoff});
        isQueued_.push_back(false);
        return static_cast<Index>(graph_.nodes.size() - 1);
    }

    void enqueue(Index node) {
        if (!isQueued_[node]) queue_.push_back(node);
        isQueued_[node] = true;
    }

    void arriveAt(Index index, const Takeoff& from) {
        JumpGraph::Node& node = graph_.nodes[index];
        const Boost before = node.takeoff.boost;
        if (node.takeoff.kind == Takeoff::Kind::deflector) {
            const bool isSlope = !node.takeoff.body->canMove() || mayBeSloped(world_, *node.takeoff.body);
            const double squeeze = isSlope && touches(from.feet, node.takeoff.feet) ? from.squeeze : 0;
            node.takeoff.boost = greaterOf(before, greaterOf(from.boost, {squeeze, squeeze}));
        }
        // Water and wind leave the hero the speed that it came with.
        if (node.takeoff.kind == Takeoff::Kind::lift && node.takeoff.body->can.changesHero)
            node.takeoff.boost = greaterOf(before, from.boost);
        // A stomp leaves it its speed sideways.
        if (node.takeoff.kind == Takeoff::Kind::lift && node.takeoff.body->can.isStompable)
            node.takeoff.boost.sideways = std::max(before.sideways, from.boost.sideways);
        const bool isNews = !std::exchange(node.isReached, true) || node.takeoff.boost != before;
        if (isNews && !node.isGoal()) enqueue(index);
    }

    void flyFrom(Index from) {
        isQueued_[from] = false;
        const Takeoff takeoff = graph_.nodes[from].takeoff;
        const Abilities abilities = startsAfresh(takeoff)
                                        ? abilitiesFrom(world_, abilities_, takeoff.feet, takeoff.boost)
                                        : abilities_.anywhere();
        const FlightEnvelope envelope(abilities, takeoff.boost);
        const auto range = [&](double y) { return envelope.rangeAt(y - takeoff.feet.top); };
        const auto canReach = [&](const Rect& feet) {
            work_ += workOfCandidate;
            return envelope.reaches(takeoff.feet, feet) && graph_.flights.lastFillTouches(feet);
        };
        const Rect apex = translated(takeoff.feet, {0, -envelope.height()});  // which may be above the grid
        const Rect airspace = united(graph_.flights.fill(takeoff.feet, range), apex);

        std::vector<Index> next;
        index_.query(airspace, [&](std::uint32_t number) {
            Candidate& candidate = candidates_[number];
            if (isOverBudget() || !canReach(candidate.feet)) return;
            if (candidate.awaitsTrigger && !triggers(*candidate.body, canReach))
                return candidate.passersBy.push_back(from);
            setOff(candidate);
            for (const Index node : nodesOf(candidate))
                if (node != from && (leadsElsewhere(node) || canReach(graph_.nodes[node].takeoff.feet)))
                    next.push_back(node);
        });
        std::sort(next.begin(), next.end());
        for (const Index node : next) arriveAt(node, takeoff);
        graph_.nodes[from].airspace = airspace;
        graph_.nodes[from].next = std::move(next);
    }

    bool leadsElsewhere(Index node) const { return graph_.nodes[node].takeoff.kind == Takeoff::Kind::arrival; }

    /// Whether the hero can make use of the platform where it rests, or call it.
    bool triggers(const sim::Body& platform, ReachTest canReach) const {
        const Rect rest = isTurned(platform) ? rangeOf(world_, platform)
                                             : sim::boundsOf(platform, sim::poseOf(world_, start_, platform));
        const bool onlyTopHelps =
            !mayBeSloped(world_, platform) && (platform.oneWay || !abilities_.anywhere().hero.wallJump);
        const Vec2 size = grid_.boxSize();
        if (canReach(onlyTopHelps ? feetOnTop(platform, rest, size) : grown(feetTouching(rest, size), sim::wallReach)))
            return true;
        const std::vector<Rect> zones = platform.mover->callZones();
        return std::any_of(zones.begin(), zones.end(),
                           [&](const Rect& zone) { return canReach(translated(zone, platform.position)); });
    }

    void setOff(Candidate& candidate) {
        candidate.awaitsTrigger = false;
        for (const Index node : std::exchange(candidate.passersBy, {})) enqueue(node);
    }

    const std::vector<Index>& nodesOf(Candidate& candidate) {
        if (candidate.nodes) return *candidate.nodes;
        std::vector<Index>& nodes = candidate.nodes.emplace();
        const sim::Body& body = *candidate.body;
        for (const std::string& target : sim::targetsOf(body))
            if (const auto found = triggered_.find(sim::bodyIdOf(target)); found != triggered_.end())
                setOff(candidates_[found->second]);
        if (body.can.finishes)
            nodes.push_back(addNode({.body = &body, .feet = feetTouching(rangeOf(world_, body), grid_.boxSize())}));
        if (!body.isSurface() && !givesNewFlight(body)) return nodes;

        const std::optional<std::vector<Takeoff>> takeoffs =
            heroTakeoffsOf(world_, abilities_.anywhere(), grid_, body, work_);
        if (!takeoffs) work_ += mostGraphWork;
        for (const Takeoff& takeoff : takeoffs.value_or(std::vector<Takeoff>())) nodes.push_back(addNode(takeoff));
        return nodes;
    }

    const sim::World& world_;
    const FeetGrid& grid_;
    const sim::State& start_;
    AbilityMap abilities_;
    JumpGraph graph_;
    std::vector<Candidate> candidates_;
    RectIndex index_;                                         // of the candidates
    std::unordered_map<sim::BodyId, std::size_t> triggered_;  // positions among the candidates
    std::deque<Index> queue_;                                 // the nodes to fly from
    std::vector<bool> isQueued_;
    std::int64_t work_ = 0;
};

bool reachesProp(const JumpGraph& graph) {
    return std::any_of(graph.nodes.begin(), graph.nodes.end(), [](const JumpGraph::Node& node) {
        return node.isReached && node.takeoff.kind == Takeoff::Kind::prop;
    });
}

}  // namespace

bool JumpGraph::hasGoal() const {
    return std::any_of(nodes.begin(), nodes.end(), [](const Node& node) { return node.isReached && node.isGoal(); });
}

bool fitsJumpGraph(const sim::World& world, const sim::State& start) {
    return modelledByJumpGraph.includes(allMechanismsOf(world, start));
}

std::optional<JumpGraph> jumpGraphOf(const sim::World& world, const sim::State& start, const FeetGrid& grid,
                                     std::span<const Takeoff> unpushedProps) {
    if (!fitsJumpGraph(world, start)) return std::nullopt;
    std::optional<JumpGraph> graph = GraphBuilder(world, start, grid, unpushedProps).build();
    if (!graph || !reachesProp(*graph)) return graph;
    return GraphBuilder(world, start, grid, propRangeOf(world, start, Pushing::anywhere)).build();
}

}  // namespace ledge::solver
