#include <QTest>
#include <algorithm>

#include "analysis/problems/find_problems.h"
#include "analysis/solver/solve.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/replay.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;
namespace fs = std::filesystem;

namespace {

fs::path sampleFile(const std::string& name, const char* ending = ".json") {
    return sourceFolder() / "samples" / name / (name + ending);
}

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(sourceFolder() / "samples"))
        if (const std::string name = entry.path().filename().string(); fs::exists(sampleFile(name)))
            names.push_back(name);
    std::sort(names.begin(), names.end());
    return names;
}

sim::State endOfReplay(const sim::World& world, const std::string& name) {
    const Replay replay = loadReplay(sampleFile(name, ".replay.json"));
    sim::State state = sim::start(world);
    while (state.tick < replay.ticks() && !state.finished) sim::step(world, state, replay.at(state.tick));
    return state;
}

/// Of lines that each end in a sample's name, those that this build must match.
QStringList exactLinesOf(const std::string& hashes) {
    QStringList lines = QString::fromStdString(hashes).split('\n', Qt::SkipEmptyParts);
#ifdef LEDGE_SYSTEM_BOX2D
    lines.removeIf([](const QString& line) {
        const Level level = loadLevel(sampleFile(line.section(' ', 1).toStdString()));
        return std::ranges::any_of(level.objects, [](const Object& object) { return object.can().isLoose; });
    });
#endif
    return lines;
}

}  // namespace

class SamplesTest : public QObject {
    Q_OBJECT

    static void addSamples() {
        QTest::addColumn<std::string>("name");
        for (const std::string& name : sampleNames()) QTest::newRow(name.c_str()) << name;
    }

private slots:
    void isBeatenByItsReplay_data() { addSamples(); }
    void isBeatenByItsReplay() {
        QFETCH(std::string, name);
        const sim::State end = endOfReplay(sim::World(loadLevel(sampleFile(name))), name);
        QVERIFY(end.finished);
        QCOMPARE(end.deaths, 0);
    }

    void isBeatenByTheSolver_data() { addSamples(); }
    void isBeatenByTheSolver() {
        QFETCH(std::string, name);
        const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < 3'000'000; };
        QCOMPARE(solve(sim::World(loadLevel(sampleFile(name))), goOn).outcome, Outcome::solved);
    }

    void isCanonicalAndHasNoProblem_data() { addSamples(); }
    void isCanonicalAndHasNoProblem() {
        QFETCH(std::string, name);
        const std::string text = readTextFile(sampleFile(name));
        const LevelReading reading = inspectLevel(text, sampleFile(name));
        const Problems problems = findProblems(reading, {sampleFile(name).parent_path()});
        QVERIFY2(problems.empty(), problems.empty() ? "" : problems.front().message.c_str());
        QVERIFY(formatLevel(reading.level) == text);
    }

    /// After a change to the rules or to a sample, run this with LEDGE_UPDATE_GOLDEN=1 and commit the file.
    void endsOnTheRecordedHashes() {
        std::string hashes;
        for (const std::string& name : sampleNames()) {
            const sim::World world(loadLevel(sampleFile(name)));
            hashes += sim::hashText(sim::hashOf(world, endOfReplay(world, name))) + " " + name + "\n";
        }
        const fs::path golden = sourceFolder() / "tests/core/samples/golden_hashes.txt";
        if (qEnvironmentVariableIsSet("LEDGE_UPDATE_GOLDEN")) writeFile(golden, hashes);
        QCOMPARE(exactLinesOf(hashes), exactLinesOf(readTextFile(golden)));
    }
};

LEDGE_SUITE(SamplesTest)
#include "samples_test.moc"
