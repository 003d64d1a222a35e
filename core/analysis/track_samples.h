#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/world.h"

// Where a moving body is from tick to tick, found without playing.
namespace ledge {

/// A platform at one tick. For a triggered platform, ticks count from when it is set off.
struct TrackSample {
    std::int64_t tick = 0;
    Vec2 offset;
    bool leapt = false;  // since the sample before
    Progress progress = {};
    bool rests = false;  // a triggered platform stays so until the hero does something
};

/// Follows a platform through a period, or through its trips with and without a rider. It samples every tick if
/// that makes about `mostSamples` or fewer, and otherwise at wider intervals.
std::vector<TrackSample> sampleTrack(const sim::World& world, const sim::Body& platform, std::int64_t mostSamples);

/// The same with a sample of every tick. None if that would take hours of play.
std::optional<std::vector<TrackSample>> sampleEveryTick(const sim::World& world, const sim::Body& platform);

/// Holds the moves that a platform makes in one tick, on this part of its track and on later laps of it.
Rect tickMovesOn(const sim::World& world, const sim::Body& platform, std::span<const TrackSample> samples);

/// Holds what the motions and spins of a body's ancestors make of `moves`, its own in one tick. `samplesOf` gives the
/// samples of an ancestor's track.
Rect withMovesOfAncestors(const sim::World& world, const sim::Body& body, Rect moves,
                          FunctionRef<std::vector<TrackSample>(const sim::Body&)> samplesOf);

/// The most speed, in px/s, that its belt and spin give a point of its surface.
double surfaceSpeedOf(const sim::Body& body);

}  // namespace ledge
