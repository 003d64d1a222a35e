#include "analysis/solver/jump_bound.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "analysis/solver/launchpads.h"
#include "analysis/tour.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr std::int64_t mostBoundWork = 20'000'000;  // cells looked at, before giving up
constexpr std::int64_t workOfBody = 20;
constexpr std::int64_t workOfTrack = 5000;
constexpr double openSky = 1e9;  // px

bool propsMoveByThemselves(const sim::World& world, sim::State state) {
    sim::step(world, state, {});
    bool moves = state.props != nullptr;
    world.forEachBody([&](const sim::Body& body) {
        if (moves || body.type != ObjectType::platform || (!body.canMove() && body.belt == 0)) return;
        world.forEachReaching(grown(rangeOf(world, body), 1),
                              [&](const sim::Body& other) { moves = moves || other.type == ObjectType::prop; });
    });
    return moves;
}

/// Spreads from the spawn to everything that some flight might touch.
class Closure {
public:
    Closure(const sim::World& world, const FeetGrid& grid)
        : world_(world), grid_(grid), start_(sim::start(world)), lastFlight_(grid.cellCount()) {}

    bool missesEveryGoal() {
        const Vec2 spawn = start_.hero.feet;
        if (grid_.isBlocked(grid_.cellAt(spawn)) || propsMoveByThemselves(world_, start_)) return false;
        pads_.push_back({rectAround(spawn, {})});
        // A platform that is set off may come within reach of a pad already tried.
        for (std::size_t setOff = SIZE_MAX; !open_ && setOff != setOff_.size();) {
            setOff = setOff_.size();
            for (std::size_t index = 0; index < pads_.size() && !open_; ++index) flyFrom(Launchpad(pads_[index]));
        }
        return !open_;
    }

private:
    /// Marks the cells within the envelope that join the pad. Returns the area that they lie in.
    Rect floodFrom(const Rect& pad, const FlightEnvelope& envelope) {
        ++flight_;
        Rect flooded = pad;
        std::vector<FeetGrid::Cell> frontier;
        const auto enter = [&](FeetGrid::Cell cell) {
            if (lastFlight_[cell] == flight_ || grid_.isBlocked(cell)) return;
            Rect area = grid_.areaOf(cell);
            if (grid_.cellAt({area.centre().x, openSky}) == cell) area.height = openSky;
            if (!envelope.reaches(pad, area)) return;
            lastFlight_[cell] = flight_;
            flooded = united(flooded, area);
            frontier.push_back(cell);
            addWork(1);
        };
        grid_.forEachCellIn(pad, enter);
        while (!frontier.empty()) {
            const FeetGrid::Cell cell = frontier.back();
            frontier.pop_back();
            grid_.forEachNeighbour(cell, [&](FeetGrid::Cell neighbour, int) { enter(neighbour); });
        }
        return flooded;
    }

    void flyFrom(const Launchpad& pad) {
        const FlightEnvelope envelope(world_.settings(), pad.boost);
        const Rect flooded = floodFrom(pad.feet, envelope);
        const auto canReach = [&](const Rect& feet) {
            bool joined = false;
            if (!envelope.reaches(pad.feet, feet)) return joined;
            grid_.forEachCellIn(feet, [&](FeetGrid::Cell cell) {
                joined = joined || lastFlight_[cell] == flight_;
                ++work_;
            });
            return joined;
        };
        if (world_.hero().wallJump) climbSides(pad.feet, envelope);

        const Vec2 size = world_.hero().size;
        world_.forEachReaching(grown(flooded, std::max(size.x, size.y)),
                               [&](const sim::Body& body) { consider(body, canReach); });
        for (const sim::Body* body : std::vector(roaming_)) consider(*body, canReach);
    }

    /// The sides of the level are walls with no top.
    void climbSides(const Rect& pad, const FlightEnvelope& envelope) {
        const Rect& bounds = world_.settings().bounds;
        for (const double x : {bounds.left, bounds.right()}) {
            const Rect side = feetTouching({x, -openSky, 0, openSky + bounds.bottom()}, world_.hero().size);
            if (envelope.reaches(pad, side) && climbed_.insert(x).second) pads_.push_back({side});
        }
    }

    void consider(const sim::Body& body, FunctionRef<bool(const Rect&)> canReach) {
        addWork(workOfBody);
        if (open_ || touched_.contains(body.id)) return;
        // Until a platform is set off, its track is of no use.
        const bool rests = body.isTriggered() && body.spin == 0 && !setOff_.contains(body.id);
        const Rect range = rests ? sim::boundsOf(body, sim::poseOf(world_, start_, body)) : rangeOf(world_, body);
        if (canReach(feetUsing(world_.hero(), body, range))) return touch(body);
        if (!body.takesCalls) return;
        for (const Rect& zone : body.mover->callZones())
            if (canReach(translated(zone, body.position))) setOff(body);
    }

    void touch(const sim::Body& body) {
        touched_.insert(body.id);
        open_ = open_ || body.type == ObjectType::goal || body.type == ObjectType::prop;
        for (const sim::BodyId target : body.targets)
            if (const sim::Body* platform = world_.find(target)) setOff(*platform);
        if (open_ || !body.isSurface()) return;

        if (body.isTriggered()) setOff(body);
        if (body.mover) addWork(workOfTrack);
        const std::optional<std::vector<Launchpad>> pads = launchpadsOf(world_, body);
        open_ = open_ || !pads;
        if (pads) pads_.insert(pads_.end(), pads->begin(), pads->end());
    }

    void setOff(const sim::Body& platform) {
        if (!setOff_.insert(platform.id).second) return;
        roaming_.push_back(&platform);
        world_.forEachChild(platform.id, [&](const sim::Body& child) { roaming_.push_back(&child); });
    }

    void addWork(std::int64_t work) { open_ = open_ || (work_ += work) > mostBoundWork; }

    const sim::World& world_;
    const FeetGrid& grid_;
    sim::State start_;
    std::vector<Launchpad> pads_;
    std::vector<std::uint32_t> lastFlight_;  // that got to each cell
    std::uint32_t flight_ = 0;
    std::unordered_set<sim::BodyId> touched_;
    std::unordered_set<sim::BodyId> setOff_;
    std::unordered_set<double> climbed_;
    std::vector<const sim::Body*> roaming_;  // may be beyond the reach that the world has for them
    std::int64_t work_ = 0;
    bool open_ = false;  // nothing can be proved
};

}  // namespace

bool isBeyondEveryJump(const sim::World& world, const FeetGrid& grid) { return Closure(world, grid).missesEveryGoal(); }

}  // namespace ledge::solver
