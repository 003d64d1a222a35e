#include "bench/box2d_peer.h"
#include "bench/ratios.h"
#include "sim/step.h"
#include "support/piles.h"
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
        level.objects.push_back({"crate" + std::to_string(i),
                                 CentredBox{{130.0 + i % 20 * 48 + row % 3 * 15, -100.0 - row * 190}}, Prop{}});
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

/// 10 s of a pile about as deep as it is wide, from its fall until long after it has come to rest.
void settlingPile(benchmark::State& timer, bool tumbled) {
    const auto count = static_cast<int>(timer.range(0));
    const Level level =
        test::levelOf({.count = count, .columns = static_cast<int>(1.15 * std::sqrt(count)), .staggered = tumbled});
    for ([[maybe_unused]] const auto iteration : timer) {
        const sim::World world(level);
        for (sim::State state = sim::start(world); state.tick < 600;) sim::step(world, state, {});
    }
}

void stackedPile(benchmark::State& timer) { settlingPile(timer, false); }
void tumbledPile(benchmark::State& timer) { settlingPile(timer, true); }

BENCHMARK(stackedPile)->Arg(50)->Arg(500)->Unit(benchmark::kMillisecond);
BENCHMARK(tumbledPile)->Arg(50)->Arg(500)->Unit(benchmark::kMillisecond);
BENCHMARK(movingProps)->Unit(benchmark::kMillisecond);
BENCHMARK(box2dMovingProps)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool propRows = addRows(
    {atMostTimes(2, "200 moving props for 3 s, against one long-lived Box2D world", "movingProps", "box2dMovingProps"),
     atMostTimes(15, "a pile of 500 props for 10 s, against a pile of 50", "stackedPile/500", "stackedPile/50"),
     atMostTimes(15, "the same with props that tumble", "tumbledPile/500", "tumbledPile/50")});

}  // namespace
}  // namespace ledge::bench
