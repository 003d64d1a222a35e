#include <QTest>
#include <algorithm>

#include "analysis/solver/solve.h"
#include "core/analysis/explore/dead_end_checks.h"
#include "core/sim/trials.h"
#include "support/dice.h"
#include "support/pits.h"
#include "support/random_parts.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr std::int64_t ticksToExplore = 250'000;
constexpr std::int64_t ticksToSolve = 30'000;
constexpr int randomRuns = 6;
constexpr double secondsOfRandomRun = 40;

/// Something in or over a pit that may let the hero out, kill it, or keep it there.
Object randomPitPart(Dice& dice, const std::string& id, double depth) {
    const double x = dice.between(200, 296);
    const double y = dice.between(-20, depth - 20);
    const Rect onFloor{x, depth - 20, 20, 20};
    switch (dice.below(11)) {
        case 0:
            return {id, onFloor, Hazard{}};
        case 1:
            return {id, Rect{x, y, 20, dice.between(20, depth - y)}, Checkpoint{}};
        case 2:
            return {id, onFloor, Enemy{.bounce = dice.between(40, 200)}};
        case 3:
            return with(solid(id, onFloor), &Solid::bounce, dice.between(40, 200));
        case 4:
            return {id, Rect{x, y, 20, dice.between(20, depth - y)}, Ladder{}};
        case 5:
            return platform(id, {x, y}, randomMotion(dice, {x, y}), {40, 10});
        case 6:
            return {id, onFloor, Pickup{.counter = "key"}};
        case 7:
            return onlyWhen("key", dice.oneIn(2), oneWaySolid(id, Rect{x, y, 24, 8}));
        case 8:
            return {id, Rect{x, y, 40, 60}, randomRegion(dice)};
        case 9:
            return {id, Rect{x, y, 16, 16}, Pickup{}};
        default:
            return platform(id, {x, depth - 10},
                            with(shuttle({0, y - depth}, 150, Start::onBoard), &Path::repeat, Repeat::once), {40, 10});
    }
}

/// Most are a pit that is about as deep as the hero can jump, or deeper. The rest are crowded rooms with every piece.
Level levelToGetStuckIn(std::uint32_t seed) {
    if (seed % 4 == 0) return randomLevel(seed, 8, false);
    Dice dice(seed);
    const double depth = dice.between(90, 240);
    std::vector<Object> objects{pitFloor(depth)};
    for (int part = dice.below(4); part >= 0; --part)
        objects.push_back(randomPitPart(dice, "part-" + std::to_string(part), depth));
    Level level = banksWith(std::move(objects));
    if (dice.oneIn(3)) level.settings.hero = randomHero(dice);
    return level;
}

/// Whether any of some random runs, which go on through deaths, gets to a state that passes.
bool randomPlayGets(const sim::World& world, const sim::State& start, std::uint32_t seed,
                    FunctionRef<bool(const sim::State&)> passes) {
    const int tickRate = world.settings().tickRate;
    for (int run = 0; run < randomRuns; ++run) {
        const Replay replay =
            randomReplay(seed * randomRuns + run, std::llround(secondsOfRandomRun * tickRate), tickRate);
        sim::State state = start;
        for (std::int64_t tick = 0; tick < replay.ticks() && !state.finished; ++tick) {
            sim::step(world, state, replay.at(tick));
            if (passes(state)) return true;
        }
    }
    return false;
}

QString faultOfDeadEnd(const sim::World& world, const DeadEnd& end, std::uint32_t seed) {
    if (QString fault = faultOfWayIn(world, end); !fault.isEmpty()) return fault;
    const sim::State state = stateAfterWay(world, end.way);
    if (randomPlayGets(world, state, seed, [](const sim::State& later) { return later.finished; }))
        return "random play gets out of a dead end";
    const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < ticksToSolve; };
    return solve(world, state, goOn, {.natural = false}).outcome == Outcome::solved ? "solve gets out of a dead end"
                                                                                    : "";
}

QString faultOfExploration(const sim::World& world, const Exploration& found, std::uint32_t seed) {
    for (const Trap& trap : found.traps) {
        // All the others can be got to from the first.
        if (QString fault = faultOfDeadEnd(world, trap.deadEnds.front(), seed); !fault.isEmpty()) return fault;
        if (QString fault = faultOfWayIn(world, trap.deadEnds.back()); !fault.isEmpty()) return fault;
    }
    const auto getsUnreached = [&](const sim::State& state) {
        return std::ranges::any_of(found.unreached,
                                   [&](sim::BodyId id) { return state.checkpoint == id || state.gone.contains(id); });
    };
    const bool getsOne = !found.unreached.empty() && randomPlayGets(world, sim::start(world), seed, getsUnreached);
    return getsOne ? "random play gets what is unreached" : "";
}

}  // namespace

class ExploreHonestyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingFinishesFromADeadEnd() {
        LEDGE_SKIP_IF_QUICK();
        const auto first = static_cast<std::uint32_t>(settingOf("LEDGE_PROPERTY_SEED", 1));
        const int levels = std::max(8, settingOf("LEDGE_PROPERTY_LEVELS", 100) / 4);
        int withDeadEnds = 0;
        int alsoBeatable = 0;
        QStringList faults;
        for (std::uint32_t seed = first; seed < first + levels; ++seed) {
            const sim::World world(levelToGetStuckIn(seed));
            const Exploration found = exploreFor(world, ticksToExplore);
            if (const QString fault = faultOfExploration(world, found, seed); !fault.isEmpty())
                faults << QString("seed %1: %2").arg(seed).arg(fault);
            if (found.traps.empty()) continue;
            ++withDeadEnds;
            const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < ticksToSolve; };
            if (solve(world, goOn, {.natural = false}).outcome == Outcome::solved) ++alsoBeatable;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        qInfo("%d of %d levels have dead ends, and %d of those can be beaten.", withDeadEnds, levels, alsoBeatable);
        QVERIFY(alsoBeatable >= levels / 8);
    }
};

LEDGE_SUITE(ExploreHonestyTest)
#include "explore_honesty_test.moc"
