#include <QTest>
#include <algorithm>

#include "analysis/solver/proofs/key_proof.h"
#include "analysis/solver/solve.h"
#include "fields/json.h"
#include "sim/step.h"
#include "support/course.h"
#include "support/mirror.h"
#include "support/puzzles.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// The limit is on work, not on time, so a slow machine gets the same answer.
Verdict verdictOn(const Level& level, const SolveOptions& options = {.natural = false}) {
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

Level withObjects(Level level, const std::vector<Object>& objects) {
    level.objects.insert(level.objects.end(), objects.begin(), objects.end());
    return level;
}

/// A short floor with the goal at its right end, behind a hazard that is attached to the platform "winch".
Level behindCurtain(const Object& winch) {
    Level level = sceneOf({solid("floor", Rect{-100, 0, 500, 40}),
                           winch,
                           {"curtain", Rect{200, -600, 16, 600}, Hazard{}, {.parent = "winch"}},
                           {"lever", Rect{-60, -40, 20, 40}, Switch{}},
                           {"goal", Rect{360, -40, 20, 40}, Goal{}}});
    level.settings.bounds = {-100, -300, 500, 400};
    const auto* path = std::get_if<Path>(&winch.placement.motion);
    if (path && path->start == Start::onSwitch) std::get<Switch>(level.objects[3].role).targets = {"winch"};
    return level;
}

/// Lifts its curtain after `seconds`.
Object winch(double seconds, Start start) {
    Path path = shuttle({0, -80}, 300, start);
    path.delay = path.nodes[0].wait = seconds;
    path.nodes[1].wait = 1;
    path.phase = start == Start::always ? 1.6 / seconds : 0;
    return platform("winch", {2500, -2000}, path);
}

/// Ten screens of platforms whose periods never line up.
Course longCourse() {
    Course course;
    for (const double period : {5.3, 6.1, 7.7})
        course.ferry(420, period).crumblingBridge(2).wheel(period + 1.3).presses(1);
    return course;
}

Vec2 topOf(const Level& level, std::string_view id) {
    const Rect box = sim::World(level).find(id)->box;
    return {box.centre().x, box.top};
}

Level withCrateOn(const Level& level, std::string_view landing) {
    return withObjects(level, {{"crate", CentredBox{topOf(level, landing) - Vec2{0, 16}}, Prop{}}});
}

}  // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachPuzzle_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("beatable");
        for (const std::vector<Puzzle>& set : {puzzles(), puzzlesOfVersion2(), puzzlesOfPieces()}) {
            for (const Puzzle& puzzle : set) {
                QTest::newRow(puzzle.name.c_str()) << puzzle.level << puzzle.beatable;
                if (puzzle.beatable)
                    QTest::addRow("%s, mirrored", puzzle.name.c_str()) << mirrorImage(puzzle.level) << true;
            }
        }
        for (Puzzle puzzle : puzzlesOfPieces()) {
            puzzle.level.settings.tickRate = 25;
            if (puzzle.beatable) QTest::addRow("%s, at 25 ticks/s", puzzle.name.c_str()) << puzzle.level << true;
        }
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

    void findsAWayThatTakesPatience_data() {
        QTest::addColumn<Level>("level");
        QTest::newRow("a hazard far from its platform") << behindCurtain(winch(5, Start::always));
        QTest::newRow("shut for half a minute") << behindCurtain(winch(30, Start::always));
        QTest::newRow("opening long after the switch") << behindCurtain(winch(10, Start::onSwitch));
        QTest::newRow("a hazard far from what it turns round")
            << behindCurtain(with(with(platform("winch", {200, -2000}), &Platform::spin, -0.5), &Platform::angle, -3));

        QTest::newRow("a goal high above a platform that drops out of sight") << withObjects(
            sceneOf({}), {solid("floor", Rect{-40, 0, 80, 20}),
                          platform("trap", {90, 0}, Vanishing{.delay = 2, .speed = 2000, .returnAfter = 9}),
                          {"goal", Rect{-40, -9000, 80, 40}, Goal{}, {.parent = "trap"}}});

        Level cliff = sceneOf({solid("floor", Rect{-300, 0, 600, 40}),
                               solid("cliff", Rect{-300, -120, 100, 120}),
                               {"goal", Rect{-290, -200, 20, 40}, Goal{}},
                               with(platform("belt", {500, -900}, {}, {900, 16}), &Platform::belt, -80),
                               {"crate", CentredBox{{900, -916}}, Prop{}}});
        cliff.settings.bounds = {-300, -1000, 1400, 1100};
        QTest::newRow("a crate that has yet to arrive") << cliff;
    }

    void findsAWayThatTakesPatience() {
        LEDGE_SKIP_IF_QUICK();
        QFETCH(Level, level);
        const Verdict verdict = verdictOn(level);
        QVERIFY2(beats(level, verdict.replay), formatVerdict(sim::World(level), verdict).c_str());
    }

    void aWaitTooLongToTryIsNeverUnreachable_data() {
        QTest::addColumn<Level>("level");
        QTest::newRow("shut for ten minutes") << behindCurtain(winch(600, Start::always));
        QTest::newRow("opening ten minutes after the switch") << behindCurtain(winch(600, Start::onSwitch));
        QTest::newRow("ferries that take hours to drift apart") << Course().relay(7, 7.001).level();
    }

    void aWaitTooLongToTryIsNeverUnreachable() {
        LEDGE_SKIP_IF_QUICK();
        QFETCH(Level, level);
        const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < 2'000'000; };
        QCOMPARE_NE(solve(sim::World(level), goOn).outcome, Outcome::unreachable);
    }

    void settlesALongCourseWhereItIsBlocked_data() {
        QTest::addColumn<Level>("level");
        QTest::newRow("a wall 12% too high") << longCourse().wall(112).level();
        QTest::newRow("a wall 5% too high") << longCourse().wall(105).level();
        QTest::newRow("that wall half way") << longCourse().wall(105).ferry(400, 6).wheel(7).gap(100).level();
        QTest::newRow("a gap a little too wide") << longCourse().gap(188).level();
        QTest::newRow("a ferry that stops a little short") << longCourse().ferry(300, 9, 222).level();
        const Level open = longCourse().gap(0).level();
        const Vec2 last = topOf(open, "landing-13");
        QTest::newRow("a wall that stands on the goal's floor")
            << withObjects(open, {solid("wall", Rect{last.x - 40, last.y - 105, 20, 105})});
        QTest::newRow("a wide gap, and a crate that cannot get there")
            << withCrateOn(longCourse().gap(260).level(), "landing-1");
        QTest::newRow("a wall, and a crate that cannot get there")
            << withCrateOn(longCourse().wall(105).level(), "landing-1");
    }

    void settlesALongCourseWhereItIsBlocked() {
        LEDGE_SKIP_IF_QUICK();
        QFETCH(Level, level);
        for (const Level& way : {level, mirrorImage(level)}) {
            const Verdict verdict = verdictOn(way);
            QVERIFY2(verdict.outcome == Outcome::unreachable, formatVerdict(sim::World(way), verdict).c_str());
        }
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
        level.objects.push_back({"loft", Rect{20, -420, 30, 40}, Goal{}});
        std::erase_if(level.objects, [](const Object& object) { return object.id == "goal"; });
        QVERIFY(beats(level, verdictOn(level).replay));
    }

    void goesBackForAFarSwitch() {
        const Object door = block("door", {200, -400, 20, 400}, shuttle({0, -80}, 200, Start::onSwitch));
        const Level level = sceneOf({ground(),
                                     door,
                                     platform("decoy", {100, -60}, shuttle({-150, 0}, 37)),
                                     {"lever", Rect{-2500, -20, 20, 20}, Switch{{"door"}}},
                                     {"goal", Rect{300, -40, 20, 40}, Goal{}}});
        QVERIFY(beats(level, verdictOn(level).replay));
    }

    void fetchesAKeyFromASideRoom() {
        Object door = solid("door", Rect{200, -400, 20, 400});
        door.when = {{{"key", false}}};
        const Level level = sceneOf({ground(),
                                     door,
                                     oneWaySolid("step", Rect{-700, -80, 60, 8}),
                                     solid("loft", Rect{-1200, -160, 480, 20}),
                                     {"key", Rect{-1180, -190, 16, 16}, Pickup{"key"}},
                                     {"goal", Rect{300, -40, 20, 40}, Goal{}}});
        QVERIFY(beats(level, verdictOn(level).replay));
    }

    void catchesAGoalThatMoves() {
        const Level level = sceneOf({ground(), {"goal", Rect{100, -900, 20, 40}, Goal{}, {shuttle({0, 760})}}});
        QVERIFY(beats(level, verdictOn(level).replay));
    }

    void whatNothingDependsOnCostsNoSearch() {
        const Level plain = Course().lockedDoor(190).level();
        Level cluttered = plain;
        cluttered.settings.clocks["unread"] = {.period = 7.3};
        for (int index = 0; index < 30; ++index) {
            const Rect place{6.0 * index, -40.0 - 2 * index, 8, 8};
            const Motion circling = Ellipse{.radii = {20, 20}, .period = 3 + index * 0.37};
            cluttered.objects.push_back({"coin-" + std::to_string(index), place, Pickup{}, {circling}});
        }
        cluttered.objects.push_back(
            {"lamp", Rect{90, -30, 10, 30}, Switch{.counter = "lit", .mode = SwitchMode::toggle}});
        cluttered.objects.push_back(
            {"bonus", Rect{120, -30, 10, 10}, Pickup{}, {}, {{{"lit", true}, {"unread", true}}}});
        const Verdict verdict = verdictOn(cluttered);
        QCOMPARE(verdict.outcome, Outcome::unreachable);
        QCOMPARE(verdict.ticksTried, verdictOn(plain).ticksTried);
    }

    void enemiesBricksAndCoinsThatAreGoneDoNotMultiplyTheSearch() {
        const Level level = Course().patrols(15).bricksOverhead(25).locks(1, 1).patrols(15).bricksOverhead(25).level();
        const Verdict verdict = verdictOn(level);
        QVERIFY(beats(level, verdict.replay));
        QCOMPARE_LT(verdict.ticksTried, 500'000);
    }

    void coinsBeyondThoseAskedForDoNotMultiplyTheSearch() {
        const auto ticksWith = [](int coins) {
            return verdictOn(Course().coins(coins).gap(120).goalWhen({{{"coin", 2}}}).level()).ticksTried;
        };
        QCOMPARE_LT(ticksWith(40), 10 * ticksWith(4));
    }

    void coinsThatAGateCountsAreCollectedInOneSweep() {
        const Level level = Course().coins(40).toll(40).level();
        const Verdict verdict = verdictOn(level);
        QVERIFY(beats(level, verdict.replay));
        QCOMPARE_LT(verdict.ticksTried, 500'000);
    }

    void countingKeysRulesOutOnlyWhatTheyCannotOpen_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("lacks");
        QTest::newRow("a key for each lock") << Course().locks(3, 3).level() << false;
        QTest::newRow("a key too few") << Course().locks(3, 2).level() << true;
        QTest::newRow("a second key behind the first lock") << Course().locks(1, 1).locks(1, 1).level() << false;
        const Object cupboard = with(solid("cupboard", Rect{0, -40, 10, 40}), &Solid::lock, "key");
        QTest::newRow("a lock that is best left shut")
            << withObjects(Course().locks(2, 2).level(), {cupboard}) << false;
        const Object door = with(solid("door", Rect{100, -400, 20, 400}), &Solid::lock, "key");
        QTest::newRow("a key behind its own lock")
            << withObjects(Course().gap(0).level(), {door, pickupAt("key", 200, "key")}) << true;
        QTest::newRow("just enough coins") << Course().coins(5).toll(5).level() << false;
        QTest::newRow("a coin beyond the toll") << Course().coins(4).toll(5).coins(1).level() << true;
        QTest::newRow("boots in reach") << Course().boots(110).level() << false;
        QTest::newRow("boots that take boots") << Course().boots(190).level() << true;
        QTest::newRow("a clock") << Course().gateOnABeat(0.5).level() << false;
        QTest::newRow("a plate that only a crate presses") << Course().crateThatKeepsADoorShut().level() << false;
    }

    void countingKeysRulesOutOnlyWhatTheyCannotOpen() {
        QFETCH(Level, level);
        QFETCH(bool, lacks);
        const sim::World world(level);
        QCOMPARE(solver::lacksKeys(world, sim::start(world), [] { return true; }), lacks);
    }

    void keysThatTheHeroStartsWithAreCounted() {
        const sim::World world(Course().locks(3, 2).level());
        sim::State state = sim::start(world);
        state.counters.add(sim::counterIdOf("key"), 1);
        QVERIFY(!solver::lacksKeys(world, state, [] { return true; }));
    }

    void aCrateOutOfReachThatWillPressAPlateIsNeverRuledOut() {
        const Level level =
            withObjects(Course().crateAndPlate(0, 240, false).level(),
                        {with(platform("belt", {400, -430}, {}, {600, 8}), &Platform::belt, 20),
                         {"crate", CentredBox{{150, -446}}, Prop{}},
                         {"far-plate", Rect{620, -436, 30, 6}, Switch{.counter = "plate", .mode = SwitchMode::hold}}});
        QCOMPARE_NE(verdictOn(level).outcome, Outcome::unreachable);
    }

    void aCounterweightThatIsTooLightIsNeverSolved() {
        const auto brief = [](const SolveProgress& progress) { return progress.ticksTried < 200'000; };
        QCOMPARE_NE(solve(sim::World(Course().counterweightLift(0.2).level()), brief).outcome, Outcome::solved);
    }

    void aPortalIsFollowedIntoASealedRoom() {
        const auto withPortalTo = [](const char* to) {
            return withObjects(Course().ferry(400, 6.1).wheel(7.3).level(),
                               {solid("wall", Rect{1600, -140, 20, 100}),
                                solid("roof", Rect{1600, -160, 110, 20}),
                                {"outside", Rect{1560, -80, 20, 40}, Marker{}},
                                {"inside", Rect{1625, -80, 20, 40}, Marker{}},
                                {"door", Rect{90, -40, 20, 40}, Portal{to, true}}});
        };
        QVERIFY(beats(withPortalTo("inside"), verdictOn(withPortalTo("inside")).replay));
        QCOMPARE(verdictOn(withPortalTo("outside")).outcome, Outcome::unreachable);
    }

    void aJumpForAKeyMustGetTheKey() {
        const Level level = Course().coins(1).goalWhen({{{"coin", true}}}).level();
        const auto jumpingAt = [](int tick) { return replayOf({{tick, "right"}, {25, "right jump"}, {150, "right"}}); };
        const JumpSlack jump =
            confirmSolution(sim::World(level), jumpingAt(40), [] { return true; }).value().jumps.at(0);
        QVERIFY(beats(level, jumpingAt(40 - jump.early)) && !beats(level, jumpingAt(39 - jump.early)));
    }

    void aCrateOnAFloorThatGoesIsNeverRuledOut() {
        Object shelf = solid("shelf", Rect{110, -300, 80, 10});
        shelf.when = {{{"drop", false}}};
        const Level level =
            withObjects(Course().wall(125).level(), {shelf,
                                                     {"crate", CentredBox{{150, -316}}, Prop{}},
                                                     {"lever", Rect{0, -20, 10, 20}, Switch{.counter = "drop"}}});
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
                                     {"goal", Rect{100, -40, 20, 40}, Goal{}}});
        QVERIFY(!wasReached(verdictOn(level), "step"));
        const Verdict surveyed = verdictOn(level, {.findAllSurfaces = true});
        QVERIFY(wasReached(surveyed, "step") && !wasReached(surveyed, "sky"));
    }

    void aLevelWithNoGoalIsUnreachable() {
        const Level level = sceneOf({solid("floor", Rect{-50, 0, 100, 10})});
        const Verdict verdict = verdictOn(level);
        QCOMPARE(parseJson(formatVerdict(sim::World(level), verdict), "").find("reason")->text(), "no-goal");
        QCOMPARE(verdict.outcome, Outcome::unreachable);
        QVERIFY(!verdict.nearest);
    }

    void aWayThatMayTakeAPropIsNeverUnreachable() {
        const auto brief = [](const SolveProgress& progress) { return progress.ticksTried < 500'000; };
        QCOMPARE(solve(sim::World(withCrateOn(Course().wall(125).level(), "landing-0")), brief).outcome,
                 Outcome::solved);
        QCOMPARE(solve(sim::World(withCrateOn(Course().wall(140).level(), "landing-0")), brief).outcome,
                 Outcome::unknown);
    }

    void aPropThatIsTooSmallToHelpLeavesNoDoubt() {
        QCOMPARE(verdictOn(withCrateOn(Course().wall(400).level(), "landing-0")).outcome, Outcome::unreachable);
    }

    void stoppingOrRunningOutOfMemoryIsUnknown() {
        const Level level = Course().gate(0.6).level();
        const Verdict stopped = solve(sim::World(level), [](const SolveProgress&) { return false; });
        QCOMPARE(std::pair(stopped.outcome, stopped.reason), std::pair(Outcome::unknown, Reason::stopped));
        const Verdict full = verdictOn(level, {.memory = 200'000});
        QCOMPARE(std::pair(full.outcome, full.reason), std::pair(Outcome::unknown, Reason::memory));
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
        const Verdict verdict = verdictOn(level, {.natural = true});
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
