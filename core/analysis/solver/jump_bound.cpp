#include "analysis/solver/jump_bound.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <vector>

#include "analysis/solver/flight_envelope.h"
#include "analysis/solver/guide.h"
#include "analysis/tour.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr std::int64_t mostBoundWork = 2'000'000;  // bodies looked at and stops toured, before giving up
constexpr std::int64_t stopsForSpeed = 4000;
constexpr double speedMargin = 1.2;  // for later laps and trips, whose ticks fall differently
constexpr double openSky = 1e9;      // px

/// Somewhere that a flight can start.
struct Launchpad {
    Rect feet;
    Boost boost = {};
};

/// Spreads from the spawn to everything that some flight might touch.
class Closure {
public:
    explicit Closure(const sim::World& world) : world_(world), start_(sim::start(world)) {}

    bool missesEveryGoal() {
        if (propsMoveByThemselves()) return false;
        const Vec2 spawn = start_.hero.feet;
        pads_.push_back({{spawn.x, spawn.y, 0, 0}});
        while (!pads_.empty() && !open_) {
            const Launchpad pad = pads_.back();
            pads_.pop_back();
            flyFrom(pad);
        }
        return !open_;
    }

private:
    bool propsMoveByThemselves() const {
        sim::State next = start_;
        sim::step(world_, next, {});
        bool moves = next.props != nullptr;
        world_.forEachBody([&](const sim::Body& body) {
            if (moves || body.type != ObjectType::platform || (!movesOrTurns(body) && body.belt == 0)) return;
            world_.forEachReaching(grown(rangeOf(world_, body), 1),
                                   [&](const sim::Body& other) { moves = moves || other.type == ObjectType::prop; });
        });
        return moves;
    }

    void flyFrom(const Launchpad& pad) {
        const FlightEnvelope envelope(world_.settings(), pad.boost);
        const Rect& bounds = world_.settings().bounds;
        const Vec2 size = world_.hero().size;
        const double depth = std::max(0.0, bounds.bottom() + size.y - pad.feet.top);
        const double range = envelope.rangeAt(depth) + size.x;
        const double height = envelope.height() + size.y;
        const Rect area = swept(pad.feet, {-range, -height, 2 * range, height + depth});
        // The sides of the level are walls with no top.
        if (world_.hero().wallJump && !climbsSides_ && (area.left < bounds.left || area.right() > bounds.right())) {
            climbsSides_ = true;
            pads_.push_back({{bounds.left, -openSky, bounds.width, 2 * openSky}});
        }
        const auto consider = [&](const sim::Body& body) {
            open_ = open_ || ++work_ > mostBoundWork;
            if (!open_ && !touched_.contains(body.id) && canTouch(envelope, pad.feet, body)) touch(body);
        };
        world_.forEachReaching(area, consider);
        for (std::size_t index = 0; index < carried_.size(); ++index) consider(*carried_[index]);  // NOLINT: it grows
    }

    bool canTouch(const FlightEnvelope& envelope, const Rect& from, const sim::Body& body) const {
        if (!body.isTriggered()) return envelope.reaches(from, feetAt(body));
        // Its track is of no use until it is set off.
        const std::vector<Rect> zones = body.mover->callZones();
        const Rect resting = body.spin != 0 ? body.reach : sim::boundsOf(body, sim::poseOf(world_, start_, body));
        return envelope.reaches(from, feetTouching(resting, world_.hero().size)) ||
               std::any_of(zones.begin(), zones.end(),
                           [&](const Rect& zone) { return envelope.reaches(from, translated(zone, body.position)); });
    }

    /// Where the hero's feet can be while it makes use of the body.
    Rect feetAt(const sim::Body& body) const {
        Rect feet = feetTouching(rangeOf(world_, body), world_.hero().size);
        const bool onlyItsTop = body.isSurface() && body.type != ObjectType::prop && body.polygon.empty() &&
                                !movesOrTurns(body) && !world_.hero().wallJump;
        if (onlyItsTop) feet.height = 0;
        return feet;
    }

    void touch(const sim::Body& body) {
        if (!touched_.insert(body.id).second) return;
        open_ = open_ || body.type == ObjectType::goal || body.type == ObjectType::prop;
        for (const sim::BodyId target : body.targets)
            if (const sim::Body* platform = world_.find(target)) touch(*platform);
        if (body.isTriggered())
            world_.forEachChild(body.id, [&](const sim::Body& child) { carried_.push_back(&child); });
        if (body.isSurface()) pads_.push_back({feetAt(body), boostOf(body)});
    }

    Boost boostOf(const sim::Body& body) {
        const double surface = std::abs(body.belt) + toRadians(std::abs(body.spin)) * length(body.box.size()) / 2;
        Boost boost{surface, body.spin != 0 || body.angle != 0 ? surface : 0, body.bounce};
        if (!body.mover) return boost;

        const std::vector<TourStop> tour = tourOf(world_, body, stopsForSpeed);
        work_ += std::ssize(tour);
        Vec2 fastest;
        for (std::size_t index = 1; index < tour.size(); ++index) {
            if (tour[index].leapt) continue;
            const std::int64_t ticks = tour[index].tick - tour[index - 1].tick;
            // Between stops that are ticks apart, all of the move may have come in one of them.
            open_ = open_ || ticks > 1;
            const Vec2 velocity = (tour[index].offset - tour[index - 1].offset) / world_.secondsAt(ticks);
            fastest = {std::max(fastest.x, std::abs(velocity.x)), std::max(fastest.y, std::abs(velocity.y))};
        }
        boost.sideways += fastest.x * speedMargin;
        boost.upward += fastest.y * speedMargin;
        return boost;
    }

    const sim::World& world_;
    sim::State start_;
    std::vector<Launchpad> pads_;
    std::unordered_set<sim::BodyId> touched_;
    std::vector<const sim::Body*> carried_;  // by triggered platforms, out of the reach that the world knows
    std::int64_t work_ = 0;
    bool climbsSides_ = false;
    bool open_ = false;  // nothing can be proved
};

}  // namespace

bool isBeyondEveryJump(const sim::World& world) { return Closure(world).missesEveryGoal(); }

}  // namespace ledge::solver
