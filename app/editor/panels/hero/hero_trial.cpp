#include "editor/panels/hero/hero_trial.h"

#include <algorithm>

#include "fields/limits.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr int longestTrialSeconds = 10;  // for each part, so that no hero can hold up the panel

sim::World trialGround(const HeroSettings& hero, int tickRate) {
    constexpr double reach = limits::coordinate / 2;
    Level level;
    level.settings.hero = hero;
    level.settings.tickRate = tickRate;
    level.settings.bounds = {-reach, -reach, 2 * reach, 2 * reach};
    level.objects.push_back({"ground", Rect{-reach, 0, 2 * reach, 100}, Solid{}});
    return sim::World(level);
}

std::vector<Vec2> trialJump(const sim::World& world, sim::State state, bool held) {
    const Vec2 takeOff = state.hero.feet;
    std::vector<Vec2> arc{{}};
    for (int tick = 0; tick < longestTrialSeconds * world.settings().tickRate; ++tick) {
        sim::step(world, state, {.right = true, .jump = held || tick == 0});
        arc.push_back(state.hero.feet - takeOff);
        if (state.hero.isStanding()) break;
    }
    return arc;
}

}  // namespace

double HeroTrial::jumpHeight() const {
    return -std::min_element(heldJump.begin(), heldJump.end(), [](Vec2 a, Vec2 b) { return a.y < b.y; })->y;
}

HeroTrial tryHero(const HeroSettings& hero, int tickRate) {
    const sim::World world = trialGround(hero, tickRate);
    sim::State state = sim::start(world);
    HeroTrial trial{.runSpeeds = {0}, .heldJump = {}, .tappedJump = {}, .tickSeconds = 1.0 / tickRate};
    const auto run = [&](Buttons buttons, double seconds) {
        for (int tick = 0; tick < std::min<double>(seconds, longestTrialSeconds) * tickRate; ++tick) {
            sim::step(world, state, buttons);
            trial.runSpeeds.push_back(state.hero.velocity.x);
        }
    };
    run({.right = true}, hero.accelTime + 0.25);
    trial.heldJump = trialJump(world, state, true);
    trial.tappedJump = trialJump(world, state, false);
    run({}, hero.brakeTime + 0.05);
    return trial;
}

}  // namespace ledge
