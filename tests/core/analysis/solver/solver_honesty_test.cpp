#include <QDir>
#include <QTest>
#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include "analysis/solver/proofs/key_proof.h"
#include "analysis/solver/proofs/local_proof.h"
#include "analysis/solver/proofs/prop_range.h"
#include "analysis/solver/solve.h"
#include "analysis/solver/world_parts.h"
#include "core/analysis/solver/won_levels.h"
#include "core/sim/trials.h"
#include "level/level_file.h"
#include "sim/step.h"
#include "support/dice.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A level of version 1 about which a proof was once wrong.
struct Regression {
    const char* name = "";
    std::uint32_t seed = 0;
    std::int64_t checksum = 0;
};

constexpr std::array<Regression, 5> regressions{{
    {"a lap of a few ticks", 9911, 6049},
    {"wedged by a steep one-way top", 10101, 11182},
    {"a prop that straddles a side of the level", 110711, 11835},
    {"a hero that is slow to get going", 117612, 1477},
    {"a prop squeezed out by a press", 314911, 4300},
}};

/// Of where its objects are. The goal is left out, as it depends on play.
std::int64_t checksumOf(const Level& level) {
    double sum = 0;
    for (const Object& object : level.objects) sum += object.can().finishes ? 0 : boundsOf(object).right();
    return std::llround(sum);
}

QString placeText(const char* what, Vec2 point) { return QString("%1 at %2, %3").arg(what).arg(point.x).arg(point.y); }

/// The first claim of a proof that play has shown to be false.
QString faultOfProofs(const WonLevel& won, std::int64_t ticksOfLocalProof) {
    using namespace solver;
    const sim::World world = withTerrainsApart(sim::World(won.level)).value();
    const sim::State start = sim::start(world);
    const std::vector<Takeoff> props = propRangeOf(world, start, Pushing::anywhere);
    for (const Vec2 centre : won.propCentres)
        if (std::none_of(props.begin(), props.end(), [&](const Takeoff& near) { return contains(near.feet, centre); }))
            return placeText("a prop is out of its range", centre);

    const FeetGrid grid = heroGridOf(world, start);
    const Vec2 spawn = start.hero.feet;
    const GoalDistance goalDistance(world, grid, spawn);
    if (goalDistance.isSealed()) return "the goal is sealed off";
    const std::optional<JumpGraph> graph = jumpGraphOf(world, start, grid, propRangeOf(world, start, Pushing::never));
    if (!graph) return {};
    for (const Vec2 feet : won.feet)
        if (!graph->flights.anyFillTouches(grown(rectAround(feet, {}), 0.01)))
            return placeText("the hero is off the jump graph", feet);
    if (!graph->hasGoal()) return "the jump graph has no goal";
    if (lacksKeys(world, start, [] { return true; })) return "the keys are too few";

    // With no search to tell it where the hero gets, it has to be right about every flight.
    const Coverage coverage(goalDistance, spawn);
    LocalProof proof(world, start, *graph, goalDistance, coverage, 100'000'000);
    for (std::int64_t ticks = 0; proof.isUnderWay() && ticks < ticksOfLocalProof;) ticks += proof.advance(500);
    return proof.holds() ? "the local proof holds" : "";
}

/// The limit lets a small level be searched through, and then looked at more closely.
Outcome outcomeFrom(const sim::World& world, const sim::State& start) {
    const auto goOn = [](const SolveProgress& progress) { return progress.share < 1 && progress.ticksTried < 800'000; };
    return solve(world, start, goOn).outcome;
}

/// What is left of a way beats the level from any state along it.
sim::State partWayThrough(const sim::World& world, const Replay& way, std::uint32_t seed) {
    sim::State state = sim::start(world);
    for (int left = Dice(seed).below(static_cast<int>(way.ticks())); left > 0; --left)
        sim::step(world, state, way.at(state.tick));
    return state;
}

/// Returns the name of the level's file.
QString save(const WonLevel& won, std::uint32_t seed) {
    const QString stem = QDir::temp().filePath(QString("ledge-won-%1-%2").arg(won.level.settings.version).arg(seed));
    std::ofstream(stem.toStdString() + ".json") << formatLevel(won.level);
    std::ofstream(stem.toStdString() + ".replay.json") << formatReplay(won.way);
    return stem + ".json";
}

}  // namespace

class SolverHonestyTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t levelsInRow = 25;
    static constexpr std::uint32_t seedsInRow = 100;  // some give no level

    // By version.
    std::map<int, int> tried_;
    std::map<int, int> solved_;

private slots:
    void theSeedsOfRegressionsStillDrawTheirLevels() {
#ifdef __clang__
        QSKIP("Clang works out the arguments of a call in another order, and so draws other levels.");
#endif
        for (const Regression& row : regressions)
            QCOMPARE(checksumOf(wonLevel(row.seed, 1).value().level), row.checksum);
    }

    void nothingRulesOutWhatRandomPlayHasDone_data() {
        QTest::addColumn<std::uint32_t>("seed");
        QTest::addColumn<std::uint32_t>("levels");
        QTest::addColumn<int>("version");
        for (const Regression& row : regressions) QTest::newRow(row.name) << row.seed << 1U << 1;
        const std::uint32_t levels = settingOf("LEDGE_PROPERTY_LEVELS", 100);
        for (std::uint32_t row = 0; row * levelsInRow < levels; ++row) {
            const std::uint32_t seed = settingOf("LEDGE_PROPERTY_SEED", 1) + row * seedsInRow;
            for (const int version : {1, 2})
                QTest::addRow("version %d from seed %u", version, seed) << seed << levelsInRow << version;
        }
    }

    void nothingRulesOutWhatRandomPlayHasDone() {
        QFETCH(std::uint32_t, seed);
        QFETCH(std::uint32_t, levels);
        QFETCH(int, version);
        QStringList faults;
        for (std::uint32_t left = levels; left > 0; ++seed) {
            const std::optional<WonLevel> won = wonLevel(seed, version);
            if (!won || !confirmSolution(sim::World(won->level), won->way, [] { return false; })) continue;
            --left;
            ++tried_[version];
            const sim::World world(won->level);
            const Outcome outcome = outcomeFrom(world, sim::start(world));
            solved_[version] += outcome == Outcome::solved;
            QString fault = outcome == Outcome::unreachable ? "solve says unreachable" : faultOfProofs(*won, 200'000);
            const sim::State later = partWayThrough(world, won->way, seed);
            if (fault.isEmpty() && seed % 3 == 0 && outcomeFrom(world, later) == Outcome::unreachable)
                fault = QString("solve says unreachable from tick %1").arg(later.tick);
            if (!fault.isEmpty()) faults << save(*won, seed) + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noQuickProofRulesOutWhatRandomPlayHasDone_data() {
        QTest::addColumn<std::uint32_t>("first");
        const std::uint32_t seeds = 4 * settingOf("LEDGE_PROPERTY_LEVELS", 100);
        for (std::uint32_t row = 0; row * seedsInRow < seeds; ++row) {
            const std::uint32_t seed = settingOf("LEDGE_PROPERTY_SEED", 1) + row * seedsInRow;
            QTest::addRow("from seed %u", seed) << seed;
        }
    }

    /// With no search, many more combinations of pieces can be tried.
    void noQuickProofRulesOutWhatRandomPlayHasDone() {
        QFETCH(std::uint32_t, first);
        QStringList faults;
        for (std::uint32_t seed = first; seed < first + seedsInRow; ++seed) {
            const std::optional<WonLevel> won = wonLevel(seed, 2);
            if (!won || !confirmSolution(sim::World(won->level), won->way, [] { return false; })) continue;
            if (const QString fault = faultOfProofs(*won, 2000); !fault.isEmpty())
                faults << save(*won, seed) + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void mostOfThoseAreSolved() {
        for (const auto& [version, tried] : tried_) {
            qInfo("Solved %d of %d in version %d.", solved_[version], tried, version);
            // A goal of version 2 may ask for every counter that random play happened to set.
            QVERIFY(solved_[version] > tried * (version == 1 ? 9 : 7) / 10);
        }
    }
};

LEDGE_SUITE(SolverHonestyTest)
#include "solver_honesty_test.moc"
