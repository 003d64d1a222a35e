#include "analysis/track_samples.h"

#include <algorithm>
#include <cmath>

#include "analysis/ranges.h"
#include "sim/pose.h"
#include "sim/while_paths.h"

namespace ledge {
namespace {

constexpr double longestSampling = 1e12;  // ticks
constexpr std::int64_t mostSamplesOfEveryTick = 1'000'000;

struct Sampling {
    std::vector<TrackSample> samples;
    bool isExact = false;  // it leaves out no tick
};

std::int64_t ticksBetweenSamples(double ticks, std::int64_t mostSamples) {
    return std::max<std::int64_t>(1, std::llround(std::min(ticks, longestSampling) / static_cast<double>(mostSamples)));
}

Sampling sampleTimed(const sim::World& world, const sim::Body& platform, std::int64_t mostSamples) {
    const double turn = platform.spin == 0 ? 0 : 360 / std::abs(platform.spin);
    const double seconds = std::max(turn, platform.mover ? platform.mover->period() : 0);
    const double ticks = std::min(seconds * world.settings().tickRate, longestSampling);
    const std::int64_t interval = ticksBetweenSamples(ticks, mostSamples);

    std::vector<TrackSample> sampling;
    Clock before;
    for (std::int64_t tick = 0; static_cast<double>(tick - 2 * interval) < ticks; tick += interval) {
        const Clock clock{world.secondsAt(tick), world.secondsAt(tick)};
        TrackSample& sample = sampling.emplace_back(TrackSample{tick, {}});
        if (!platform.mover) continue;
        sample.offset = platform.mover->offsetAt(clock, {});
        sample.leapt = platform.mover->wrapsBetween(before, clock);
        before = clock;
    }
    return {std::move(sampling), interval == 1};
}

/// Rides it until it rests, leaves it until it rests, and so on, until it is as it started or goes no further.
Sampling sampleTriggered(const sim::World& world, const Mover& mover, std::int64_t mostSamples) {
    const std::int64_t samplesInTrip = mostSamples / 2;
    const std::int64_t interval = ticksBetweenSamples(2 * mover.period() * world.settings().tickRate, samplesInTrip);
    const double fatalDepth = boundsOf(mover.track()).bottom() + world.hero().size.y;  // px, on an endless track
    Progress progress;
    Sampling sampling{{{.offset = mover.offsetAt({}, progress), .rests = true}}, interval == 1};
    std::vector<TrackSample>& samples = sampling.samples;
    const auto runUntilRest = [&](bool ridden) {
        for (std::int64_t count = 0; count < samplesInTrip; ++count) {
            const bool setOff = ridden && count == 0;
            const Progress before = progress;
            const bool leapt = mover.advance(progress, {setOff, ridden, setOff}, world.secondsAt(interval));
            samples.back().rests = samples.back().rests || progress == before;
            if (progress == before) return;
            samples.push_back({samples.back().tick + interval, mover.offsetAt({}, progress), leapt, progress});
            if (ridden && samples.back().offset.y > fatalDepth) return;
        }
        sampling.isExact = false;
    };
    while (std::ssize(samples) < mostSamples) {
        const Progress before = progress;
        runUntilRest(true);
        runUntilRest(false);
        if (progress == Progress{} || progress == before) return sampling;
    }
    return {std::move(samples), false};
}

Sampling followPlatform(const sim::World& world, const sim::Body& platform, std::int64_t mostSamples) {
    return platform.isTriggered() ? sampleTriggered(world, *platform.mover, mostSamples)
                                  : sampleTimed(world, platform, mostSamples);
}

/// The fastest that the body turns by itself, in radians/s.
double turnRateOf(const sim::Body& body) {
    return toRadians(std::abs(body.spin) + (body.isSeesaw() ? body.mover->mostTilt() / body.mover->period() : 0));
}

Rect reversed(const Rect& moves) { return {-moves.right(), -moves.bottom(), moves.width, moves.height}; }

Rect ownTickMovesOn(const sim::World& world, const sim::Body& platform, std::span<const TrackSample> samples) {
    // On later laps the ticks fall elsewhere on a timed track, so moments between them are tried too.
    const int parts = std::max(3, 256 / static_cast<int>(samples.size() + 1));
    Rect moves;
    for (std::size_t index = 1; platform.mover && index < samples.size(); ++index) {
        const TrackSample& last = samples[index - 1];
        const TrackSample& sample = samples[index];
        if (platform.isTriggered()) {
            const Vec2 move = (sample.offset - last.offset) / static_cast<double>(sample.tick - last.tick);
            if (!sample.leapt) moves = united(moves, rectAround(move, {}));
            continue;
        }
        for (int part = 0; part < parts; ++part) {
            const double seconds = world.secondsAt(last.tick) + world.secondsAt(sample.tick - last.tick) * part / parts;
            const Clock before{seconds, seconds};
            const Clock after{seconds + world.secondsAt(1), seconds + world.secondsAt(1)};
            const Vec2 move = platform.mover->offsetAt(after, {}) - platform.mover->offsetAt(before, {});
            if (!platform.mover->wrapsBetween(before, after)) moves = united(moves, rectAround(move, {}));
        }
    }
    return moves;
}

}  // namespace

std::vector<TrackSample> sampleTrack(const sim::World& world, const sim::Body& platform, std::int64_t mostSamples) {
    return followPlatform(world, platform, mostSamples).samples;
}

std::optional<std::vector<TrackSample>> sampleEveryTick(const sim::World& world, const sim::Body& platform) {
    Sampling sampling = followPlatform(world, platform, mostSamplesOfEveryTick);
    return sampling.isExact ? std::optional(std::move(sampling.samples)) : std::nullopt;
}

Rect tickMovesOn(const sim::World& world, const sim::Body& platform, std::span<const TrackSample> samples) {
    const Rect own = ownTickMovesOn(world, platform, samples);
    if (platform.runsWhile && platform.runsWhile->turnsBack) return united(own, reversed(own));
    const sim::Body* partner = world.partnerOf(platform);
    if (partner == nullptr) return own;
    return united(own, reversed(ownTickMovesOn(world, *partner, sampleTrack(world, *partner, mostSamplesOfEveryTick))));
}

Rect withMovesOfAncestors(const sim::World& world, const sim::Body& body, Rect moves,
                          FunctionRef<std::vector<TrackSample>(const sim::Body&)> samplesOf) {
    for (const sim::Body* ancestor : lineageOf(world, body)) {
        if (ancestor == &body) continue;
        if (isTurned(*ancestor)) {
            const double radius = greatestDistanceFrom(world, *ancestor, body);
            const double swing = turnRateOf(*ancestor) * radius * world.secondsAt(1);
            moves = grown(sim::boundsAtAnyAngle(moves, {}), swing);
        }
        if (ancestor->mover) moves = swept(moves, tickMovesOn(world, *ancestor, samplesOf(*ancestor)));
    }
    return moves;
}

double surfaceSpeedOf(const sim::Body& body) {
    return std::abs(body.belt) + turnRateOf(body) * length(body.box.size()) / 2;
}

}  // namespace ledge
