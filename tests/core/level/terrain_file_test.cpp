#include <QTest>

#include "fields/files.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "level/versions.h"
#include "sim/world.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string terrainFileText() { return readTextFile(sourceFolder() / "tests/frozen/level-v2-terrain.json"); }

std::string fileWithTerrain(const std::string& keys) {
    return json(
        "{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 99, 99], 'spawn': [9, 9], "
        "'objects': [{'id': 'land', 'type': 'terrain', 'position': [0, 0], " +
        keys + "}]}");
}

QStringList linesOf(const Level& level) { return QString::fromStdString(formatLevel(level)).split('\n'); }

}  // namespace

class TerrainFileTest : public QObject {
    Q_OBJECT

private slots:
    void theFrozenFileOpensWholeAndIsSavedUnchanged() {
        const Level level = parseLevel(terrainFileText(), "terrain.json");
        QCOMPARE(formatLevel(level), terrainFileText());
        const Tilemap& land = *level.objects[0].tilemap();
        QCOMPARE(land.bounds(), (Rect{0, 272, 288, 64}));
        QCOMPARE(land.kindAt({0, 19}).tile.value().frames.at(1).seconds, 0.25);
        QCOMPARE(land.kindAt({10, 20}).bounce, 70);
        QCOMPARE(level.objects[1].tilemap()->kindAt({1, 0}).shape, CellShape::oneWay);
        QCOMPARE(std::get<Terrain>(level.objects[2].role).layer, TerrainLayer::front);
        QCOMPARE(unknownKeys(level).size(), 1U);
    }

    void theRowsMayComeBeforeTheLegend() {
        const std::string legend = "'legend': {'ab': {'shape': 'up'}}, 'firstCell': [5, 6]";
        const std::string rows = "'rows': ['..ab']";
        const Level level = parseLevel(fileWithTerrain(rows + ", " + legend), "a.json");
        QCOMPARE(level, parseLevel(fileWithTerrain(legend + ", " + rows), "b.json"));
        QCOMPARE(level.objects[0].tilemap()->kindAt({6, 6}).shape, CellShape::up);
    }

    void theOrderOfALegendsKeysMeansNothing() {
        const auto levelWith = [](const std::string& one, const std::string& other) {
            return parseLevel(fileWithTerrain("'rows': ['ab'], 'legend': {" + one + ", " + other + "}"), "a.json");
        };
        Level level = levelWith("'b': {'shape': 'up'}", "'a': {'shape': 'down'}");
        QCOMPARE(level, levelWith("'a': {'shape': 'down'}", "'b': {'shape': 'up'}"));
        Tilemap& tilemap = *level.objects[0].tilemap();
        tilemap.paint(std::vector<CellChange>{{{2, 0}, tilemap.valueFor({.grip = 2})}});
        QCOMPARE(parseLevel(formatLevel(level), "saved.json"), level);
    }

    void aStrokeChangesOnlyTheLinesOfItsRows() {
        Level level = sceneOf({terrain("land", {}, {"....", "", "##..", "####", "#"})});
        const QStringList before = linesOf(level);
        Tilemap& tilemap = *level.objects[0].tilemap();
        tilemap.paint(std::vector<CellChange>{{{6, 1}, tilemap.valueFor({})}, {{3, 3}, emptyCell}});
        const QStringList after = linesOf(level);
        QCOMPARE(after.size(), before.size());
        QStringList changed;
        for (qsizetype line = 0; line < after.size(); ++line)
            if (after[line] != before[line]) changed << after[line].trimmed();
        QCOMPARE(changed, (QStringList{"\"......#\",", "\"###.\","}));
    }

    void aFaultIsRefusedWithItsPlace_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* keys, const char* message) { QTest::newRow(keys) << keys << message; };
        row("'rows': ['###', '#Q#']", "rows[1]: row 2, column 2 has the code \"Q\", which is not in the legend");
        row("'rows': ['# #']", "an empty cell is written with dots");
        row("'rows': ['#é']", "row 1, column 2 has a code that is not printable ASCII");
        row("'rows': ['aaa'], 'legend': {'aa': {'shape': 'full'}}", "column 2 has the code \"a\", but the legend's");
        row("'rows': ['aa##'], 'legend': {'aa': {'shape': 'full'}}", "column 2 has the code \"##\"");
        row("'rows': [], 'legend': {'aa': {'shape': 'full'}, 'b': {'shape': 'full'}}", "differ in length");
        row("'rows': [], 'legend': {'..': {'shape': 'full'}}", "kept for an empty cell");
        row("'rows': [], 'legend': {'a': {}}", "legend.a.shape: is missing");
        row("'rows': [], 'legend': {'a': {'shape': 'up', 'polygon': [[0, 0], [2, 0], [0, 1]]}}", "polygon[1][0]");
        row("'rows': ['#'], 'firstCell': [0.5, 0]", "firstCell[0]");
        row("'rows': ['###'], 'cell': [5000000, 1]", "rows: reach past the limit");
        row("'cell': [8, 8]", "rows: is missing");
    }

    void aFaultIsRefusedWithItsPlace() {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        const LevelReading reading = inspectLevel(fileWithTerrain(keys.toStdString()), "bad.json");
        QCOMPARE(reading.errors.size(), 1U);
        const QString said = reading.errors[0].what();
        QVERIFY2(said.startsWith("bad.json: object \"land\"") && said.contains(message), qPrintable(said));
    }

    void aTerrainMadeInMemoryIsHeldToTheSameRules() {
        const Object good = terrain("land", {}, {"#"});
        QVERIFY(validate(good).empty());
        const auto faultAfter = [&](void (*change)(Tilemap&)) {
            Object bad = good;
            change(*bad.tilemap());
            const std::vector<InputError> errors = validate(bad);
            return QString(errors.size() == 1 && validate(sceneOf({bad})).size() == 1 ? errors[0].what() : "");
        };
        QVERIFY(faultAfter([](Tilemap& t) {
                    t.paint(std::vector<CellChange>{{{4096, 4095}, 1}});
                }).contains("16777216"));
        QVERIFY(faultAfter([](Tilemap& t) {
                    t.paint(std::vector<CellChange>{{{}, 99}});
                }).contains("not in the legend"));
        QVERIFY(faultAfter([](Tilemap& t) { t.valueFor({.grip = 0}); }).contains("legend.A.grip"));
    }

    void changingAFieldKeepsTheVeryCells() {
        const Object land = parseLevel(terrainFileText(), "terrain.json").objects[0];
        const Object changed = withField(land, "cell", Items{8, 8});
        QCOMPARE(changed.tilemap()->bounds(), (Rect{0, 272, 144, 32}));
        QCOMPARE(changed.tilemap()->cells.bytesNotSharedWith(land.tilemap()->cells), 0U);
        QVERIFY(changed.tilemap()->legend == land.tilemap()->legend);
    }

    void theFingerprintFollowsCellsAndHowTheyPlayButNotTheirArt() {
        const auto fingerprintOf = [](const std::string& row, const CellKind& kind, CellPlace first = {}) {
            return sim::World(sceneOf({terrain("land", {}, {row}, {16, 16}, first, Legend({{"a", kind}}))}))
                .fingerprint();
        };
        const std::uint64_t plain = fingerprintOf("a#", {});
        QCOMPARE(fingerprintOf("a#", {.material = "brick", .tile = CellTile{"a.png", {0, 0, 8, 8}}}), plain);
        QCOMPARE_NE(fingerprintOf("a-", {}), plain);
        QCOMPARE_NE(fingerprintOf("a#.", {}), plain);
        QCOMPARE_NE(fingerprintOf("a#", {}, {31, 0}), plain);
        for (const CellKind& kind : {CellKind{CellShape::up}, CellKind{.polygon = {{0, 0}, {1, 0}, {0, 1}}},
                                     CellKind{.bounce = 9}, CellKind{.grip = 2}})
            QCOMPARE_NE(fingerprintOf("a#", kind), plain);
    }
};

LEDGE_SUITE(TerrainFileTest)
#include "terrain_file_test.moc"
