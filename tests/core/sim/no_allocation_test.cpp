#include <QTest>

#include "sim/step.h"
#include "support/allocations.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Steps a copy of the state on each tick, as the solver and the previews do.
std::size_t allocationsInPlaying(const sim::World& world, sim::State& state, const Replay& replay) {
    const std::size_t before = allocationCount();
    while (state.tick < replay.ticks()) {
        sim::State next = state;
        sim::step(world, next, replay.at(next.tick));
        state = next;
    }
    return allocationCount() - before;
}

}  // namespace

class NoAllocationTest : public QObject {
    Q_OBJECT

private slots:
    void theCounterCounts() {
        const std::size_t before = allocationCount();
        const Polygon corners = cornersOf({});
        QCOMPARE(allocationCount() - before, 1U);
    }

    void withSixteenPlatformsUnderWayAndPropsAtRest() {
        Level level = sceneOf({ground(),
                               {"crate", CentredBox{{-60, -16}}, Prop{}},
                               platform("ferry", {0, -200}, shuttle({90, 0})),
                               {"cargo", CentredBox{{0, -216}}, Prop{}}});
        Switch lever;
        for (int i = 0; i < 16; ++i) {
            lever.targets.push_back("door" + std::to_string(i));
            level.objects.push_back(
                platform(lever.targets.back(), {i * 100.0, -400}, shuttle({0, -900}, 50, Start::onSwitch)));
        }
        level.objects.push_back({"lever", Rect{20, -30, 10, 30}, lever});
        const sim::World world(level);
        sim::State state = sim::start(world);
        QCOMPARE(allocationsInPlaying(world, state, replayOf({{60, "right"}, {60, "right jump"}, {60}})), 0U);
        QCOMPARE(state.triggered.size(), 16U);
    }

    void whileFiveHundredPickupsFillSixteenCountersAndAreSavedAndRestored() {
        Level level = sceneOf(
            {ground(), {"flag", Rect{1500, -40, 10, 40}, Checkpoint{}}, {"spikes", Rect{3100, -10, 10, 10}, Hazard{}}});
        for (int i = 0; i < 500; ++i)
            level.objects.push_back(pickupAt("coin" + std::to_string(i), 6.0 * i, "kind" + std::to_string(i % 16)));
        const sim::World world(level);
        sim::State state = sim::start(world);
        QCOMPARE(allocationsInPlaying(world, state, replayOf({{920, "right"}})), 0U);
        QCOMPARE(state.gone.ids.size(), 500U);
        QCOMPARE(state.counters.entries.size(), 16U);
        QCOMPARE(allocationsInPlaying(world, state, replayOf({{940, "right"}, {60}})), 0U);
        QCOMPARE(state.deaths, 1);
        QCOMPARE(state.gone.saved, 249U);
        QCOMPARE(state.gone.ids.size(), 251U);  // two more lie at the checkpoint
    }

    void inRandomLevelsWithoutProps() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const sim::World world(randomLevel(seed, 16, false));
            const Replay replay = randomReplay(seed, 400, world.settings().tickRate);
            sim::State state = sim::start(world);
            allocationsInPlaying(world, state, replay);  // the world makes some of its lists on first use
            state = sim::start(world);
            const std::size_t count = allocationsInPlaying(world, state, replay);
            QVERIFY2(count == 0, qPrintable(QString("level %1 allocates %2 times").arg(seed).arg(count)));
        }
    }
};

LEDGE_SUITE(NoAllocationTest)
#include "no_allocation_test.moc"
