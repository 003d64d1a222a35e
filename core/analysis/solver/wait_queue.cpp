#include "analysis/solver/wait_queue.h"

#include "sim/pose.h"

namespace ledge::solver {

void WaitQueue::begin(const sim::State& standing, std::uint32_t leg, double distance) {
    const sim::Hero& hero = standing.hero;
    const double along = hero.feet.x - sim::poseOf(world_, standing, *world_.find(hero.on)).offset.x;
    if (spots_[Key().add(hero.on).addCell(along, resolution_.cell.x)]++ > 0) return;
    resume({PackedState(standing), leg, standing.tick, distance}, standing.tick);
}

void WaitQueue::resume(Wait wait, std::int64_t tick) {
    constexpr double rangesPerSecond = 0.05;
    const double cost = wait.nearest + world_.secondsAt(tick - wait.since) * rangesPerSecond * resolution_.jumpRange;
    byCost_.emplace(cost, std::move(wait));
}

Wait WaitQueue::takeNext() { return std::move(byCost_.extract(byCost_.begin()).mapped()); }

}  // namespace ledge::solver
