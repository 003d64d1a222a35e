#include "analysis/problems/spawn_problems.h"

#include <algorithm>
#include <cmath>

#include "fields/json.h"
#include "sim/by_id.h"
#include "sim/hero/life.h"
#include "sim/pose.h"
#include "sim/props/prop_states.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double idleSeconds = 3;
constexpr std::size_t mostFarProps = 32;  // awake ones that are simulated for each checkpoint, wherever they are
constexpr double propRoom = 128;          // px across which a platform may push a prop into the hero

bool spawnsOutside(const LevelSettings& settings) {
    return !contains(settings.bounds, settings.spawn) &&
           !overlaps(settings.bounds, sim::heroBox(settings.hero, settings.spawn));
}

/// As in "falls out of the level after 1.2 s", for the state in which the hero has died.
std::string fateIn(const sim::World& world, const sim::State& state) {
    const sim::Event& death = *std::find_if(state.events.begin(), state.events.end(),
                                            [](const sim::Event& event) { return event.type == EventType::died; });
    std::string fate = "falls out of the level";
    if (death.cause != DeathCause::fell) {
        fate = death.cause == DeathCause::crushed ? "is crushed" : "is killed";
        if (const sim::Body* killer = world.find(death.object)) fate += " by " + inQuotes(killer->name);
    }
    const double seconds = std::round(world.secondsAt(state.tick) * 100) / 100;
    return fate + " after " + toText(seconds) + " s";
}

/// Whether it can neither move nor harm a hero who stands still beside it, by itself or by setting something off.
bool isHarmless(const sim::Body& body) {
    if (body.can.senses) return body.can.leavesHeroAlone && sim::targetsOf(body).empty();
    const bool changes = body.canMove() || body.isConditional || body.isProp();
    return body.isSurface() && !changes && !body.kills() && body.bounce == 0 && body.belt == 0;
}

/// Whether the hero has come to rest where nothing can get at it, so that there is no need to play on.
bool restsSafely(const sim::World& world, const sim::State& state) {
    const sim::Hero& hero = state.hero;
    if (!hero.isStanding() || hero.velocity != Vec2{} || hero.run != 0 || !state.triggered.empty()) return false;
    const Rect box = sim::heroBox(world.hero(), hero.feet);
    bool isSafe = isHarmless(*world.find(hero.on));
    world.forEachPartReaching(grown(box, 1), [&](const sim::Body& body) { isSafe = isSafe && isHarmless(body); });
    if (!isSafe || world.startingProps() == nullptr) return isSafe;

    // A prop may land on a see-saw or a pulley, and move it or what it carries from far away.
    if (world.weighsLoads()) return false;
    world.forEachPartReaching(grown(box, propRoom), [&](const sim::Body& body) {
        isSafe = isSafe && !(body.isSurface() && (body.canMove() || body.belt != 0));
    });
    return isSafe;
}

/// Takes out the props that start awake, if they are many, but for those within a view of the hero.
void dropFarProps(const sim::World& world, sim::State& state) {
    if (!state.props || state.props->props.size() <= mostFarProps) return;
    sim::PropStates near;
    world.forEachReaching(rectAround(state.hero.feet, world.settings().view * 2), [&](const sim::Body& body) {
        if (const sim::PropState* prop = body.isProp() ? sim::findById(state.props->props, body.id) : nullptr)
            near.props.push_back(*prop);
    });
    sim::sortById(near.props);
    state.props = near.props.empty() ? nullptr : std::make_shared<const sim::PropStates>(std::move(near));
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
    sim::forEachPartIn(world, start, hero, [&](const sim::Body& body) {
        const bool blocks = body.kills() || (body.can.isGround && body.blocks());
        if (!blocks || (blocker && blocker->order < body.order)) return;
        const sim::Pose pose = sim::poseOf(world, start, body);
        if (pose.present && sim::heroOverlaps(world, spawn, body, pose)) blocker = &body;
    });
    if (!blocker) return std::nullopt;
    return Problem{ProblemCode::spawnBlocked, blocker->name,
                   "the hero starts inside this " + std::string(world.objectOf(*blocker).info().name), hero,
                   ProblemMoment{}};
}

IdleOutcome runIdle(const sim::World& world, FunctionRef<bool()> goOn) {
    IdleOutcome run{std::nullopt, sim::start(world)};
    sim::State state = run.settled;
    while (!state.happened(EventType::died) && world.secondsAt(state.tick) < idleSeconds && goOn())
        sim::step(world, state, {});
    if (state.happened(EventType::died))
        run.problem = {ProblemCode::spawnFalls, "", "with no input the hero " + fateIn(world, state),
                       sim::heroBox(world.hero(), world.settings().spawn), ProblemMoment{state.tick}};
    run.settled.props = state.props;
    return run;
}

std::optional<Problem> findCheckpointDeadly(const sim::World& world, const sim::Body& body, FunctionRef<bool()> goOn) {
    if (!body.can.savesPlay) return std::nullopt;
    sim::State state;
    state.checkpoint = body.id;
    sim::beginLife(world, state);
    dropFarProps(world, state);
    const Rect place = sim::heroBox(world.hero(), state.hero.feet);
    while (!state.happened(EventType::died)) {
        // Asking whether it rests costs about as much as a tick, so that is done only when it has come to stand.
        const bool hasNewFooting = state.tick == 1 || (state.tick > 1 && state.hero.boarded);
        if (world.secondsAt(state.tick) >= idleSeconds || (hasNewFooting && restsSafely(world, state)) || !goOn())
            return std::nullopt;
        sim::step(world, state, {});
    }
    return Problem{ProblemCode::checkpointDeadly, body.name,
                   "with no input a hero who respawns here " + fateIn(world, state), place};
}

}  // namespace ledge
