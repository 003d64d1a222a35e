#include <QTest>

#include "analysis/problems/find_problems.h"
#include "analysis/solver/solve.h"
#include "analysis/terrain_tops.h"
#include "analysis/timing/footing.h"
#include "analysis/timing/timing_windows.h"
#include "fields/json.h"
#include "sim/step.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Cells of 32 px, whose last row lies under the spawn. The goal is over its right end.
Level courseOfRows(const std::vector<std::string>& rows, std::vector<Object> more = {}) {
    const Object land = terrain("land", {-48, 32 - 32.0 * static_cast<double>(rows.size())}, rows, {32, 32}, {27, 0});
    const Rect bounds = boundsOf(land);
    more.push_back(land);
    more.push_back({"goal", Rect{bounds.right() - 24, -40, 20, 40}, Goal{}});
    Level level = sceneOf(std::move(more));
    level.settings.bounds = {bounds.left, -600, bounds.width, 800};
    return level;
}

Verdict verdictOn(const Level& level) {
    return solve(sim::World(level), [](const SolveProgress& progress) { return progress.ticksTried < 3'000'000; });
}

QString problemsIn(const Level& level) {
    QStringList said;
    for (const Problem& problem : findProblems({level, {}}, {}))
        said << QString::fromStdString(problem.object + ": " + problem.message);
    return said.join('\n');
}

}  // namespace

class TerrainAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void theSolverClimbsItsLaddersAndNamesItOnce() {
        const Level level = courseOfRows({"...H#", "...H#", "...H#", "...H#", "...H#", "...H#", "########"});
        const Verdict verdict = verdictOn(level);
        QCOMPARE(verdict.outcome, Outcome::solved);
        QCOMPARE(toJson(*parseJson(formatVerdict(sim::World(level), verdict), "").find("reached")), R"(["land"])");
    }

    void aWallOrAGapOfCellsIsProvedTooMuch() {
        QCOMPARE(verdictOn(courseOfRows({"....#", "....#", "....#", "....#", "....#", "########"})).outcome,
                 Outcome::unreachable);
        QCOMPARE(verdictOn(courseOfRows({"###............###"})).outcome, Outcome::unreachable);
    }

    void theSolverRidesAMovingTerrain() {
        const Object ferry = moving(terrain("ferry", {60, 0}, {"######", ".####"}), shuttle({260, 0}));
        QCOMPARE(verdictOn(courseOfRows({"###............###"}, {ferry})).outcome, Outcome::solved);
    }

    void problemsSeeItsCellsAndNotItsBounds() {
        const std::vector<std::string> cave{"#######", "......#", "......#", "......#", "#######"};
        QCOMPARE(problemsIn(courseOfRows(cave, {platform("lift", {90, -40}, shuttle({0, -20}), {32, 8})})), "");
        QCOMPARE(problemsIn(courseOfRows(cave, {platform("lift", {90, -40}, shuttle({60, 0}), {32, 8})})),
                 "lift: passes through the terrain \"land\"");
        QCOMPARE(problemsIn(courseOfRows({".#", "###"})), "land: the hero starts inside this terrain");

        const auto liftOfCells = [](Vec2 to) { return moving(terrain("lift", {60, -40}, {"##"}), shuttle(to)); };
        QCOMPARE(problemsIn(courseOfRows(cave, {liftOfCells({0, -20})})), "");
        QCOMPARE(problemsIn(courseOfRows(cave, {liftOfCells({0, -50})})),
                 "lift: crushes a hero that stands still on it");
        QVERIFY(problemsIn(courseOfRows(cave, {liftOfCells({0, 40})})).contains("lift: passes through the terrain"));
    }

    void timingWindowsFromItAreThoseFromTheSameSolid() {
        const Object ferry = platform("ferry", {200, 0}, shuttle({500, 0}, 250), {64, 16});
        const auto windowsFrom = [&](const Object& bank) {
            const sim::World world(sceneOf({bank, ferry}));
            return findTimingWindows(world, *world.find("bank"), *world.find("ferry"), Thoroughness::rough,
                                     [] { return false; })
                .value()
                .windows;
        };
        const std::vector<TimingWindow> windows =
            windowsFrom(terrain("bank", {-64, 0}, {"########", "####"}, {16, 16}, {29, 0}));
        QCOMPARE(windows.size(), 1U);
        QVERIFY(windows == windowsFrom(solid("bank", Rect{-64, 0, 128, 16})));
    }

    void onlyOpenTopsCountAsPlacesToStand() {
        const sim::World world(sceneOf({terrain("land", {0, 0}, {"./#", "####", ".##"})}));
        double width = 0;
        for (const sim::Body* part : surfacesOf(world, *world.find("land"), world.find("land")->box))
            for (const auto& [left, right] : openEdgesOf(world, *part)) width += right.x - left.x;
        QCOMPARE(width, 64);
        QCOMPARE(standingNear(world, sim::start(world), {40, -10}, 20).value().hero.feet, (Vec2{40, 0}));
    }
};

LEDGE_SUITE(TerrainAnalysisTest)
#include "terrain_analysis_test.moc"
