#include "analysis/solver/slack.h"

#include <algorithm>
#include <cmath>

#include "analysis/packed_state.h"
#include "analysis/solver/aim.h"
#include "analysis/solver/world_parts.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double secondsToArrive = 0.5;  // after the jump as it was made had arrived

/// A jump as it was made.
struct JumpMade {
    std::int64_t pressed = 0;  // the tick before the jump
    Vec2 from;
    sim::BodyId ground = sim::BodyId::none;  // that the hero last stood on
    std::int64_t ended = 0;
    Vec2 to = {};
    sim::BodyId target = sim::BodyId::none;  // none if it ended in a goal
    int zones = 0;  // entered in flight, of those that matter; with the locks and blocks removed
};

class SlackMeter {
public:
    SlackMeter(const sim::World& world, const sim::State& start, const Replay& run)
        : world_(world), run_(run), firstTick_(start.tick) {
        sim::State state = start;
        sim::BodyId ground = state.hero.on;
        std::size_t landed = 0;
        while (state.tick - firstTick_ < run.ticks()) {
            states_.emplace_back(state);
            const Vec2 feet = state.hero.feet;
            sim::step(world, state, run.at(state.tick - firstTick_));
            if (state.happened(EventType::jumped)) flights_.push_back({state.tick - 1, feet, ground});
            for (JumpMade& flight : std::span(flights_).subspan(landed)) {
                flight.ended = state.tick;
                flight.to = state.hero.feet;
                flight.target = state.finished ? sim::BodyId::none : state.hero.on;
                flight.zones += zonesEntered(state);
            }
            if (state.hero.isInAir()) continue;
            landed = flights_.size();
            ground = state.hero.on;
        }
    }

    const std::vector<JumpMade>& flights() const { return flights_; }

    /// `direction` is -1 for early and 1 for late.
    int slackOf(const JumpMade& flight, int direction, int most) const {
        int slack = 0;
        while (slack < most && works(flight, (slack + 1) * direction)) ++slack;
        return slack;
    }

private:
    int zonesEntered(const sim::State& state) const {
        return static_cast<int>(std::count_if(state.events.begin(), state.events.end(), [this](sim::Event event) {
            if (event.type == EventType::unlocked || event.type == EventType::broke) return true;
            const sim::Body* body = world_.find(event.object);
            if (body == nullptr || !body->can.senses || solver::isGoal(*body)) return false;
            if (!part_) part_ = solver::partThatMatters(world_);
            return part_->find(event.object) != nullptr;
        }));
    }

    bool works(const JumpMade& flight, int shift) const {
        const std::int64_t press = flight.pressed + shift;
        if (press < firstTick_) return false;
        sim::State state = states_[std::clamp(press - 1, firstTick_, flight.pressed) - firstTick_].unpacked();
        // A press that comes sooner is still a fresh one.
        Buttons runUp = run_.at(std::max<std::int64_t>(0, std::min(press, flight.pressed) - 1 - firstTick_));
        runUp.jump = false;
        if (std::min(press, flight.pressed) == firstTick_) runUp = state.hero.held;
        int zones = 0;
        bool jumped = false;
        while (world_.secondsAt(state.tick - shift - flight.ended) < secondsToArrive) {
            const std::int64_t asMade = std::min(state.tick - shift, flight.ended - 1);
            sim::step(world_, state, state.tick < press ? runUp : run_.at(asMade - firstTick_));
            if (state.hero.isDead() || state.finished) return solver::meetsAim(world_, state);
            zones += zonesEntered(state);
            jumped = jumped || state.happened(EventType::jumped);
            if (jumped && hasArrived(flight, state.hero)) return zones >= flight.zones;
        }
        return false;
    }

    bool hasArrived(const JumpMade& flight, const sim::Hero& hero) const {
        if (hero.isInAir() || flight.target == sim::BodyId::none) return false;
        if (!isSameFloor(hero.on, flight.target)) return false;
        if (!isSameFloor(flight.ground, flight.target)) return true;
        // A jump along one floor is over something, so it must get past the middle.
        const double across = flight.to.x - flight.from.x;
        return world_.find(hero.on)->canMove() || (hero.feet.x - flight.from.x - across / 2) * across >= 0;
    }

    /// Flush neighbours, such as tiles, make one floor.
    bool isSameFloor(sim::BodyId one, sim::BodyId other) const {
        if (one == other || one == sim::BodyId::none) return one == other;
        const sim::Body& a = *world_.find(one);
        const sim::Body& b = *world_.find(other);
        return !a.canMove() && !b.canMove() && a.box.top == b.box.top && touches(a.box, b.box);
    }

    const sim::World& world_;
    mutable std::optional<sim::World> part_;  // that matters; most runs never need it
    const Replay& run_;
    std::int64_t firstTick_;
    std::vector<PackedState> states_;  // of each tick of the run
    std::vector<JumpMade> flights_;
};

}  // namespace

std::vector<JumpSlack> slackOfJumps(const sim::World& world, const sim::State& start, const Replay& run,
                                    FunctionRef<bool()> goOn, double most) {
    const SlackMeter meter(world, start, run);
    const auto mostTicks = static_cast<int>(std::lround(most * world.settings().tickRate));
    std::vector<JumpSlack> jumps;
    for (const JumpMade& flight : meter.flights()) {
        if (!goOn()) return {};
        jumps.push_back({flight.pressed + 1, flight.from, meter.slackOf(flight, -1, mostTicks),
                         meter.slackOf(flight, 1, mostTicks)});
    }
    return jumps;
}

std::optional<JumpSlack> tightestOf(std::span<const JumpSlack> jumps) {
    const auto tighter = [](const JumpSlack& a, const JumpSlack& b) { return a.window() < b.window(); };
    const auto tightest = std::min_element(jumps.begin(), jumps.end(), tighter);
    return tightest == jumps.end() ? std::nullopt : std::optional(*tightest);
}

}  // namespace ledge
