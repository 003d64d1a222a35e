#include <algorithm>
#include <array>
#include <utility>

#include "analysis/problems/track_problems.h"
#include "analysis/ranges.h"
#include "analysis/track_samples.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr std::int64_t samplesOfRide = 500;
constexpr int mostSqueezes = 4;               // looked into for each place on a platform
constexpr std::int64_t longestRide = 20'000;  // ticks

class RideTester {
public:
    RideTester(const sim::World& world, const sim::State& start, const sim::Body& platform)
        : world_(world), start_(start), platform_(platform) {}

    /// Whether anything could hold a hero back within the area.
    bool meetsObstacle(const Rect& area) const {
        bool meets = false;
        world_.forEachReaching(area, [&](const sim::Body& body) {
            meets = meets || (isBarrier(body) && body.id != platform_.id && overlaps(area, rangeOf(world_, body)));
        });
        return meets;
    }

    /// Rides through each stretch of the track on which a rider `aside` px from the middle is near an obstacle.
    std::optional<Problem> rideAt(double aside, const std::vector<TrackSample>& samples) const {
        const auto isTight = [&](std::size_t sample) {
            return !samples[sample].leapt &&
                   meetsObstacle(united(riderAt(aside, samples[sample - 1]), riderAt(aside, samples[sample])));
        };
        int squeezes = 0;
        for (std::size_t sample = 1; sample < samples.size() && squeezes < mostSqueezes; ++sample) {
            if (!isTight(sample)) continue;
            const std::int64_t since = platform_.isTriggered() ? 0 : samples[sample - 1].tick;
            while (sample + 1 < samples.size() && isTight(sample)) ++sample;
            ++squeezes;
            if (auto problem = ride(aside, since, samples[sample].tick)) return problem;
        }
        return std::nullopt;
    }

private:
    Vec2 feetOn(double aside, const sim::Pose& pose) const { return pose.apply(platform_.position + Vec2{aside, 0}); }

    Rect riderAt(double aside, const TrackSample& sample) const {
        const double angle = platform_.angle + platform_.spin * world_.secondsAt(sample.tick);
        return sim::heroBox(world_.hero(), feetOn(aside, {platform_.box.centre(), sample.offset, angle}));
    }

    bool board(double aside, sim::State& state) const {
        const std::int64_t tick = state.tick;
        state = start_;
        state.tick = tick;
        sim::teleport(world_, state, feetOn(aside, sim::poseOf(world_, state, platform_)));
        return state.hero.on == platform_.id;
    }

    std::optional<Problem> ride(double aside, std::int64_t from, std::int64_t until) const {
        sim::State state;
        state.tick = from;
        // It may start under the obstacle, with no room for a rider.
        const std::int64_t wait = std::max<std::int64_t>(1, (until - from) / 8);
        while (!board(aside, state))
            if (platform_.isTriggered() || (state.tick += wait) > until) return std::nullopt;

        // Boarding takes a few ticks more than the samples count.
        const std::int64_t end = std::min(until + until / 100 + 4, state.tick + longestRide);
        Progress before;
        while (state.tick < end && state.hero.on == platform_.id && !state.finished) {
            const Progress now = sim::progressOf(state, platform_.id);
            if (platform_.isTriggered() && now == std::exchange(before, now)) sim::trigger(world_, state, platform_.id);
            sim::step(world_, state, {});
            const auto isCrush = [](const sim::Event& event) { return event.cause == DeathCause::crushed; };
            if (std::any_of(state.events.begin(), state.events.end(), isCrush))
                return Problem{ProblemCode::riderCrushed, platform_.name, "crushes a hero that stands still on it",
                               sim::heroBox(world_.hero(), state.hero.feet),
                               ProblemMoment{state.tick, platform_.isTriggered()}};
        }
        return std::nullopt;
    }

    const sim::World& world_;
    const sim::State& start_;
    const sim::Body& platform_;
};

}  // namespace

std::optional<Problem> findRiderCrushed(const sim::World& world, const sim::State& start, const sim::Body& platform) {
    if (platform.oneWay || platform.harmful || !platform.canMove()) return std::nullopt;
    const RideTester tester(world, start, platform);
    const Vec2 size = world.hero().size;
    if (!tester.meetsObstacle(swept(rangeOf(world, platform), {0, -size.y, 0, size.y}))) return std::nullopt;

    const std::vector<TrackSample> samples = sampleTrack(world, platform, samplesOfRide);
    const double end = std::max(0.0, (platform.box.width - size.x) / 2);
    for (const double aside : std::array{0.0, -end, end})
        if (auto problem = tester.rideAt(aside, samples)) return problem;
    return std::nullopt;
}

}  // namespace ledge
