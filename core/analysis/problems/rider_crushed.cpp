#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/problems/track_preview.h"
#include "analysis/problems/track_problems.h"
#include "analysis/ranges.h"
#include "analysis/terrain_tops.h"
#include "sim/intervene.h"
#include "sim/loads.h"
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
        : world_(world), platform_(platform), preview_(world, start, platform) {}

    std::vector<TrackSample> samples() const { return preview_.samples(samplesOfRide); }

    /// Whether anything could hold a hero back within the area.
    bool meetsObstacle(const Rect& area) const {
        bool meets = false;
        world_.forEachPartReaching(area, [&](const sim::Body& body) {
            meets = meets || (isBarrier(body) && body.objectId() != platform_.objectId() &&
                              overlaps(area, rangeOf(world_, body)));
        });
        return meets;
    }

    /// Rides through each stretch of the track on which a rider `aside` px from the middle is near an obstacle.
    std::optional<Problem> rideAt(double aside, const std::vector<TrackSample>& samples) {
        const auto isTight = [&](std::size_t sample) {
            return !samples[sample].leapt &&
                   meetsObstacle(united(riderAt(aside, samples[sample - 1]), riderAt(aside, samples[sample])));
        };
        int squeezes = 0;
        for (std::size_t sample = 1; sample < samples.size() && squeezes < mostSqueezes; ++sample) {
            if (!isTight(sample)) continue;
            const std::int64_t since = preview_.trigger() ? 0 : samples[sample - 1].tick;
            while (sample + 1 < samples.size() && isTight(sample)) ++sample;
            ++squeezes;
            if (auto problem = ride(aside, since, samples[sample].tick)) return problem;
        }
        return std::nullopt;
    }

private:
    /// Where a rider stands, on the highest point of the outline that is under it.
    Vec2 feetOn(double aside, const sim::State& state) const {
        const double x = platform_.position.x + aside;
        const double half = world_.hero().size.x / 2;
        const Polygon& outline = platform_.polygon;
        double top = outline.empty() ? platform_.box.top : platform_.box.bottom();
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            const Vec2 from = outline[corner];
            const Vec2 to = outline[(corner + 1) % outline.size()];
            if (std::abs(from.x - x) <= half) top = std::min(top, from.y);
            for (const double side : {x - half, x + half})
                if ((from.x < side) != (to.x < side))
                    top = std::min(top, std::lerp(from.y, to.y, (side - from.x) / (to.x - from.x)));
        }
        return sim::poseOf(world_, state, platform_).apply({x, top});
    }

    Rect riderAt(double aside, const TrackSample& sample) {
        return sim::heroBox(world_.hero(), feetOn(aside, preview_.stateAt(sample)));
    }

    bool board(double aside, sim::State& state) const {
        state = preview_.stateAt(state.tick);
        sim::teleport(world_, state, feetOn(aside, state));
        return state.hero.on == platform_.id;
    }

    /// Whether something that may be absent is next to the hero, other than what it rides.
    bool isBesideConditional(const sim::State& state) const {
        const Rect near = grown(sim::heroBox(world_.hero(), state.hero.feet), 1);
        bool found = false;
        sim::forEachPartIn(world_, state, near, [&](const sim::Body& body) {
            found = found || (body.isConditional && isBarrier(body) && body.objectId() != platform_.objectId() &&
                              overlaps(near, sim::boundsOf(body, sim::poseOf(world_, state, body))));
        });
        return found;
    }

    std::optional<Problem> ride(double aside, std::int64_t from, std::int64_t until) const {
        const sim::Body* trigger = preview_.trigger();
        sim::State state;
        state.tick = from;
        // It may start under the obstacle, with no room for a rider.
        const std::int64_t wait = std::max<std::int64_t>(1, (until - from) / 8);
        while (!board(aside, state))
            if (trigger || (state.tick += wait) > until) return std::nullopt;

        // Boarding takes a few ticks more than the samples count.
        const std::int64_t end = std::min(until + until / 100 + 4, state.tick + longestRide);
        // A see-saw or a pulley goes only where the weights on it take it.
        const bool needsSettingOff = trigger && !sim::isScale(world_, *trigger);
        Progress before;
        while (state.tick < end && state.hero.on == platform_.id && !state.finished) {
            const Progress now = trigger ? sim::progressOf(state, trigger->id) : Progress();
            if (needsSettingOff && now == std::exchange(before, now)) sim::trigger(world_, state, trigger->id);
            sim::step(world_, state, {});
            const auto isCrush = [](const sim::Event& event) { return event.cause == DeathCause::crushed; };
            if (std::none_of(state.events.begin(), state.events.end(), isCrush)) continue;
            // What sets the platform off may also clear its way.
            if (preview_.waitsForPlay() && isBesideConditional(state)) break;
            return Problem{ProblemCode::riderCrushed, platform_.name, "crushes a hero that stands still on it",
                           sim::heroBox(world_.hero(), state.hero.feet), preview_.momentAt(state.tick)};
        }
        return std::nullopt;
    }

    const sim::World& world_;
    const sim::Body& platform_;
    TrackPreview preview_;
};

}  // namespace

std::optional<Problem> findRiderCrushed(const sim::World& world, const sim::State& start, const sim::Body& platform) {
    if (platform.hasParts && platform.canMove())
        for (const sim::Body* part : surfacesOf(world, platform, platform.reach))
            if (std::optional<Problem> problem = findRiderCrushed(world, start, *part)) return problem;
    if (!platform.blocks() || platform.kills() || !platform.canMove()) return std::nullopt;
    RideTester tester(world, start, platform);
    const Vec2 size = world.hero().size;
    if (!tester.meetsObstacle(swept(rangeOf(world, platform), {0, -size.y, 0, size.y}))) return std::nullopt;

    const std::vector<TrackSample> samples = tester.samples();
    const double end = std::max(0.0, (platform.box.width - size.x) / 2);
    for (const double aside : std::array{0.0, -end, end})
        if (auto problem = tester.rideAt(aside, samples)) return problem;
    return std::nullopt;
}

}  // namespace ledge
