#include "analysis/tuning/new_problems.h"

#include <algorithm>
#include <array>

#include "analysis/problems/spawn_problems.h"
#include "analysis/problems/track_problems.h"
#include "analysis/ranges.h"
#include "sim/step.h"

namespace ledge::tuning {
namespace {

using BodyCheck = bool (*)(const sim::World&, const sim::Body&);

/// As when a node is moved onto the next.
bool hasEmptyLeg(const sim::World& /*world*/, const sim::Body& body) {
    const std::vector<Vec2> track = body.mover ? body.mover->track() : std::vector<Vec2>();
    return std::ranges::adjacent_find(track) != track.end();
}

constexpr std::array<BodyCheck, 4> bodyChecks{
    hasEmptyLeg,
    [](const sim::World& world, const sim::Body& body) {
        return findTrackBlocked(world, sim::start(world), body).has_value();
    },
    [](const sim::World& world, const sim::Body& body) {
        return findRiderCrushed(world, sim::start(world), body).has_value();
    },
    [](const sim::World& world, const sim::Body& body) {
        return findCheckpointDeadly(world, body, [] { return true; }).has_value();
    }};

bool hasBadSpawn(const sim::World& world) {
    return findSpawnBlocked(world) || runIdle(world, [] { return true; }).problem;
}

}  // namespace

bool bringsProblem(const sim::World& before, const Candidate& candidate) {
    if (candidate.objects.empty()) return false;
    const sim::World after = withCandidate(before, candidate);
    const sim::BodyId first = sim::bodyIdOf(candidate.objects.front().id);
    const Rect area =
        grown(united(rangeWithChildren(before, *before.find(first)), rangeWithChildren(after, *after.find(first))),
              length(after.hero().size));

    bool found = contains(area, after.settings().spawn) && hasBadSpawn(after) && !hasBadSpawn(before);
    after.forEachReaching(area, [&](const sim::Body& body) {
        found = found || std::ranges::any_of(bodyChecks, [&](BodyCheck fails) {
                    return fails(after, body) && !fails(before, *before.find(body.id));
                });
    });
    return found;
}

}  // namespace ledge::tuning
