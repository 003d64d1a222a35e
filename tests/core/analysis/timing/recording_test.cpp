#include <QTest>
#include <algorithm>

#include "analysis/timing/idle_run.h"
#include "analysis/timing/recording.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/near.h"
#include "support/playground.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class RecordingTest : public QObject {
    Q_OBJECT

    static Recording recordingOf(const Level& level, const Replay& inputs) {
        Recording run(sim::World(level), {.inputs = inputs});
        run.catchUp([] { return false; });
        return run;
    }

    static std::vector<EventType> typesOfMarks(const Recording& run) {
        std::vector<EventType> types;
        for (const Mark& mark : run.trail().marks()) types.push_back(mark.type);
        return types;
    }

private slots:
    void anyTickHasTheHashOfStraightPlay_data() {
        QTest::addColumn<bool>("withProps");
        QTest::addColumn<int>("tickRate");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<int>("stride");
        QTest::newRow("every tick, with props") << true << 60 << 900 << 1;
        QTest::newRow("10 ticks/s") << false << 10 << 600 << 1;
        QTest::newRow("so long that keyframes thin out twice") << false << 1000 << 140'000 << 487;
    }

    void anyTickHasTheHashOfStraightPlay() {
        QFETCH(bool, withProps);
        QFETCH(int, tickRate);
        QFETCH(int, ticks);
        QFETCH(int, stride);
        const Level level = playground(withProps, tickRate);
        const Replay inputs = restlessPlayer(1, ticks, tickRate);
        const std::vector<std::uint64_t> hashes = hashesOfPlaying(level, inputs);
        const Recording run = recordingOf(level, inputs);
        for (std::int64_t tick = ticks; tick >= 0; tick -= stride)
            QVERIFY2(sim::hashOf(run.world(), run.stateAt(tick)) == hashes[tick], QByteArray::number(qint64{tick}));
    }

    void playingOnAfterARewindIsAsIfItNeverHappened() {
        const Level level = playground(true);
        Recording run = recordingOf(level, restlessPlayer(2, 700));
        run.forgetAfter(333);
        const Replay other = restlessPlayer(3, 300);
        for (std::int64_t tick = 0; tick < other.ticks(); ++tick) run.append(other.at(tick));

        const Recording fresh = recordingOf(level, run.attempt().inputs);
        QCOMPARE(run.lastTick(), 633);
        QVERIFY(run.trail().points() == fresh.trail().points());
        QVERIFY(run.trail().marks() == fresh.trail().marks());
        for (std::int64_t tick = 0; tick <= 633; tick += 7)
            QCOMPARE(sim::hashOf(run.world(), run.stateAt(tick)), sim::hashOf(run.world(), fresh.stateAt(tick)));
    }

    void aCancelledRunCanBeResumed() {
        const Level level = playground(false);
        const Replay inputs = restlessPlayer(4, 2000);
        Recording run(sim::World(level), {.inputs = inputs});
        QVERIFY(!run.catchUp([&run] { return run.latest().tick > 500; }));
        QVERIFY(!run.isCaughtUp() && run.latest().tick < 700);
        QVERIFY(run.catchUp([] { return false; }));
        QCOMPARE(sim::hashOf(run.world(), run.latest()), hashesOfPlaying(level, inputs).back());
    }

    void marksAJumpItsLandingAndADeath() {
        const Recording run = recordingOf(ferryCrossing(), replayOf({{60, "jump"}, {45, "right"}, {90}}));
        QVERIFY(typesOfMarks(run) == std::vector({EventType::jumped, EventType::landed, EventType::died}));
        for (const Mark& mark : run.trail().marks()) QVERIFY(run.stateAt(mark.tick).happened(mark.type));

        const TrailPoint& respawn = run.trail().points().back();
        QVERIFY(respawn.leapt);
        LEDGE_NEAR(respawn.feet, ferryCrossing().settings.spawn, 0);
    }

    void knowsWhenItFinished() {
        const Level level = sceneOf({ground(), {"exit", Rect{100, -64, 32, 64}, Goal{}}});
        const Recording run = recordingOf(level, replayOf({{100, "right"}}));
        const std::int64_t finish = run.finishTick().value_or(0);
        QVERIFY(run.stateAt(finish).finished && !run.stateAt(finish - 1).finished);
        QVERIFY(!recordingOf(level, replayOf({{100, "left"}})).finishTick());
    }

    void theTrailFollowsTimeNotTicks() {
        const Level level = sceneOf({with(ground(), &Solid::bounce, 0.001)}, {}, 1000);
        const Recording run = recordingOf(level, replayOf({{10'000, "right"}}));
        QVERIFY(run.trail().marks().size() > 100);
        QVERIFY(run.trail().marks().size() < 1500 && run.trail().points().size() < 2200);
    }

    void aTakeFromARideStartsOnThePlatformWhereverThatNowIs() {
        Level level = ferryCrossing();
        Moment origin{sim::World(level), {}};
        origin.state = sim::start(origin.world);
        sim::teleport(origin.world, origin.state, {330, 400});
        translate(level.objects[1], {40, -30});
        const Recording run(sim::World(level), {.origin = origin});
        LEDGE_NEAR(run.latest().hero.feet, (Vec2{370, 370}), 1e-6);
    }

    void anIdleRunIsNotSetOffByTheHeroAtTheSpawn_data() {
        QTest::addColumn<Motion>("motion");
        QTest::newRow("on board") << Motion(shuttle({200, 0}, 100, Start::onBoard));
        QTest::newRow("falling") << Motion(Falling{});
        QTest::newRow("vanishing") << Motion(Vanishing{});
        QTest::newRow("elevator") << Motion(elevatorThrough({{}, {0, -200}}));
    }

    void anIdleRunIsNotSetOffByTheHeroAtTheSpawn() {
        QFETCH(Motion, motion);
        const sim::World world(sceneOf({platform("deck", {}, motion)}));
        IdleRun idle(world, sim::start(world));
        for (std::int64_t tick = 0; tick < 200; ++tick) QVERIFY(idle.goTo(tick).triggered.empty());
    }

    void anIdleRunIsNotResetByASpawnThatFalls() {
        const sim::World world(sceneOf({platform("once", {500, 0}, steady({10, 0}, 30))}));
        IdleRun idle(world, sim::start(world));
        const sim::State state = idle.goTo(1200);
        LEDGE_NEAR(sim::poseOf(world, state, *world.find("once")).offset.x, 200, 1e-6);
        QCOMPARE(state.deaths, 0);
        QVERIFY(!state.finished);
        QCOMPARE(idle.goTo(1'000'000'000).tick, 1'000'000'000);
    }

    void anIdleRunCountsATimerDownOverTheTimeThatItSkips() {
        const sim::World world(sceneOf({}));
        const sim::CounterId counter = sim::counterIdOf("open");
        sim::State state = sim::start(world);
        state.counters.setFor(counter, 10'000);
        QCOMPARE(IdleRun(world, state).goTo(9'000).counters[counter].ticksLeft, 1'000);
        QCOMPARE(IdleRun(world, state).goTo(10'001).counters[counter].seen, 0);
    }

    void anIdleRunGoesBackExactly() {
        const sim::World world(playground(true));
        IdleRun idle(world, sim::start(world));
        const std::uint64_t whileFalling = sim::hashOf(world, idle.goTo(40));
        idle.goTo(500);
        QCOMPARE(sim::hashOf(world, idle.goTo(40)), whileFalling);
    }
};

LEDGE_SUITE(RecordingTest)
#include "recording_test.moc"
