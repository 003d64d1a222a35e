#include "sim/facing.h"

#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

constexpr double leastSideways = 1e-9;  // px; less is rounding

/// How far a timed motion has just gone to the right. In a wait it looks further and further back.
double timedSideways(const Mover& mover, const Clock& now, double dt) {
    const auto earlier = [&](double seconds) { return Clock{now.seconds - seconds, now.sinceRespawn - seconds}; };
    const double x = mover.offsetAt(now, {}).x;
    const double ahead = mover.offsetAt(earlier(-dt), {}).x - x;
    if (std::abs(ahead) > leastSideways && !mover.wrapsBetween(now, earlier(-dt))) return ahead;
    for (double back = dt; back < 2 * (mover.period() + now.sinceRespawn); back *= 1.25)
        if (const double gone = x - mover.offsetAt(earlier(back), {}).x; std::abs(gone) > leastSideways) return gone;
    return 0;
}

/// How far a triggered motion is about to go to the right or, at rest, how far it has come from home.
double triggeredSideways(const Mover& mover, const Clock& now, Progress progress, double dt) {
    const double x = mover.offsetAt(now, progress).x;
    const double fromHome = x - mover.offsetAt(now, {}).x;
    mover.advance(progress, {}, dt);
    const double ahead = mover.offsetAt(now, progress).x - x;
    return std::abs(ahead) > leastSideways ? ahead : fromHome;
}

double sidewaysOf(const World& world, const State& state, const Body& body) {
    const Clock now = clockOf(world, state);
    const double dt = world.secondsAt(1);
    if (body.isTriggered()) return triggeredSideways(*body.mover, now, progressOf(state, body.id), dt);
    if (!body.runsWhile) return timedSideways(*body.mover, now, dt);
    const double seconds = secondsRun(world, state, *body.runsWhile);
    const bool goesBack = body.runsWhile->turnsBack && seconds > 0 && !holds(world, state, body.runsWhile->condition);
    const double onwards = timedSideways(*body.mover, {now.seconds, seconds}, dt);
    return goesBack ? -onwards : onwards;
}

}  // namespace

int facingOf(const World& world, const State& state, const Body& body) {
    for (const Body* each = &body; each != nullptr; each = world.parentOf(*each)) {
        const double sideways = each->mover ? sidewaysOf(world, state, *each) : 0;
        if (sideways != 0) return sideways < 0 ? -1 : 1;
    }
    return 1;
}

}  // namespace ledge::sim
