#include "analysis/problems/spawn_problems.h"

#include <algorithm>
#include <cmath>

#include "fields/json.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double idleSeconds = 3;

bool spawnsOutside(const LevelSettings& settings) {
    return !contains(settings.bounds, settings.spawn) &&
           !overlaps(settings.bounds, sim::heroBox(settings.hero, settings.spawn));
}

Problem idleDeath(const sim::World& world, const sim::State& state) {
    const sim::Event& death = *std::find_if(state.events.begin(), state.events.end(),
                                            [](const sim::Event& event) { return event.type == EventType::died; });
    std::string fate = "falls out of the level";
    if (death.cause != DeathCause::fell) {
        fate = death.cause == DeathCause::crushed ? "is crushed" : "is killed";
        if (const sim::Body* killer = world.find(death.object)) fate += " by " + inQuotes(killer->name);
    }
    const double seconds = std::round(world.secondsAt(state.tick) * 100) / 100;
    return {ProblemCode::spawnFalls, "", "with no input the hero " + fate + " after " + toText(seconds) + " s",
            sim::heroBox(world.hero(), world.settings().spawn), ProblemMoment{state.tick}};
}

}  // namespace

std::optional<Problem> findSpawnBlocked(const sim::World& world) {
    const Vec2 spawn = world.settings().spawn;
    const Rect hero = sim::heroBox(world.hero(), spawn);
    if (spawnsOutside(world.settings()))
        return Problem{ProblemCode::spawnBlocked, "", "the hero starts outside the level's bounds", hero,
                       ProblemMoment{}};

    const sim::State start = sim::start(world);
    const sim::Body* blocker = nullptr;
    sim::forEachBodyIn(world, start, hero, [&](const sim::Body& body) {
        const bool blocks = body.kills() || (body.can.isGround && body.blocks());
        if (!blocks || (blocker && blocker->order < body.order)) return;
        const sim::Pose pose = sim::poseOf(world, start, body);
        if (pose.present && sim::heroOverlaps(world, spawn, body, pose)) blocker = &body;
    });
    if (!blocker) return std::nullopt;
    return Problem{ProblemCode::spawnBlocked, blocker->name,
                   "the hero starts inside this " + std::string(blocker->info().name), hero, ProblemMoment{}};
}

IdleOutcome runIdle(const sim::World& world, FunctionRef<bool()> goOn) {
    IdleOutcome run{std::nullopt, sim::start(world)};
    sim::State state = run.settled;
    while (!state.happened(EventType::died) && world.secondsAt(state.tick) < idleSeconds && goOn())
        sim::step(world, state, {});
    if (state.happened(EventType::died)) run.problem = idleDeath(world, state);
    run.settled.props = state.props;
    return run;
}

}  // namespace ledge
