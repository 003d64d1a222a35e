#include <QTest>
#include <algorithm>

#include "analysis/solver/guide.h"
#include "analysis/solver/jump_bound.h"
#include "analysis/solver/solve.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "support/dice.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A random level whose one goal is hard to get to, but which random play has reached: it lies `depth` px inside the
/// hero's box at the moment when that was furthest in some direction. None if no run got anywhere.
std::optional<Level> levelWonByChance(std::uint32_t seed, double depth, int runs) {
    Dice dice(seed);
    Level level = randomLevel(seed, 2 + dice.below(10), dice.oneIn(8));
    std::erase_if(level.objects, [](const Object& object) { return typeOf(object) == ObjectType::goal; });
    const sim::World world(level);
    const Vec2 way = dice.pick<Vec2>({{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}});
    const int rate = level.settings.tickRate;

    std::optional<Vec2> furthest;
    for (int run = 0; run < runs; ++run) {
        const Replay replay = randomReplay(dice.seed(), 10 * rate, rate);
        sim::State state = sim::start(world);
        for (; state.tick < replay.ticks() && !state.hero.isDead(); sim::step(world, state, replay.at(state.tick)))
            if (!furthest || dot(state.hero.feet, way) > dot(*furthest, way)) furthest = state.hero.feet;
    }
    if (!furthest) return std::nullopt;
    const Rect hero = sim::heroBox(level.settings.hero, *furthest);
    const Vec2 reach{way.x * std::max(0.0, hero.width / 2 - depth), way.y * std::max(0.0, hero.height / 2 - depth)};
    level.objects.push_back({"goal", Goal{rectAround(hero.centre() + reach, {1, 1})}});
    return level;
}

}  // namespace

class SolverHonestyTest : public QObject {
    Q_OBJECT

private slots:
    void theProofsNeverRuleOutWhatRandomPlayHasDone() {
        for (std::uint32_t seed = 1; seed <= 300; ++seed) {
            const std::optional<Level> level = levelWonByChance(seed, 0, 3);
            if (!level) continue;
            const sim::World world(*level);
            const Vec2 spawn = sim::start(world).hero.feet;
            const solver::FeetGrid grid(world, spawn);
            QVERIFY2(!solver::Guide(world, grid, spawn).isSealed(), qPrintable(QString("seed %1").arg(seed)));
            QVERIFY2(!solver::isBeyondEveryJump(world, grid), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void solveNeverCallsUnreachableWhatRandomPlayHasReached() {
        constexpr std::uint32_t levels = 60;
        std::uint32_t solved = 0;
        for (std::uint32_t seed = 1; seed <= levels; ++seed) {
            const std::optional<Level> level = levelWonByChance(seed, 1, 5);
            if (!level) continue;
            const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < 300'000; };
            const Outcome outcome = solve(sim::World(*level), goOn).outcome;
            QVERIFY2(outcome != Outcome::unreachable, qPrintable(QString("seed %1").arg(seed)));
            solved += outcome == Outcome::solved;
        }
        QVERIFY2(solved > levels * 9 / 10, qPrintable(QString::number(solved)));
    }
};

LEDGE_SUITE(SolverHonestyTest)
#include "solver_honesty_test.moc"
