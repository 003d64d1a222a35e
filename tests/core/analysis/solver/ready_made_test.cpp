#include <QTest>

#include "analysis/problems/find_problems.h"
#include "analysis/solver/solve.h"
#include "fields/files.h"
#include "level/prefabs/members.h"
#include "level/prefabs/prefab_library.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/suite.h"

// Each ready-made piece has a level in ready_made/, with one instance called "piece". The level's `properties.disabled`
// is the `set` that takes away the piece's working part.
namespace ledge::test {
namespace {

std::filesystem::path trialFileOf(const QString& piece) {
    return sourceFolder() / "tests/core/analysis/solver/ready_made" / (piece.toStdString() + ".json");
}

Level withPieceDisabled(Level level) {
    const Members& set = std::ranges::find(level.settings.properties, "disabled", &Member::key)->value.members();
    std::ranges::find(level.objects, "piece", &Object::id)->instance()->set = set;
    return parseLevel(formatLevel(level), "disabled.json");
}

Verdict verdictOnTrial(const sim::World& world) {
    return solve(world, [](const SolveProgress& progress) { return progress.ticksTried < 5'000'000; });
}

/// What the hero does with the piece, such as "on pad", "in water" or "collected key". It first waits `delay` ticks.
QStringList dealingsWithPiece(const sim::World& world, const Replay& replay, std::int64_t delay = 0) {
    QStringList dealings;
    sim::State state = sim::start(world);
    while (state.tick < delay + replay.ticks() && !state.hero.isDead()) {
        sim::step(world, state, state.tick < delay ? Buttons{} : replay.at(state.tick - delay));
        world.forEachBody([&](const sim::Body& body) {
            if (!body.name.starts_with("piece/")) return;
            const auto note = [&](std::string_view what) {
                dealings.append(QString::fromStdString(std::string(what) + ' ' + body.name.substr(6)));
            };
            if (state.hero.on == body.id) note("on");
            if (state.hero.pushing == body.id) note("pushing");
            if (body.runsWhile && sim::poseOf(world, state, body).offset != Vec2{}) note("opened");
            if (sim::isHeroIn(world, state, body)) note("in");
            for (const sim::Event& event : state.events)
                if (event.object == body.id) note(sim::nameOf(event.type));
        });
    }
    dealings.removeDuplicates();
    return dealings;
}

bool hasDealing(const QStringList& dealings, const QString& start) {
    return std::ranges::any_of(dealings, [&](const QString& dealing) { return dealing.startsWith(start); });
}

Level levelOfPiece(const std::string& source) {
    const LevelSettings settings{.clocks = PrefabLibrary().find(source)->prefab.clocks};
    Level level = parseLevel(formatLevel({settings, {{source.substr(1), Vec2{}, Instance{source}}}}), "piece.json");
    unpackInstances(level.objects);
    return level;
}

}  // namespace

class ReadyMadeTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsBeatenOnlyByUsingThePiece_data() {
        QTest::addColumn<QStringList>("uses");
        QTest::newRow("blocks-on-a-beat") << QStringList{"on block-1", "on block-3"};
        QTest::newRow("cannon") << QStringList{"on saddle"};
        QTest::newRow("ice") << QStringList{"on ice"};  // only there can this hero take off at half speed
        QTest::newRow("key-and-door") << QStringList{"collected key", "unlocked door"};
        QTest::newRow("on-off-blocks") << QStringList{"switched switch", "on blue-"};
        QTest::newRow("pair-of-portals") << QStringList{"teleported orange", "in blue"};
        QTest::newRow("plate-and-gate") << QStringList{"pushing crate", "opened gate"};
        QTest::newRow("power-up") << QStringList{"collected gem", "in effect"};
        QTest::newRow("pulley") << QStringList{"on left", "on right"};
        QTest::newRow("see-saw") << QStringList{"on plank"};
        QTest::newRow("spring") << QStringList{"bounced pad"};
        QTest::newRow("water") << QStringList{"in water"};
        QTest::newRow("wheel-of-gondolas") << QStringList{"on gondola-"};
        QTest::newRow("wind") << QStringList{"in wind"};
        QTest::newRow("zip-mover") << QStringList{"on block"};
    }
    void aLevelIsBeatenOnlyByUsingThePiece() {
        QFETCH(QStringList, uses);
        const Level level = loadLevel(trialFileOf(QTest::currentDataTag()));
        const sim::World world(level);
        const Verdict verdict = verdictOnTrial(world);
        QCOMPARE(verdict.outcome, Outcome::solved);
        const QStringList dealings = dealingsWithPiece(world, verdict.replay);
        for (const QString& use : uses) QVERIFY2(hasDealing(dealings, use), qPrintable(dealings.join(", ")));
        QCOMPARE(verdictOnTrial(sim::World(withPieceDisabled(level))).outcome, Outcome::unreachable);
    }

    // A hazard is of no use to the hero. Its motion is: stopped, it bars the only way.
    void theWayLeadsThroughTheObstacleAndMustBeTimed_data() {
        QTest::addColumn<QString>("death");
        QTest::newRow("fire-bar") << "died flame-";
        QTest::newRow("saw-on-a-track") << "died blade";
    }
    void theWayLeadsThroughTheObstacleAndMustBeTimed() {
        QFETCH(QString, death);
        const Level level = loadLevel(trialFileOf(QTest::currentDataTag()));
        const sim::World world(level);
        const Verdict verdict = verdictOnTrial(world);
        QCOMPARE(verdict.outcome, Outcome::solved);
        bool diesIfLate = false;
        for (int delay = 10; delay < 240 && !diesIfLate; delay += 10)
            diesIfLate = hasDealing(dealingsWithPiece(world, verdict.replay, delay), death);
        QVERIFY(diesIfLate);
        QCOMPARE(verdictOnTrial(sim::World(withPieceDisabled(level))).outcome, Outcome::unreachable);
    }

    void everyPieceIsCanonicalAndHasALevelWithNoProblem() {
        QCOMPARE(builtInPrefabs().size(), 17U);
        for (const std::string& source : builtInPrefabs()) {
            const auto file = sourceFolder() / "resources/prefabs" / (source.substr(1) + std::string(prefabSuffix));
            QCOMPARE(formatPrefab(PrefabLibrary().find(source)->prefab), readTextFile(file));
            const Level level = loadLevel(trialFileOf(QString::fromStdString(source.substr(1))));
            const Problems problems = findProblems(LevelReading{level, {}}, {});
            QVERIFY2(problems.empty(), problems.empty() ? "" : (source + ": " + problems.front().message).c_str());
        }
    }

    void everyPieceKeepsItsIdsAndPlaysAsItFirstDid() {
        const Level frozen = loadLevel(sourceFolder() / "tests/frozen/ready-made-v1.json");
        std::size_t members = 0;
        for (const std::string& source : builtInPrefabs()) {
            const Level now = levelOfPiece(source);
            Level then{now.settings, frozen.objects};
            std::erase_if(then.objects, [&](const Object& old) { return !old.id.starts_with(source.substr(1) + '/'); });
            for (auto& [name, clock] : then.settings.clocks) clock = frozen.settings.clocks.at(name);
            QVERIFY2(std::ranges::equal(now.objects, then.objects, {}, &Object::id, &Object::id), source.c_str());
            QVERIFY2(sim::World(now).fingerprint() == sim::World(then).fingerprint(), source.c_str());
            members += now.objects.size();
        }
        QCOMPARE(members, frozen.objects.size());
    }
};

LEDGE_SUITE(ReadyMadeTest)

}  // namespace ledge::test

#include "ready_made_test.moc"
