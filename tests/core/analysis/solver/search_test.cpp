#include <QTest>

#include "analysis/packed_state.h"
#include "analysis/solver/key.h"
#include "analysis/solver/solve.h"
#include "analysis/timing/footing.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/state_members.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/course.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

struct Purse {
    int listed = 0;
    double forgotten = 0;
};

}  // namespace

template <>
inline constexpr auto ledge::sim::membersOf<Purse> = std::tuple(&Purse::listed, &Purse::forgotten);

namespace {

sim::State playedOn(const sim::World& world, sim::State state, const Replay& replay) {
    for (std::int64_t tick = 0; tick < replay.ticks(); ++tick) sim::step(world, state, replay.at(tick));
    return state;
}

sim::State playedFromSpawn(const sim::World& world, const std::vector<Held>& inputs) {
    return playedOn(world, sim::start(world), replayOf(inputs));
}

Verdict verdictFrom(const sim::World& world, const sim::State& state) {
    return solve(world, state, [](const SolveProgress& progress) { return progress.ticksTried < 3'000'000; });
}

bool isSolvedFrom(const sim::World& world, const sim::State& state) {
    const Verdict verdict = verdictFrom(world, state);
    const sim::State end = playedOn(world, state, verdict.replay);
    return verdict.outcome == Outcome::solved && end.finished && end.deaths == state.deaths;
}

}  // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void solvesFromTheMiddleOfAJump() {
        const sim::World world(Course().gap(130).wall(60).level());
        const sim::State state = playedFromSpawn(world, {{52, "right"}, {8, "right jump"}});
        QVERIFY(!state.hero.isStanding() && state.hero.fall < 0);
        QVERIFY(isSolvedFrom(world, state));
        QVERIFY(verdictFrom(world, state).jumps.at(0).tick > state.tick);
    }

    void aFallThatIsTooFarGoneIsUnreachable() {
        const sim::World world(Course().gap(130).level());
        const sim::State state = playedFromSpawn(world, {{70, "right"}});
        QVERIFY(!state.hero.isStanding() && !state.hero.isDead());
        QCOMPARE(verdictFrom(world, state).outcome, Outcome::unreachable);
    }

    void solvesFromHalfWayUpALadder() {
        const sim::World world(Course().ladderInTheAir(240).level());
        QVERIFY(isSolvedFrom(world, climbingAt(world, sim::start(world), {436, -100}).value()));
    }

    void aThrowGetsWhereNoJumpDoes() {
        const sim::World world(Course().wall(250).level());
        sim::State state = sim::start(world);
        QCOMPARE(verdictFrom(world, state).outcome, Outcome::unreachable);
        sim::launch(state, {0, -1100});
        QVERIFY(isSolvedFrom(world, state));
    }

    void solvesFromTheMiddleOfARide_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("ridden");
        QTest::newRow("a ferry") << Course().ferry(560, 9).level() << "part-0";
        QTest::newRow("the child of a triggered platform") << Course().cableCar(500).level() << "part-1";
    }

    void solvesFromTheMiddleOfARide() {
        QFETCH(Level, level);
        QFETCH(QString, ridden);
        const sim::World world(level);
        sim::State state = sim::start(world);
        const sim::Body& deck = *world.find(ridden.toStdString());
        sim::teleport(world, state, sim::poseOf(world, state, deck).apply(deck.position));
        state = playedOn(world, state, replayOf({{70}}));
        QCOMPARE(state.hero.on, deck.id);
        QVERIFY(isSolvedFrom(world, state));
    }

    void solvesAfterACheckpointAndADeath() {
        // Nothing leads over the gap, so only the checkpoint makes the level beatable.
        Level level = Course().gap(400).lockedDoor(110).level();
        level.objects.push_back({"flag", Rect{680, -40, 20, 40}, Checkpoint{}});
        const sim::World world(level);
        sim::State state = sim::start(world);
        sim::teleport(world, state, {690, 0});
        state = playedOn(world, state, replayOf({{5}}));
        sim::teleport(world, state, {400, 0});
        while (!state.hero.isDead()) sim::step(world, state, {});
        QVERIFY(isSolvedFrom(world, state));
        QVERIFY(isSolvedFrom(world, playedOn(world, state, replayOf({{60}}))));
    }

    void waitsForAOncePathThatARespawnStartedAgain() {
        const Object bridge = platform("bridge", {390, 1800}, steady({0, -300}, 6), {400, 16});
        Level level = Course().gap(400).level();
        level.objects.push_back(bridge);
        const sim::World world(level);
        sim::State state = playedFromSpawn(world, {{3000}});
        sim::kill(world, state);
        QVERIFY(isSolvedFrom(world, state));
    }

    void remembersTheKeyThatItStartsWith() {
        const sim::World world(Course().lockedDoor(190).level());
        sim::State state = sim::start(world);
        sim::teleport(world, state, {12, -170});
        QVERIFY(isSolvedFrom(world, playedOn(world, state, replayOf({{60}}))));
    }

    void packingLosesNothing() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            const Level level = seed % 2 == 0 ? randomLevel(seed, 20) : Course().coins(3).timedBridge(3).level();
            const sim::World world(level);
            const Replay replay = randomReplay(seed, 400, level.settings.tickRate);
            for (sim::State state = sim::start(world); state.tick < replay.ticks();) {
                sim::step(world, state, replay.at(state.tick));
                QCOMPARE(sim::hashOf(world, PackedState(state).unpacked()), sim::hashOf(world, state));
            }
        }
    }

    void aPackedStateIsSmall() {
        const sim::World world(Course().gap(100).level());
        const PackedState packed(playedFromSpawn(world, {{10, "right"}, {5, "right jump"}}));
        QVERIFY(sizeof(packed) + packed.extraBytes() < sizeof(sim::Hero));
    }

    void aMemberThatIsInNoListCountsInAKey() {
        static constexpr std::tuple listed{&Purse::listed};
        const auto keyOf = [](const Purse& purse) { return solver::Key().addAllBut<listed>(purse).value(); };
        QCOMPARE(keyOf({1, 0}), keyOf({2, 0}));
        QCOMPARE_NE(keyOf({1, 0}), keyOf({1, 1}));
    }
};

LEDGE_SUITE(SearchTest)
#include "search_test.moc"
