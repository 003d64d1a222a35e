#include <QTest>

#include "fields/json.h"
#include "sim/game_trace.h"
#include "sim/intervene.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/near.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class LinkedLevelsTest : public QObject {
    Q_OBJECT

    struct Play {
        sim::Game game;
        sim::GameState now = sim::start(game);

        void hold(std::int64_t ticks, std::string_view buttons = {}) {
            for (; ticks > 0; --ticks) sim::step(game, now, buttonsOf(buttons));
        }
        /// Runs until it has arrived in a level, or for ten seconds.
        void runOut(std::string_view buttons = "right") {
            do hold(1, buttons);
            while (now.state.tick != 0 && now.state.tick < 600);
        }
        void dieAndRespawn() {
            sim::kill(sim::worldOf(game, now), now.state);
            while (now.state.hero.isDead()) hold(1);
        }
        std::int64_t counter(std::string_view name) const { return now.state.counters[sim::counterIdOf(name)].value; }
        bool isGone(std::string_view id) const { return now.state.gone.contains(sim::bodyIdOf(id)); }
        Value line() const { return parseJson(sim::traceLine(game, now, {}), "line"); }
    };

    static Object lockAt(std::string id, double x, const char* counter) {
        return with(solid(std::move(id), Rect{x, -100, 10, 100}), &Solid::lock, counter);
    }
    static Object doorBack() { return {"door", Rect{-560, -64, 120, 64}, Goal{"a.json"}}; }

private slots:
    void onlyTheLastGoalFinishesAndTheTickCountsOn() {
        Play play{gameOfRooms({room(), room()})};
        play.hold(ticksToExit, "right");
        QCOMPARE(play.line().find("level")->text(), "a.json");
        QVERIFY(!play.line().find("finished")->flag() && play.line().find("events")->items().empty());
        play.hold(1, "right");
        QCOMPARE(play.line().find("level")->text(), "b.json");
        QCOMPARE(play.now.state.tick, 0);
        QCOMPARE(play.now.state.hero.feet, Vec2());
        play.hold(ticksToExit, "right");
        QCOMPARE(play.line().find("tick")->number(), 121);
        QVERIFY(play.line().find("finished")->flag() && play.line().find("events")->items().size() == 1);
        play.hold(5, "right");
        QVERIFY(sim::isFinished(play.game, play.now));
    }

    void timeIsCountedAtEachLevelsOwnRate() {
        Level slow = room();
        slow.settings.tickRate = 30;
        Play play{gameOfRooms({room(), slow})};
        play.runOut();
        play.hold(15);
        QCOMPARE(sim::secondsOf(play.game, play.now), 61.0 / 60 + 0.5);
    }

    void aLoneLevelHasItsOwnLinesAndEveryGoalFinishes() {
        const sim::World world(room({pickupAt("coin", 50)}, {"elsewhere.json", "porch"}));
        Play play{sim::Game(world, "a.json")};
        for (sim::State state = sim::start(world); state.tick < 70; sim::step(world, state, {.right = true})) {
            QCOMPARE(sim::traceLine(play.game, play.now, {}), sim::traceLine(world, state, {}));
            play.hold(1, "right");
        }
        QVERIFY(sim::isFinished(play.game, play.now));
    }

    void theDoorOfArrivalActsOnlyOnceItHasBeenLeft() {
        Play play{gameOfRooms({room({}, {"c.json", "door"}), room(), room({doorBack()})})};
        play.runOut();
        play.hold(30);
        play.dieAndRespawn();
        play.hold(30);
        QCOMPARE(play.now.visit.level, 2U);
        QCOMPARE(play.now.state.hero.feet, (Vec2{-500, 0}));
        play.hold(40, "right");
        play.runOut("left");
        QCOMPARE(play.now.visit.level, 0U);
        QCOMPARE(play.now.state.deaths, 1);
    }

    void aButtonHeldThroughAGoalIsNoFreshPress() {
        Play play{gameOfRooms({room(), room()})};
        play.hold(ticksToExit, "right");
        play.hold(5, "jump");
        QVERIFY(play.now.state.hero.isStanding());
    }

    void aRespawnGoesBackToTheCountersOfArrivalUntilACheckpoint() {
        const Object flag{"flag", Rect{120, -64, 10, 64}, Checkpoint{}};
        Play play{gameOfRooms(
            {room({pickupAt("gold", 50, "coin", 3), pickupAt("key", 90, "key")}), room({pickupAt("gold", 50), flag})},
            {"coin"})};
        play.runOut();
        QCOMPARE(play.counter("key"), 0);
        play.hold(20, "right");
        QCOMPARE(play.counter("coin"), 4);
        play.dieAndRespawn();
        QCOMPARE(play.counter("coin"), 3);
        play.hold(40, "right");
        play.dieAndRespawn();
        QCOMPARE(play.counter("coin"), 4);
        QCOMPARE(play.now.state.hero.feet, (Vec2{125, 0}));
    }

    void aKeptCounterIsReadAndTracedInALevelThatNeverWritesIt() {
        const Object plinth = onlyWhen("coin", true, solid("plinth", Rect{-20, -10, 40, 10}));
        Play play{gameOfRooms({room({pickupAt("gold", 50)}), room({plinth})}, {"coin"})};
        play.runOut();
        QCOMPARE(play.now.state.hero.on, sim::bodyIdOf("plinth"));
        QCOMPARE(play.line().find("counters")->find("coin")->number(), 1);
    }

    void aKeptTimerRunsOutInTheNextLevel() {
        const Object dial{"dial", Rect{150, -64, 10, 64}, Switch{.counter = "run", .mode = SwitchMode::timer}};
        Play play{gameOfRooms({room({dial}), room()}, {"run"})};
        play.runOut();
        play.hold(150);
        QCOMPARE(play.counter("run"), 1);
        play.hold(30);
        QCOMPARE(play.counter("run"), 0);
    }

    void keptPickupsAndTheLocksThatTheyOpenedStayGone() {
        const Level first = room({pickupAt("key", 20, "key"), lockAt("gate", 60, "key"), pickupAt("gem", 90, "gem"),
                                  lockAt("hatch", 130, "gem"), pickupAt("missed", -90, "key")});
        Play play{gameOfRooms({first, room({pickupAt("key", -90, "key")}, {"a.json"})}, {"key"})};
        play.runOut();
        QVERIFY(play.now.visit.level == 1 && !play.isGone("key"));
        for (int lap = 0; lap < 2; ++lap) {
            play.runOut();
            play.dieAndRespawn();
            QCOMPARE(play.now.visit.level, 0U);
            QVERIFY(play.isGone("key") && play.isGone("gate"));
            QVERIFY(!play.isGone("gem") && !play.isGone("hatch") && !play.isGone("missed"));
            play.runOut();
        }
    }

    void aLockThatWasBrokenAndNotOpenedComesBack() {
        Level level = room({with(lockAt("gate", 30, "key"), &Solid::breaks, Breaks::dash)}, {"a.json"});
        level.settings.hero.dashDistance = 100;
        Play play{gameOfRooms({level}, {"key"})};
        play.hold(10, "right dash");
        QVERIFY(play.isGone("gate"));
        play.runOut();
        QVERIFY(play.now.state.tick == 0 && !play.isGone("gate"));
    }

    void theHashCoversLinksAndWhatIsKeptButNoPath() {
        const auto hashOf = [](const sim::Game& game) { return sim::hashOf(game, sim::start(game)); };
        const std::uint64_t plain = hashOf(gameOfRooms({room(), room()}));
        QCOMPARE(hashOf(gameOfRooms({room({}, {"./b.json"}), room()})), plain);
        QVERIFY(hashOf(gameOfRooms({room({}, {"a.json"}), room()})) != plain);
        QVERIFY(hashOf(gameOfRooms({room({}, {.arrive = "exit"}), room()})) != plain);
        QVERIFY(hashOf(gameOfRooms({room(), room()}, {"coin"})) != plain);
    }

    void aBrokenLinkIsRefused() {
        QVERIFY(errorOf([] { gameOfRooms({room({}, {"c.json"}), room()}); }).contains("c.json"));
        QVERIFY(errorOf([] { gameOfRooms({room({}, {.arrive = "porch"}), room()}); }).contains("porch"));
    }
};

LEDGE_SUITE(LinkedLevelsTest)
#include "linked_levels_test.moc"
