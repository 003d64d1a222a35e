#include "analysis/solver/survey.h"

#include <algorithm>

#include "analysis/solver/guide.h"

namespace ledge::solver {

Survey::Survey(const Guide& guide, Vec2 spawn)
    : guide_(guide), startDistance_(guide.distanceFrom(spawn)), nearestDistance_(startDistance_) {}

void Survey::note(const sim::State& state) {
    const sim::Hero& hero = state.hero;
    if (!hero.isStanding()) return;
    surfaces_.insert(hero.on);
    const double distance = guide_.distanceFrom(hero.feet);
    if (!guide_.hasGoal() || (nearest_ && distance >= nearestDistance_)) return;
    nearest_ = Foothold{hero.on, hero.feet};
    nearestDistance_ = distance;
}

std::vector<sim::BodyId> Survey::surfacesWith(std::span<const sim::BodyId> others) const {
    std::vector<sim::BodyId> all(surfaces_.begin(), surfaces_.end());
    for (const sim::BodyId other : others)
        if (!surfaces_.contains(other)) all.push_back(other);
    std::sort(all.begin(), all.end());
    return all;
}

double Survey::share() const { return startDistance_ > 0 ? std::max(0.0, 1 - nearestDistance_ / startDistance_) : 0; }

}  // namespace ledge::solver
