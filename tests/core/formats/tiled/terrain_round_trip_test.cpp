#include <QRegularExpression>
#include <QTest>

#include "core/formats/imported.h"
#include "fields/files.h"
#include "formats/export.h"
#include "formats/reimport.h"
#include "support/suite.h"
#include "support/terrain_levels.h"

using namespace ledge;
using namespace ledge::test;

class TerrainRoundTripTest : public QObject {
    Q_OBJECT

    /// Returns the TMX.
    QString exported(const Level& level) {
        warnings_ = exportTiled(level, folder_.path(), folder_.write("out/map.tmx", ""), qtIo());
        return QString::fromStdString(readFile(folder_.path() / "out/map.tmx"));
    }

    Level importedBack(const QString& map, int levelVersion = 1) const {
        Level back = importMap(folder_.write("out/map.tmx", map.toStdString()), folder_.path(), qtIo(),
                               {.levelVersion = levelVersion})
                         .level;
        forgetMapOrigin(back.settings);
        return parseLevel(formatLevel(back), "back.json");
    }

    /// As if the cell of the first layer were painted in Tiled with the tile of another, plus `change`.
    static QString repainted(QString map, CellPlace place, CellPlace from, Cell change = 0) {
        const QRegularExpressionMatch data = QRegularExpression("csv\">([^<]*)").match(map);
        QStringList cells = data.captured(1).split(',');
        constexpr int columns = 20;
        cells[place.row * columns + place.column] =
            QString::number(cells[from.row * columns + from.column].toUInt() + change);
        return map.replace(data.capturedStart(1), data.capturedLength(1), cells.join(','));
    }

    MapFolder folder_;
    std::vector<std::string> warnings_;

private slots:
    void initTestCase() { writeTerrainArt(folder_); }

    void aTerrainComesBackTheSame_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<int>("layers");
        QTest::addColumn<int>("warnings");
        const auto row = [](const char* name, const std::string& objects, int layers, int warnings = 0) {
            QTest::newRow(name) << QString::fromStdString(objects) << layers << warnings;
        };
        row("built in", hillTerrain("hill", "'position': [32, 48], 'seed': 7, 'color': '#F80', 'firstCell': [-40, 3]"),
            1);
        row("quarters", hillTerrain("hill", "'position': [3.25, 7.123456789], 'material': 'art/blocks.material.json'"),
            1);
        row("art outside its cells", hillTerrain("hill", "'position': [0, 0], 'material': 'art/corners.material.json'"),
            1);
        row("tiles of its own", stampedTerrain("stamps", "'position': [-21, 40]"), 1);
        row("scaled tiles", stampedTerrain("stamps", "'position': [0, 40], 'cell': [24, 20]"), 1);
        row("no cells", "{'id': 'bare', 'type': 'terrain', 'position': [-5, 0], 'rows': []}", 1);
        row("a family with several cell sizes",
            "{'id': 'coin', 'type': 'pickup', 'rect': [0, 0, 8, 8], 'parent': 'isle'}, " +
                hillTerrain("vines",
                            "'position': [0, 0], 'layer': 'front', 'parent': 'isle', 'opacity': 0.123456789, 'cell': "
                            "[24, 24]") +
                ", " +
                hillTerrain("isle",
                            "'position': [50, 9], 'properties': {'tune': 'a', 'list': [1]}, 'when': {'coin': false},"
                            "'motion': {'kind': 'path', 'nodes': [{'at': [0, 0]}, {'at': [90, 0]}]}") +
                ", {'id': 'exit', 'type': 'goal', 'rect': [300, 0, 8, 8]}, " +
                hillTerrain("wall", "'position': [0, 0], 'layer': 'behind', 'opacity': 0"),
            3);
        row("cells that fit no grid", hillTerrain("hill", "'position': [0, 0], 'cell': [7.5, 7.5]"), 0, 1);
        row("a missing material", hillTerrain("hill", "'position': [0, 0], 'material': 'art/lost.material.json'"), 1,
            1);
    }

    void aTerrainComesBackTheSame() {
        QFETCH(QString, objects);
        const Level level = levelWithTerrain(objects.toStdString());
        const QString map = exported(level);
        QTEST(static_cast<int>(map.count("<layer ")), "layers");
        QTEST(static_cast<int>(warnings_.size()), "warnings");
        for (const int levelVersion : {1, 2})
            QCOMPARE(QString::fromStdString(formatLevel(importedBack(map, levelVersion))),
                     QString::fromStdString(formatLevel(level)));
    }

    void theTilesAloneSayHowTheyPlay() {
        const Level level = levelWithTerrain(stampedTerrain("stamps", "'position': [0, 0]") + ", " +
                                             hillTerrain("hill", "'position': [0, 0]"));
        Level back = importedBack(exported(level).remove(QRegularExpression("<property name=\"ledge:[^>]*>")), 2);
        QCOMPARE(shapesOf(objectCalled(back, "hill")), shapesOf(level.objects[1]));
        QCOMPARE(shapesOf(objectCalled(back, "stamps")), "/\\^^^^^^|#oo.-o|####");  // the ladder overhangs
        QCOMPARE(objectCalled(back, "stamps").tilemap()->kindAt({4, 1}), level.objects[0].tilemap()->kindAt({4, 1}));
    }

    void paintingInTiledCounts() {
        const Level level = levelWithTerrain(stampedTerrain("stamps", "'position': [0, 0]"));
        QString map = repainted(exported(level), {0, 0}, {19, 11});
        map = repainted(map, {9, 0}, {1, 0}, cellFlipY);
        map = repainted(map, {9, 3}, {0, 2});
        map = repainted(map, {5, 2}, {4, 1}, 1);  // a tile of the sheet that Ledge did not use
        const Object back = importedBack(map.replace("name=\"stamps\"", "name=\"land\" offsetx=\"5\"")).objects.at(0);
        QCOMPARE(back.id, "land");
        QCOMPARE(shapesOf(back), ".\\^^^^^^.#|#oH.-o|####.#|.........#");
        const Tilemap& tilemap = *back.tilemap();
        QCOMPARE(tilemap.position, (Vec2{5, 0}));
        QCOMPARE(boundsOf(tilemap.kindAt({9, 0}).polygon), (Rect{0, 0, 1, 1}));
        QVERIFY(contains(tilemap.kindAt({9, 0}).polygon, {0.1, 0.1}) && tilemap.kindAt({9, 0}).tile.value().flipY);
        QCOMPARE(tilemap.kindAt({9, 3}).material, "castle");
        QCOMPARE(tilemap.kindAt({5, 2}).tile.value(), (CellTile{"art/sheet.png", {16, 48, 16, 16}}));
    }

    void aTilesClassAndShapeCanBeChangedInTiled() {
        QString map =
            exported(levelWithTerrain("{'id': 'land', 'type': 'terrain', 'position': [0, 0], 'rows': ['^.-']}"));
        map.replace("y=\"8\" width=\"16\" height=\"8\"", "y=\"12\" width=\"16\" height=\"4\"")
            .replace("\"oneWay\"", "\"ladder\"");
        const Object back = importedBack(map).objects.at(0);
        QCOMPARE(shapesOf(back), "^.H");
        QCOMPARE(back.tilemap()->kindAt({0, 0}).polygon, cornersOf({0, 0.75, 1, 0.25}));
    }

    void damageIsRefusedByName() {
        const QString map = exported(levelWithTerrain(hillTerrain("hill", "'position': [0, 0]")));
        for (const auto& edit : {std::pair{"&quot;none&quot;", "&quot;odd&quot;"},
                                 {"&quot;rows&quot;: 1", "&quot;rows&quot;: 99999999"}}) {
            const QString refusal = refusalOf([&] { importedBack(QString(map).replace(edit.first, edit.second)); });
            QVERIFY2(refusal.contains("map.tmx") && refusal.contains("\"hill\""), qPrintable(refusal));
        }
    }

    void aFailedExportLeavesItsSheetAsItWas() {
        exported(levelWithTerrain(hillTerrain("hill", "'position': [0, 0]")));
        const std::filesystem::path sheet = folder_.path() / "out/map.ledge-16x16.png";
        const std::string before = readFile(sheet);
        Io io = qtIo();
        io.writeFile = [](const std::filesystem::path& file, std::string_view bytes) {
            if (file.extension() == ".tmx") throw Error("the disk is full");
            writeFile(file, bytes);
        };
        Level other = levelWithTerrain(hillTerrain("hill", "'position': [0, 0], 'material': 'castle'"));
        QCOMPARE(refusalOf([&] { exportTiled(other, folder_.path(), folder_.path() / "out/map.tmx", io); }),
                 "the disk is full");
        QCOMPARE(readFile(sheet), before);

        other.objects[0].look.image = "out/map.ledge-16x16.png";
        QVERIFY(refusalOf([&] { exported(other); }).contains("is used by the level"));
        QCOMPARE(readFile(sheet), before);
    }
};

LEDGE_SUITE(TerrainRoundTripTest)
#include "terrain_round_trip_test.moc"
