#include "analysis/solver/coverage.h"

#include <algorithm>

#include "analysis/solver/goal_distance.h"

namespace ledge::solver {

Coverage::Coverage(const GoalDistance& goalDistance, Vec2 spawn, std::span<const Rect> nearProps)
    : goalDistance_(goalDistance),
      nearProps_(nearProps),
      startDistance_(goalDistance.distanceFrom(spawn)),
      nearestDistance_(startDistance_) {}

void Coverage::note(const sim::State& state) {
    constexpr double secondsBetweenNotes = 0.1;
    constexpr double footholdSpacing = 16;  // px
    const sim::Hero& hero = state.hero;
    if (!metProps_) {
        const Rect near = grown(rectAround(hero.feet, {}), length(hero.velocity) * secondsBetweenNotes);
        nearProps_.query(near, [this](std::uint32_t) { metProps_ = true; });
    }
    if (hero.isInAir()) return;
    surfaces_.insert(hero.on);
    const Key cell = Key().add(hero.on).addCell(hero.feet.x, footholdSpacing).addCell(hero.feet.y, footholdSpacing);
    if (footholdCells_[cell]++ == 0) footholds_.push_back({hero.on, hero.feet});
    const double distance = goalDistance_.distanceFrom(hero.feet);
    if (!goalDistance_.hasGoal() || (nearest_ && distance >= nearestDistance_)) return;
    nearest_ = Foothold{hero.on, hero.feet};
    nearestDistance_ = distance;
}

std::vector<sim::BodyId> Coverage::surfacesWith(std::span<const sim::BodyId> others) const {
    std::vector<sim::BodyId> all(surfaces_.begin(), surfaces_.end());
    for (const sim::BodyId other : others)
        if (!surfaces_.contains(other)) all.push_back(other);
    std::sort(all.begin(), all.end());
    return all;
}

double Coverage::share() const { return startDistance_ > 0 ? std::max(0.0, 1 - nearestDistance_ / startDistance_) : 0; }

}  // namespace ledge::solver
