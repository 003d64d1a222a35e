#include <QTest>
#include <array>

#include "analysis/solver/aimed_jump.h"
#include "analysis/solver/solve.h"
#include "sim/step.h"
#include "support/long_levels.h"
#include "support/mirror.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class TransfersTest : public QObject {
    Q_OBJECT

    static constexpr int platforms = 20;

private slots:
    void aMovingPlatformCostsLittleSearch_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("ticksForEach");
        for (const Puzzle& puzzle : levelsOfMovingPlatforms(platforms)) {
            QTest::newRow(puzzle.name.c_str()) << puzzle.level << 1200;
            QTest::addRow("%s, mirrored", puzzle.name.c_str()) << mirrorImage(puzzle.level) << 1200;
        }
        const HeroSettings other{.runSpeed = 240, .accelTime = 0.2, .jumpEasing = Easing::quadOut, .airJumps = 1};
        for (const Puzzle& puzzle : levelsOfMovingPlatforms(platforms, other, 30))
            QTest::addRow("%s, another hero at 30 ticks/s", puzzle.name.c_str()) << puzzle.level << 3000;
    }

    void aMovingPlatformCostsLittleSearch() {
        QFETCH(Level, level);
        QFETCH(int, ticksForEach);
        const int most = platforms * ticksForEach;
        const auto goOn = [most](const SolveProgress& progress) { return progress.ticksTried < most; };
        QCOMPARE(solve(sim::World(level), goOn, {.natural = false}).outcome, Outcome::solved);
    }

    void theGuessKeepsTheJumpsThatLandAndRulesOutMostOthers_data() {
        QTest::addColumn<HeroSettings>("hero");
        QTest::addColumn<double>("nearest");  // px from the spawn to the middle of the target
        QTest::newRow("a plain jump") << HeroSettings{} << 120.0;
        QTest::newRow("an air jump") << HeroSettings{.airJumps = 1} << 240.0;
        QTest::newRow("a dash") << HeroSettings{.dashDistance = 120} << 260.0;
    }

    void theGuessKeepsTheJumpsThatLandAndRulesOutMostOthers() {
        QFETCH(HeroSettings, hero);
        QFETCH(double, nearest);
        const sim::World world(sceneOf(
            {solid("bank", Rect{-100, 0, 100, 40}), platform("raft", {nearest, -30}, shuttle({400, 60}, 150))}, hero));
        const sim::Body& raft = *world.find("raft");
        const solver::AimedJumps jumps(world);
        std::array<int, 2> landed{};  // by whether it may land
        std::array<int, 2> missed{};
        for (sim::State state = sim::start(world); state.tick < 320; sim::step(world, state, {})) {
            sim::State end = state;
            Replay inputs;
            jumps.play(end, raft, inputs);
            ++(end.hero.on == raft.id ? landed : missed)[jumps.mayLand(state, raft) ? 1 : 0];

            sim::State replayed = state;
            for (std::int64_t tick = 0; tick < inputs.ticks(); ++tick) sim::step(world, replayed, inputs.at(tick));
            QVERIFY(replayed.hero == end.hero);
        }
        QCOMPARE_GT(landed[1], 20);
        QCOMPARE_GT(landed[1], 3 * landed[0]);
        QCOMPARE_GT(missed[0], 3 * missed[1]);
    }
};

LEDGE_SUITE(TransfersTest)
#include "transfers_test.moc"
