#include <QTest>
#include <algorithm>

#include "analysis/routes/natural_way.h"
#include "analysis/solver/solve.h"
#include "sim/step.h"
#include "support/course.h"
#include "support/mirror.h"
#include "support/puzzles.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Verdict naturalVerdictOn(const Level& level, const SolveOptions& options = {}) {
    return solve(
        sim::World(level), [](const SolveProgress&) { return true; }, options);
}

/// How often left follows right, or right left, with or without a pause.
int turnsIn(const Replay& way) {
    int turns = 0;
    std::optional<bool> wentRight;
    for (const auto& [until, buttons] : way.holds()) {
        if (buttons.left == buttons.right) continue;
        turns += wentRight && *wentRight != buttons.right;
        wentRight = buttons.right;
    }
    return turns;
}

Level withStone(Level level, const Rect& stone) {
    level.objects.push_back(oneWaySolid("stone", stone));
    return level;
}

}  // namespace

class NaturalWayTest : public QObject {
    Q_OBJECT

private slots:
    void makesOnlyTheJumpsThatAreNeeded_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("jumps");
        QTest::newRow("a lift") << Course().lift(true).level() << 0;
        QTest::newRow("a wheel") << Course().wheel(7).level() << 0;
        QTest::newRow("gondolas") << Course().gondolas().level() << 0;
        QTest::newRow("a plate and a gate") << Course().plateAndGate(150).level() << 0;
        QTest::newRow("gaps and a wall") << Course().gap(100).wall(70).gap(60).level() << 3;
        QTest::newRow("the same, mirrored") << mirrorImage(Course().gap(100).wall(70).gap(60).level()) << 3;
        QTest::newRow("the same, at 144 ticks/s") << Course().gap(100).wall(70).gap(60).level(144) << 3;
    }

    void makesOnlyTheJumpsThatAreNeeded() {
        QFETCH(Level, level);
        QFETCH(int, jumps);
        const Verdict verdict = naturalVerdictOn(level);
        QCOMPARE(verdict.outcome, Outcome::solved);
        QCOMPARE(std::ssize(verdict.jumps), jumps);
        QCOMPARE(turnsIn(verdict.replay), 0);
    }

    void mostWaysThroughThePuzzlesGetPlainerAndEasier() {
        int ways = 0;
        int turns = 0;  // saved
        int easier = 0;
        int harder = 0;
        for (const std::vector<Puzzle>& set : {puzzles(), puzzlesOfVersion2(), puzzlesOfPieces()}) {
            for (const Puzzle& puzzle : set) {
                if (!puzzle.beatable || puzzle.level.objects.size() > 12) continue;
                const Verdict first = naturalVerdictOn(puzzle.level, {.natural = false});
                const Verdict natural = naturalVerdictOn(puzzle.level);
                const auto windowOf = [](const Verdict& verdict) {
                    return verdict.jumps.empty() ? 100 : tightestOf(verdict.jumps).value().window();
                };
                ++ways;
                turns += turnsIn(first.replay) - turnsIn(natural.replay);
                easier += windowOf(natural) > windowOf(first) + 2;
                harder += windowOf(natural) < std::min(windowOf(first) - 2, 18);
            }
        }
        qInfo("Of %d ways, %d got easier and %d harder, with %d turns fewer.", ways, easier, harder, turns);
        QVERIFY(easier > ways / 3 && harder < ways / 10 && turns > ways);
    }

    void jumpsInTheMiddleOfTheWindow() {
        for (const double width : {110, 130, 150}) {
            const JumpSlack jump = naturalVerdictOn(Course().gap(width).level()).jumps.at(0);
            QVERIFY2(std::abs(jump.early - jump.late) <= 1,
                     qPrintable(QString("%1, %2").arg(jump.early).arg(jump.late)));
        }
    }

    void waitsUntilAFerryIsNear() {
        const Level level = Course().ferry(480, 8).level();
        const Verdict first = naturalVerdictOn(level, {.natural = false});
        const Verdict natural = naturalVerdictOn(level);
        QCOMPARE_LT(tightestOf(first.jumps).value().window(), 15);
        QCOMPARE_GE(tightestOf(natural.jumps).value().window(), 18);
        QCOMPARE_LE(natural.replay.holds().size(), 10U);
    }

    void takesASteppingStoneThatTheFirstWaySkips() {
        const sim::World world(withStone(Course().gap(160).level(), {245, 0, 50, 8}));
        const Replay leap = replayOf({{57, "right"}, {150, "right jump"}});
        const auto goOn = [](auto...) { return true; };
        QCOMPARE_LT(tightestOf(confirmSolution(world, leap, goOn).value().jumps).value().window(), 6);

        const Replay way = routes::naturalWay(world, sim::start(world), leap, {}, goOn).value();
        QCOMPARE_GE(tightestOf(confirmSolution(world, way, goOn).value().jumps).value().window(), 15);
    }

    void dropsTheFidgetingOfAWay() {
        const sim::World world(Course().gap(100).level());
        const Replay restless = replayOf({{10, "right"},
                                          {50, "jump"},
                                          {10, "left"},
                                          {20},
                                          {5, "right jump"},
                                          {40},
                                          {48, "right"},
                                          {200, "right jump"}});
        const auto goOn = [](auto...) { return true; };
        QCOMPARE(confirmSolution(world, restless, goOn).value().jumps.size(), 3U);

        const Replay way = routes::naturalWay(world, sim::start(world), restless, {}, goOn).value();
        QCOMPARE(confirmSolution(world, way, goOn).value().jumps.size(), 1U);
        QCOMPARE(turnsIn(way), 0);
    }

    void waitsOnlyWhereNothingComesDown() {
        const sim::World world(Course().presses(1).ferry(400, 9).level());
        const Replay way = naturalVerdictOn(Course().presses(1).ferry(400, 9).level()).replay;
        int waits = 0;
        sim::State state = sim::start(world);
        for (const auto& [until, buttons] : way.holds()) {
            const bool isWait = buttons == Buttons{} && until - state.tick > 30;
            while (state.tick < until) sim::step(world, state, buttons);
            if (!isWait) continue;
            ++waits;
            sim::State idle = state;
            for (int tick = 0; tick < 600; ++tick) sim::step(world, idle, {});
            QCOMPARE(idle.deaths, 0);
        }
        QVERIFY(waits > 0);
    }

    void stopsAtADoorBeforeItPressesUp() {
        const Replay way = naturalVerdictOn(Course().portalOver(700, 720, true).level()).replay;
        const auto up = std::ranges::find_if(way.holds(), [](const Replay::Hold& hold) { return hold.buttons.up; });
        QVERIFY(up != way.holds().end() && up != way.holds().begin());
        QCOMPARE(std::prev(up)->buttons, Buttons{});
    }

    void measuresAsWideAWindowAsIsWanted() {
        const Level level = Course().wall(40).level();
        QCOMPARE(naturalVerdictOn(level).jumps.at(0).late, 15);
        QCOMPARE_GE(naturalVerdictOn(level, {.window = 0.8}).jumps.at(0).window(), 48);
    }

    void theFirstWayStandsIfThereIsNoTimeForBetter() {
        const sim::World world(Course().ferry(480, 8).level());
        const Verdict hurried = solve(world, [](const SolveProgress& progress) { return progress.share < 1; });
        QCOMPARE(hurried.outcome, Outcome::solved);
        QCOMPARE(hurried.replay, naturalVerdictOn(Course().ferry(480, 8).level(), {.natural = false}).replay);
    }
};

LEDGE_SUITE(NaturalWayTest)
#include "natural_way_test.moc"
