#include "bench/box2d_peer.h"
#include "bench/ratios.h"
#include "sim/step.h"
#include "support/scenes.h"

namespace ledge::bench {
namespace {

constexpr int avalancheTicks = 180;

/// 200 crates fall into a bin, and are still tumbling when the time is up.
Level avalanche() {
    Level level = test::sceneOf({test::ground(), test::solid("west", Rect{80, -2000, 20, 2000}),
                                 test::solid("east", Rect{1100, -2000, 20, 2000})});
    for (int i = 0; i < 200; ++i) {
        const int row = i / 20;
        level.objects.push_back(
            {"crate" + std::to_string(i), Prop{{130.0 + i % 20 * 48 + row % 3 * 15, -100.0 - row * 190}}});
    }
    return level;
}

void movingProps(benchmark::State& timer) {
    const Level level = avalanche();
    for ([[maybe_unused]] const auto iteration : timer) {
        const sim::World world(level);
        for (sim::State state = sim::start(world); state.tick < avalancheTicks;) sim::step(world, state, {});
    }
}

void box2dMovingProps(benchmark::State& timer) {
    const Level level = avalanche();
    for ([[maybe_unused]] const auto iteration : timer) {
        Box2dPeer peer(level);
        for (int tick = 0; tick < avalancheTicks; ++tick) peer.tick();
        timer.counters["awake at the end"] = peer.awakeProps();
    }
}

BENCHMARK(movingProps)->Unit(benchmark::kMillisecond);
BENCHMARK(box2dMovingProps)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool propRows = addRows({atMostTimes(
    2, "200 moving props for 3 s, against one long-lived Box2D world", "movingProps", "box2dMovingProps")});

}  // namespace
}  // namespace ledge::bench
