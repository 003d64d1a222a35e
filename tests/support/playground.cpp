#include "support/playground.h"

#include <algorithm>
#include <random>

#include "sim/step.h"
#include "sim/trace.h"
#include "support/scenes.h"

namespace ledge::test {

Level playground(bool withProps, int tickRate) {
    Level level = sceneOf({ground(),
                           platform("ferry", {-150, -50}, shuttle({300, 0}, 130)),
                           platform("wheel", {150, -130}, Ellipse{.radii = {80, 60}}),
                           platform("lift", {-250, -20}, elevatorThrough({{}, {0, -150}})),
                           platform("trap", {60, -80}, Vanishing{.delay = 0.3}),
                           platform("raft", {-70, -90}, Falling{}),
                           {"spikes", Rect{300, -10, 40, 10}, Hazard{}}},
                          {}, tickRate);
    level.settings.bounds = {-400, -500, 800, 700};
    if (withProps) {
        level.objects.push_back({"crate", CentredBox{{50, -16}}, Prop{}});
        level.objects.push_back({"dropped", CentredBox{{-60, -300}}, Prop{}});
    }
    return level;
}

Replay restlessPlayer(std::uint32_t seed, std::int64_t ticks, int tickRate) {
    std::mt19937 random(seed);
    Replay replay;
    while (replay.ticks() < ticks) {
        const auto way = random() % 5;
        const Buttons buttons{.left = way<2, .right = way> 2, .down = random() % 8 == 0, .jump = random() % 2 == 0};
        const auto sixtieths = static_cast<std::int64_t>(3 + random() % 30);
        replay.append(buttons, std::max<std::int64_t>(1, sixtieths * tickRate / 60));
    }
    replay.truncate(ticks);
    return replay;
}

Level ferryCrossing(int tickRate) {
    Level level = sceneOf(
        {solid("bank", Rect{0, 400, 200, 200}), platform("ferry", {330, 400}, shuttle({360, 0}, 120))}, {}, tickRate);
    level.settings.bounds = {0, 0, 1000, 600};
    level.settings.spawn = {100, 400};
    return level;
}

std::vector<std::uint64_t> hashesOfPlaying(const Level& level, const Replay& inputs) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    std::vector<std::uint64_t> hashes{sim::hashOf(world, state)};
    while (state.tick < inputs.ticks()) {
        sim::step(world, state, inputs.at(state.tick));
        hashes.push_back(sim::hashOf(world, state));
    }
    return hashes;
}

}  // namespace ledge::test
