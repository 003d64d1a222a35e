#include "analysis/solver/vigils.h"

#include "sim/pose.h"

namespace ledge::solver {

void Vigils::begin(const sim::State& standing, std::uint32_t leg, double distance) {
    const sim::Hero& hero = standing.hero;
    const double along = hero.feet.x - sim::poseOf(world_, standing, *world_.find(hero.on)).offset.x;
    if (spots_.at(Key().add(hero.on).addCell(along, resolution_.cell.x), 0)++ > 0) return;
    resume({PackedState(standing), leg, standing.tick, distance}, standing.tick);
}

void Vigils::resume(Vigil vigil, std::int64_t tick) {
    constexpr double rangesPerSecond = 0.05;
    const double cost = vigil.nearest + world_.secondsAt(tick - vigil.since) * rangesPerSecond * resolution_.jumpRange;
    byCost_.emplace(cost, std::move(vigil));
}

Vigil Vigils::takeNext() { return std::move(byCost_.extract(byCost_.begin()).mapped()); }

}  // namespace ledge::solver
