#include "analysis/tuning/spot.h"

#include <algorithm>
#include <utility>

#include "analysis/solver/aim.h"
#include "analysis/solver/world_parts.h"
#include "sim/hero/placing.h"
#include "sim/pose.h"

namespace ledge::tuning {

std::optional<sim::World> searchedWorldOf(const sim::World& world) {
    const std::optional<sim::World> apart = solver::withTerrainsApart(world);
    return apart ? std::optional(solver::partThatMatters(*apart)) : std::nullopt;
}

double jumpRangeOf(const sim::World& world) {
    constexpr double leastHeroHeights = 4;
    return std::max(solver::resolutionOf(world, solver::Precision::coarse).jumpRange,
                    leastHeroHeights * world.hero().size.y);
}

Spot withCandidate(Spot spot, const Candidate& candidate) {
    const sim::World before = std::exchange(spot.world, withCandidate(spot.world, candidate));
    // Unlike `sim::adapt`, this lets a platform that has been set off keep its progress.
    const sim::State was = std::exchange(spot.start, solver::stateIn(spot.world, spot.start));
    const sim::Body* support = before.find(was.hero.on);
    if (support == nullptr || !support->canMove() || was.hero.climbing) return spot;

    const sim::Pose from = sim::poseOf(before, was, *support);
    const sim::Pose to = sim::poseOf(spot.world, spot.start, *spot.world.find(support->id));
    if (from.offset != to.offset || from.angle != to.angle)
        sim::placeHero(spot.world, spot.start, to.apply(from.undo(was.hero.feet)), sim::KeepOutOf::solids);
    return spot;
}

sim::World surroundingsOf(const Spot& spot) {
    const Rect area = grown(spot.area, length(spot.world.hero().size));
    std::vector<const sim::Body*> bodies;
    spot.world.forEachBody([&](const sim::Body& body) {
        if (touches(area, body.reach) || touches(area, rangeOf(spot.world, body))) bodies.push_back(&body);
    });
    return solver::partWith(spot.world, std::move(bodies));
}

sim::World aimedAtBox(const sim::World& world, const Rect& box, const std::string& parent) {
    // The id is unlike those of the level, and unlike that of any box which the world is aimed at already.
    const Object goal{
        .id = '\0' + std::to_string(world.bodyCount()), .shape = box, .role = Goal{}, .placement = {.parent = parent}};
    const sim::ObjectChange addition{goal.id, &goal};
    return solver::aimedAt(world.edited(world.settings(), {&addition, 1}), {{sim::bodyIdOf(goal.id)}});
}

}  // namespace ledge::tuning
