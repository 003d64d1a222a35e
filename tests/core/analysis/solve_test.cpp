#include <QTest>
#include <algorithm>

#include "analysis/solver/solve.h"
#include "fields/json.h"
#include "sim/step.h"
#include "support/mirror.h"
#include "support/puzzles.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// The limit is on work, not on time, so a slow machine gets the same answer.
Verdict verdictOn(const Level& level, const SolveOptions& options = {}) {
    return solve(
        sim::World(level), [](const SolveProgress& progress) { return progress.ticksTried < 5'000'000; }, options);
}

bool beats(const Level& level, const Replay& replay) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    while (state.tick < replay.ticks()) sim::step(world, state, replay.at(state.tick));
    return state.finished && state.deaths == 0;
}

bool wasReached(const Verdict& verdict, std::string_view id) {
    return std::binary_search(verdict.reached.begin(), verdict.reached.end(), sim::bodyIdOf(id));
}

}  // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachPuzzle_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("beatable");
        for (const Puzzle& puzzle : puzzles()) QTest::newRow(puzzle.name.c_str()) << puzzle.level << puzzle.beatable;
        for (const Puzzle& puzzle : puzzles())
            if (puzzle.beatable)
                QTest::addRow("%s, mirrored", puzzle.name.c_str()) << mirrorImage(puzzle.level) << true;
        for (const int rate : {10, 30, 144})
            QTest::addRow("%d ticks/s", rate) << Course().gap(110).ferry(400, 6).wall(70).level(rate) << true;
        for (const double period : {2.9, 13.7, 60.0})
            QTest::addRow("ferry of %g s", period) << Course().ferry(480, period).level() << true;
        QTest::newRow("ferries that seldom meet") << Course().relay(7, 7.4).level() << true;
        const HeroSettings icy{.accelTime = 1.2, .brakeTime = 1.5, .airControl = 0.2};
        QTest::newRow("hero on ice") << Course(icy).gap(110).gap(110).wall(60).level() << true;
        QTest::newRow("eased jump") << Course({.jumpEasing = Easing::quadOut}).gap(110).wall(90).level() << true;
        QTest::newRow("no coyote time") << Course({.coyoteTime = 0}).gap(146).level() << true;
        QTest::newRow("fast hero") << Course({.runSpeed = 900}).gap(600).level() << true;
        QTest::newRow("slow hero") << Course({.runSpeed = 60}).gap(110).level() << false;
    }

    void answersEachPuzzle() {
        QFETCH(Level, level);
        QFETCH(bool, beatable);
        const Verdict verdict = verdictOn(level);
        QVERIFY2(verdict.outcome == (beatable ? Outcome::solved : Outcome::unreachable),
                 formatVerdict(sim::World(level), verdict).c_str());
        QCOMPARE(beats(level, verdict.replay), beatable);
    }

    void answersAlikeWhateverTheOrderOfObjects() {
        Level level = Course().ferry(400, 6).presses(2).crumblingBridge(3).level();
        const Verdict first = verdictOn(level);
        std::reverse(level.objects.begin(), level.objects.end());
        QCOMPARE(verdictOn(level).replay, first.replay);
    }

    void walksWhereThereIsNoNeedToJump() {
        const Verdict verdict = verdictOn(Course().gap(0).gap(100).gap(0).level());
        QCOMPARE(verdict.jumps.size(), 1U);
    }

    void goesTheLongWayRoundToAGoalOverhead() {
        Level level = Course().ferry(400, 6).wheel(7).lift(true).level();
        level.objects.push_back(oneWaySolid("gallery", Rect{0, -380, 1600, 10}));
        level.objects.push_back({"loft", Goal{{20, -420, 30, 40}}});
        std::erase_if(level.objects, [](const Object& object) { return object.id == "goal"; });
        QVERIFY(beats(level, verdictOn(level).replay));
    }

    void goesBackForAFarSwitch() {
        const Object door = block("door", {200, -400, 20, 400}, shuttle({0, -80}, 200, Start::onSwitch));
        const Level level = sceneOf({ground(),
                                     door,
                                     platform("decoy", {100, -60}, shuttle({-150, 0}, 37)),
                                     {"lever", Switch{{-2500, -20, 20, 20}, {"door"}}},
                                     {"goal", Goal{{300, -40, 20, 40}}}});
        QVERIFY(beats(level, verdictOn(level).replay));
    }

    void namesTheNearestSurfaceAndThoseReached() {
        const Verdict verdict = verdictOn(Course().gap(100).ferry(400, 6).gap(300).gap(100).level());
        QCOMPARE(verdict.outcome, Outcome::unreachable);
        QCOMPARE(verdict.nearest.value().surface, sim::bodyIdOf("landing-2"));
        QVERIFY(wasReached(verdict, "landing-0") && wasReached(verdict, "part-0"));
        QVERIFY(!wasReached(verdict, "landing-3"));
    }

    void surveysSurfacesOffTheWayOnRequest() {
        const Level level = sceneOf({ground(),
                                     solid("step", Rect{-600, -60, 80, 60}),
                                     solid("sky", Rect{0, -400, 80, 9}),
                                     {"goal", Goal{{100, -40, 20, 40}}}});
        QVERIFY(!wasReached(verdictOn(level), "step"));
        const Verdict surveyed = verdictOn(level, {.surveyAll = true});
        QVERIFY(wasReached(surveyed, "step") && !wasReached(surveyed, "sky"));
    }

    void aLevelWithNoGoalIsUnreachable() {
        const Verdict verdict = verdictOn(sceneOf({solid("floor", Rect{-50, 0, 100, 10})}));
        QCOMPARE(verdict.outcome, Outcome::unreachable);
        QVERIFY(!verdict.nearest);
    }

    void aWayThatMayTakeAPropIsNeverUnreachable() {
        Level level = Course().wall(400).level();
        level.objects.push_back({"crate", Prop{{170, -16}}});
        const auto brief = [](const SolveProgress& progress) { return progress.ticksTried < 50'000; };
        QCOMPARE(solve(sim::World(level), brief).outcome, Outcome::unknown);
    }

    void stoppingOrRunningOutOfMemoryIsUnknown() {
        const Level level = Course().gate(0.6).level();
        const Verdict stopped = solve(sim::World(level), [](const SolveProgress&) { return false; });
        QCOMPARE(std::pair(stopped.outcome, stopped.doubt), std::pair(Outcome::unknown, Doubt::stopped));
        const Verdict full = verdictOn(level, {.memory = 200'000});
        QCOMPARE(std::pair(full.outcome, full.doubt), std::pair(Outcome::unknown, Doubt::memory));
    }

    void confirmsOnlyARunThatFinishesAlive() {
        const sim::World world(Course().gap(100).level());
        const auto goOn = [] { return true; };
        const Replay good = replayOf({{46, "right"}, {30, "right jump"}, {500, "right"}});
        QVERIFY(confirmSolution(world, good, goOn).value().replay.ticks() < 200);
        QVERIFY(!confirmSolution(world, replayOf({{46, "right"}, {30, "right jump"}}), goOn));
        QVERIFY(!confirmSolution(world, replayOf({{500, "right"}}), goOn));
    }

    void slackIsHowFarAJumpCanBeMoved() {
        const Level level = Course().gap(140).level();
        const auto jumpingAt = [](int tick) { return replayOf({{tick, "right"}, {25, "right jump"}, {150, "right"}}); };
        const JumpSlack jump =
            confirmSolution(sim::World(level), jumpingAt(54), [] { return true; }).value().jumps.at(0);
        QCOMPARE(jump.tick, 55);
        QVERIFY(beats(level, jumpingAt(54 - jump.early)) && !beats(level, jumpingAt(53 - jump.early)));
        QVERIFY(beats(level, jumpingAt(54 + jump.late)) && !beats(level, jumpingAt(55 + jump.late)));
    }

    void prefersADetourToAJumpWithNoSlack() {
        Level level = Course().gap(152).level();
        level.settings.hero.coyoteTime = 0;
        level.objects.push_back(oneWaySolid("perch", Rect{20, -90, 60, 8}));
        level.objects.push_back(oneWaySolid("bridge", Rect{80, -180, 300, 8}));
        const Verdict verdict = verdictOn(level);
        QVERIFY(beats(level, verdict.replay));
        QVERIFY(tightestOf(verdict.jumps).value().window() >= 6);
    }

    void printsItsVerdictAsJson() {
        const Level beatable = Course().gap(120).level();
        const Value solved = parseJson(formatVerdict(sim::World(beatable), verdictOn(beatable)), "");
        QCOMPARE(solved.find("result")->text(), "solved");
        QCOMPARE(*solved.find("tightest"), solved.find("jumps")->items().at(0));

        const Level unbeatable = Course().gap(300).level();
        const Value failed = parseJson(formatVerdict(sim::World(unbeatable), verdictOn(unbeatable)), "");
        QCOMPARE(failed.find("result")->text(), "unreachable");
        QCOMPARE(failed.find("nearest")->find("object")->text(), "landing-0");
    }
};

LEDGE_SUITE(SolveTest)
#include "solve_test.moc"
