#include <QTest>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/playtest/playtest.h"
#include "analysis/solver/solve.h"
#include "core/analysis/solver/won_levels.h"
#include "support/course.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Playtest playtestOf(const Level& level, const PlaytestOptions& options) {
    const sim::World world(level);
    const auto goOn = [](const auto& /*progress*/) { return true; };
    return playtest(world, solve(world, goOn).replay, options, goOn);
}

std::int64_t deathsIn(const Playtest& result) {
    return std::transform_reduce(result.deaths.begin(), result.deaths.end(), std::int64_t{0}, std::plus(),
                                 [](const DeathSpot& spot) { return spot.count; });
}

}  // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void oneJumpIsMadeAsOftenAsItsWindowSays_data() {
        QTest::addColumn<double>("width");
        QTest::addColumn<double>("jitter");
        QTest::addColumn<int>("tickRate");
        for (const double width : {110, 140, 160})
            for (const double jitter : {0.025, 0.05, 0.08})
                QTest::addRow("%g px, %g s", width, jitter) << width << jitter << 60;
        QTest::newRow("30 ticks/s") << 140.0 << 0.08 << 30;
        QTest::newRow("144 ticks/s") << 150.0 << 0.05 << 144;
    }

    /// Over 1,000 runs a rate has a standard deviation of at most 1.6 points.
    void oneJumpIsMadeAsOftenAsItsWindowSays() {
        QFETCH(double, width);
        QFETCH(double, jitter);
        QFETCH(int, tickRate);
        const Playtest result = playtestOf(Course().gap(width).level(tickRate), {.jitter = jitter, .runs = 1000});
        QCOMPARE(result.jumps.size(), 1U);
        const double expected = std::erf(result.jumps[0].window / 2 / jitter / std::numbers::sqrt2);
        QVERIFY2(std::abs(result.clearRate() - expected) < 0.05,
                 qPrintable(QString("%1, %2").arg(result.clearRate()).arg(expected)));
        QVERIFY(std::abs(result.jumps[0].chance - expected) < 0.03);
    }

    void errorsDoNotPileUpFromJumpToJump() {
        const PlaytestOptions options{.jitter = 0.06, .runs = 600};
        const double one = playtestOf(Course().gap(125).level(), options).clearRate();
        const double five =
            playtestOf(Course().gap(125).gap(125).gap(125).gap(125).gap(125).level(), options).clearRate();
        QVERIFY(one < 0.99);
        QVERIFY2(std::abs(five - std::pow(one, 5)) < 0.1, qPrintable(QString("%1, %2").arg(one).arg(five)));
    }

    void deathsAreGatheredWhereTheyHappen() {
        const Level level = Course().gap(50).gap(155).gap(50).level();
        const Playtest result = playtestOf(level, {});
        QVERIFY(result.cleared > 0 && result.cleared < result.runs);
        QCOMPARE(deathsIn(result), result.runs - result.cleared);
        const sim::World world(level);
        const DeathSpot& most = result.deaths.front();
        QCOMPARE(most.cause, DeathCause::fell);
        QVERIFY(most.feet.x > world.find("landing-1")->box.right() && most.feet.x < world.find("landing-2")->box.left);
        QVERIFY(result.jumps.at(1).chance < 0.8 && result.jumps.at(0).chance > 0.99 &&
                result.jumps.at(2).chance > 0.99);
    }

    void aMissThatDoesNotKillIsTriedAgain() {
        // The only way back from the pit's floor leads to the near side.
        Level level = Course().gap(150).level();
        const double brink = sim::World(level).find("landing-0")->box.right();
        level.objects.push_back(solid("pit", Rect{brink, 150, 150, 20}));
        level.objects.push_back(oneWaySolid("step", Rect{brink, 85, 20, 8}));
        const Playtest result = playtestOf(level, {.jitter = 0.08, .runs = 40});
        QVERIFY(result.jumps.at(0).chance < 0.8);
        QCOMPARE(result.cleared, 40);
    }

    void aRunEndsInAPitThatHasNoWayOut() {
        Level level = Course().gap(150).level();
        level.objects.push_back(solid("pit", Rect{sim::World(level).find("landing-0")->box.right(), 150, 150, 20}));
        const Playtest result = playtestOf(level, {.jitter = 0.08, .runs = 40});
        QVERIFY(result.cleared > 0 && result.cleared < 40);
        QVERIFY(result.deaths.empty());
    }

    void movingPlatformsAreMetAnewAfterAnError() {
        const Playtest result = playtestOf(Course().ferry(400, 6).wheel(7).lift(true).presses(2).level(), {.runs = 40});
        QVERIFY2(result.clearRate() > 0.85, formatPlaytest(result).c_str());
    }

    void theSeedAloneChoosesTheErrors() {
        const Level level = Course().gap(150).ferry(400, 6).level();
        const std::string first = formatPlaytest(playtestOf(level, {.runs = 41, .seed = 7}));
        QCOMPARE(formatPlaytest(playtestOf(level, {.runs = 41, .seed = 7})), first);
        QCOMPARE_NE(formatPlaytest(playtestOf(level, {.runs = 41, .seed = 7 + (1ULL << 32U)})), first);
    }

    void stoppingGivesTheRunsSoFar() {
        const sim::World world(Course().gap(150).level());
        const Replay way = solve(world, [](const SolveProgress&) { return true; }).replay;
        const Playtest some =
            playtest(world, way, {.runs = 1'000'000'000}, [](const Playtest& soFar) { return soFar.runs < 20; });
        QVERIFY(some.runs >= 20 && some.runs <= 22);
        QCOMPARE(some.cleared + deathsIn(some), some.runs);
        const Playtest none = playtest(world, way, {}, [](const Playtest&) { return false; });
        QCOMPARE(none.runs, 0);
        QVERIFY(!none.medianSeconds);
    }

    /// In that of seed 22, the floor goes from under a hero who has just stopped.
    void everyRunOfARandomLevelComesToAnEnd() {
        for (const std::uint32_t seed : {1, 10, 15, 20, 22, 23}) {
            const std::optional<WonLevel> won = wonLevel(seed, 2);
            if (!won) continue;
            const sim::World world(won->level);
            const Verdict verdict =
                solve(world, [](const SolveProgress& progress) { return progress.ticksTried < 150'000; });
            if (verdict.outcome != Outcome::solved) continue;
            const Playtest result = playtest(world, verdict.replay, {.runs = 4}, [](const Playtest&) { return true; });
            QCOMPARE(result.runs, 4);
            QVERIFY(result.cleared + deathsIn(result) <= 4);
        }
    }

    /// The ways are those of random play, with every kind of piece.
    void withNoJitterAnyWayIsFollowedToItsGoal() {
        int played = 0;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            const std::optional<WonLevel> won = wonLevel(seed, 1 + static_cast<int>(seed % 2));
            if (!won) continue;
            const sim::World world(won->level);
            const std::optional<Verdict> solved = confirmSolution(world, won->way, [] { return false; });
            if (!solved || solved->replay.ticks() > 600) continue;
            ++played;
            const Playtest result =
                playtest(world, solved->replay, {.jitter = 0, .runs = 3}, [](const Playtest&) { return true; });
            QVERIFY2(result.cleared == 3, qPrintable(QString("seed %1").arg(seed)));
            QCOMPARE(result.medianSeconds, world.secondsAt(solved->replay.ticks()));
        }
        QVERIFY(played >= 4);
    }
};

LEDGE_SUITE(PlaytestTest)
#include "playtest_test.moc"
