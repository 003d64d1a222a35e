#include "bench/box2d_peer.h"
#include "bench/ratios.h"
#include "bench/scenes.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "support/allocations.h"
#include "support/scenes.h"

namespace ledge::bench {
namespace {

int countOf(const benchmark::State& timer) { return static_cast<int>(timer.range(0)); }

void timeRiding(benchmark::State& timer, const Level& level) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    while (state.tick < 60) sim::step(world, state, {});  // for gates to open
    for ([[maybe_unused]] const auto iteration : timer) sim::step(world, state, {});
    if (state.hero.on != sim::bodyIdOf("p0")) timer.SkipWithError("The hero is not riding");
}

void playedTick(benchmark::State& timer) { timeRiding(timer, ferryGrid(countOf(timer))); }

/// The hero's own platform keeps moving. All the others wait to be boarded.
void playedTickAmongTriggered(benchmark::State& timer) {
    Level level = ferryGrid(countOf(timer), Start::onBoard);
    level.objects.front() = ferryGrid(1).objects.front();
    timeRiding(timer, level);
}

/// A crate rides each platform but the hero's.
void playedTickAmongProps(benchmark::State& timer) {
    Level level = ferryGrid(countOf(timer));
    for (int i = 1; i < countOf(timer); ++i)
        level.objects.push_back({"crate" + std::to_string(i), CentredBox{gridPoint(i) - Vec2{0, 16}}, Prop{}});
    timeRiding(timer, level);
}

/// A pickup hangs over each place of the grid. The hero passes just under one.
void playedTickAmongPickups(benchmark::State& timer) {
    Level level = ferryGrid(countOf(timer));
    level.objects.resize(1);
    for (int i = 0; i < countOf(timer); ++i)
        level.objects.push_back(
            {"coin" + std::to_string(i), rectAround(gridPoint(i) + Vec2{50, -48}, {16, 16}), Pickup{}});
    timeRiding(timer, level);
}

/// Ten enemies patrol just out of the hero's reach, along the whole of its ride. It passes a ladder, in a region that
/// changes its settings.
void playedTickBesidePieces(benchmark::State& timer) {
    Level level = ferryGrid(100);
    const Vec2 start = gridPoint(0);
    for (int i = 0; i < 10; ++i) {
        const Vec2 home = start + Vec2{-100.0 + 25 * i, i % 2 == 0 ? -55.0 : 23.0};
        level.objects.push_back(
            {"enemy" + std::to_string(i), rectAround(home, {20, 20}), Enemy{}, {test::shuttle({80, 0}, 30 + 4 * i)}});
    }
    level.objects.push_back({"ladder", rectAround(start + Vec2{50, -40}, {24, 160}), Ladder{}});
    level.objects.push_back(
        {"moon", rectAround(start, {400, 400}), Region{HeroOverrides().set(&HeroSettings::gravity, 600)}});
    timeRiding(timer, level);
}

/// Each place of the grid but the hero's has one of every piece.
void playedTickAmongPieces(benchmark::State& timer) {
    Level level = ferryGrid(countOf(timer) + 1);
    level.objects.resize(1);
    const std::vector<Role> roles = {Enemy{},
                                     Ladder{},
                                     Region{.wind = {50, 0}, .swim = true},
                                     Portal{"p0"},
                                     Solid{.lock = "key"},
                                     Solid{.breaks = Breaks::head},
                                     Solid{.grip = 0.1}};
    for (int i = 1; i <= countOf(timer); ++i)
        for (const Role& role : roles) {
            const Motion patrol = std::holds_alternative<Enemy>(role) ? test::shuttle({60, 0}) : Motion();
            level.objects.push_back(
                {std::to_string(level.objects.size()), rectAround(gridPoint(i), {32, 32}), role, {patrol}});
        }
    timeRiding(timer, level);
}

/// Each place of the grid but the hero's has a see-saw, a pulley, a gate, and a crate on the plate that holds that
/// open.
void playedTickAmongMechanisms(benchmark::State& timer) {
    Level level = ferryGrid(countOf(timer) + 1);
    level.objects.resize(1);
    for (int i = 1; i <= countOf(timer); ++i) {
        const std::string n = std::to_string(i);
        const Vec2 at = gridPoint(i);
        Path slide = test::shuttle({0, -30}, 100, Start::whileTrue);
        slide.condition.requirements = {{"open" + n, true}};
        level.objects.insert(
            level.objects.end(),
            {test::platform("seesaw" + n, at, Seesaw{}, {24, 8}),
             test::platform("near" + n, at + Vec2{30, 0}, Falling{.depth = 8, .partner = "far" + n}, {8, 8}),
             test::platform("far" + n, at + Vec2{40, 0}, Falling{.depth = 8}, {8, 8}),
             test::platform("gate" + n, at + Vec2{50, 0}, slide, {8, 8}),
             test::solid("floor" + n, rectAround(at + Vec2{80, 4}, {24, 8})),
             {"plate" + n, rectAround(at + Vec2{80, -2}, {16, 4}), Switch{{}, "open" + n, SwitchMode::hold}},
             {"crate" + n, CentredBox{at + Vec2{80, -8}, {16, 16}}, Prop{}}});
    }
    timeRiding(timer, level);
}

void box2dTick(benchmark::State& timer) {
    Box2dPeer peer(ferryGrid(countOf(timer)));
    peer.tick();
    for ([[maybe_unused]] const auto iteration : timer) peer.tick();
}

void tickWithEveryPose(benchmark::State& timer) {
    const sim::World world(ferryGrid(countOf(timer)));
    sim::State state = sim::start(world);
    for ([[maybe_unused]] const auto iteration : timer) {
        sim::step(world, state, {});
        const Clock clock = sim::clockOf(world, state);
        world.forEachBody(
            [&](const sim::Body& body) { benchmark::DoNotOptimize(sim::poseOf(world, state, body, clock)); });
    }
}

void countAllocations(benchmark::State& timer, const sim::World& world, const sim::State& first) {
    std::size_t allocations = 0;
    for ([[maybe_unused]] const auto iteration : timer) {
        const std::size_t before = test::allocationCount();
        sim::State state = first;
        sim::step(world, state, {});
        allocations += test::allocationCount() - before;
    }
    timer.counters["allocations"] = static_cast<double>(allocations);
}

void copyAndTickWithSixteenUnderWay(benchmark::State& timer) {
    const sim::World world(ferryGrid(100, Start::onBoard));
    sim::State first = sim::start(world);
    for (int i = 1; i < 16; ++i) sim::trigger(world, first, sim::bodyIdOf("p" + std::to_string(i)));
    while (first.tick < 30) sim::step(world, first, {});
    if (first.triggered.size() != 16) return timer.SkipWithError("The platforms are not under way");
    countAllocations(timer, world, first);
}

void copyAndTickWithFiveHundredTaken(benchmark::State& timer) {
    Level level = test::sceneOf({test::ground()});
    for (int i = 0; i < 500; ++i)
        level.objects.push_back(test::pickupAt("coin" + std::to_string(i), 6.0 * i, "kind" + std::to_string(i % 16)));
    const sim::World world(level);
    sim::State first = sim::start(world);
    while (first.tick < 1000) sim::step(world, first, {.right = true});
    if (first.gone.ids.size() != 500) return timer.SkipWithError("The pickups are not all taken");
    countAllocations(timer, world, first);
}

BENCHMARK(playedTick)->Arg(100)->Arg(10'000)->Arg(100'000);
BENCHMARK(playedTickAmongTriggered)->Arg(100)->Arg(100'000);
BENCHMARK(playedTickAmongProps)->Arg(100)->Arg(100'000);
BENCHMARK(playedTickAmongPickups)->Arg(100)->Arg(100'000);
BENCHMARK(playedTickBesidePieces);
BENCHMARK(playedTickAmongPieces)->Arg(100)->Arg(100'000);
BENCHMARK(playedTickAmongMechanisms)->Arg(100)->Arg(100'000);
BENCHMARK(box2dTick)->Arg(100)->Arg(10'000);
BENCHMARK(tickWithEveryPose)->Arg(10'000);
BENCHMARK(copyAndTickWithSixteenUnderWay);
BENCHMARK(copyAndTickWithFiveHundredTaken);

[[maybe_unused]] const bool tickRows = addRows({
    fasterBy(20, "a played tick, 100 platforms, against Box2D", "playedTick/100", "box2dTick/100"),
    fasterBy(2000, "a played tick, 10,000 platforms, against Box2D", "playedTick/10000", "box2dTick/10000"),
    atMostTimes(2, "a played tick, 100,000 platforms against 100", "playedTick/100000", "playedTick/100"),
    atMostTimes(2, "the same with triggered platforms", "playedTickAmongTriggered/100000",
                "playedTickAmongTriggered/100"),
    atMostTimes(2, "the same with props at rest", "playedTickAmongProps/100000", "playedTickAmongProps/100"),
    atMostTimes(2, "the same with pickups", "playedTickAmongPickups/100000", "playedTickAmongPickups/100"),
    atMostTimes(2, "the same with enemies, ladders, regions, portals, locks, blocks and ice",
                "playedTickAmongPieces/100000", "playedTickAmongPieces/100"),
    atMostTimes(2, "the same with see-saws, pulleys, and gates held open by crates", "playedTickAmongMechanisms/100000",
                "playedTickAmongMechanisms/100"),
    atMostTimes(2, "a played tick beside 10 enemies, a ladder and a region, against none", "playedTickBesidePieces",
                "playedTick/100"),
    fasterBy(25, "the poses of all 10,000 platforms, against Box2D", "tickWithEveryPose/10000", "box2dTick/10000"),
    counterAtMost(0, "a state copy and a tick, 16 platforms under way", "copyAndTickWithSixteenUnderWay",
                  "allocations"),
    counterAtMost(0, "the same with 16 counters set and 500 pickups taken", "copyAndTickWithFiveHundredTaken",
                  "allocations"),
});

}  // namespace
}  // namespace ledge::bench
