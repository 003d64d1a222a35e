#include <QTest>
#include <ledge/ledge.h>

#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/terrain_levels.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// What a game draws for the level in that file: where each tile lies, and which pixels it shows.
QStringList tilesDrawnFrom(const std::filesystem::path& file) {
    const World world = World::load(file);
    const TerrainArt art(file.parent_path());
    QStringList drawn;
    for (const ObjectView& object : State(world).objectsIn(world.bounds()))
        for (const TileView& tile : art.tilesOf(object, world.bounds()))
            drawn.append(QString("%1 %2 from %3 %4 of %5")
                             .arg(tile.box.left)
                             .arg(tile.box.top)
                             .arg(tile.crop.left)
                             .arg(tile.crop.top)
                             .arg(std::hash<std::string>()(art.readImage(tile.image))));
    return drawn;
}

}  // namespace

class TerrainArtTest : public QObject {
    Q_OBJECT

    static Level paintedLevel() {
        return levelWithTerrain(hillTerrain("hill", "'position': [0, 0], 'material': 'art/blocks.material.json'") +
                                ", " + stampedTerrain("stamps", "'position': [0, 128]"));
    }

    MapFolder folder_;

private slots:
    void initTestCase() {
        writeTerrainArt(folder_);
        folder_.write("level.json", formatLevel(paintedLevel()));
    }

    void tilesMoveTurnAndAnimateWithTheirTerrain() {
        const World world = World::parse(formatLevel(levelWithTerrain(
            stampedTerrain("isle",
                           "'position': [0, 0], 'layer': 'front', 'motion': {'kind': 'path', 'speed': 60, 'nodes': "
                           "[{'at': [0, 0]}, {'at': [90, 0]}]}") +
            ", {'id': 'hub', 'type': 'platform', 'position': [0, 95], 'size': [10, 10], 'spin': 180}, " +
            stampedTerrain("blade", "'position': [0, 100], 'parent': 'hub'"))));
        const TerrainArt art(folder_.path());
        State state(world);
        while (state.tick() < 30) state.step({});

        const ObjectView isle = state.find("isle").value();
        const std::vector<TileView> tiles = art.tilesOf(isle, {100, 20, 1, 1}, 0.15);
        QCOMPARE(tiles.size(), 1U);
        QCOMPARE(tiles[0].image, "art/sheet.png");
        QCOMPARE(tiles[0].crop, (Rect{32, 48, 16, 16}));
        QVERIFY(distance(tiles[0].box.topLeft(), {94, 16}) < 1e-9);
        QCOMPARE(art.tilesOf(isle, {90, 20, 1, 1}).at(0).box.size(), (Vec2{32, 16}));  // it reaches out of its cell
        QVERIFY(TerrainArt::layerOf(isle) == ObjectLayer::front);

        const std::vector<TileView> turned = art.tilesOf(state.find("blade").value(), {-9, 123, 2, 2});
        QCOMPARE(turned.size(), 1U);
        QVERIFY(turned[0].flipX && distance(turned[0].box.centre(), {-8, 124}) < 1e-9);
        QVERIFY(art.tilesOf(state.find("hub").value(), world.bounds()).empty());
    }

    void aRuntimeExportStandsAloneAndLooksTheSame() {
        const Scratch out;
        for (int time = 0; time < 2; ++time)
            QVERIFY(exportRuntime(paintedLevel(), folder_.path(), out / "game.json", qtIo()).empty());
        QCOMPARE(out.listing(),
                 "game.json images images/castle.png images/meadow.png images/sheet.png materials "
                 "materials/blocks.material.json materials/castle.material.json materials/meadow.material.json");
        QCOMPARE(loadLevel(out / "game.json").objects.at(1).tilemap()->material, "materials/meadow.material.json");
        const QStringList before = tilesDrawnFrom(folder_.path() / "level.json");
        QVERIFY(before.size() > 50);
        QCOMPARE(tilesDrawnFrom(out / "game.json"), before);
    }

    void aMaterialBelowTheExportStaysWhereItIs() {
        exportRuntime(paintedLevel(), folder_.path(), folder_.path() / "game.json", qtIo());
        QCOMPARE(loadLevel(folder_.path() / "game.json").objects.at(0).tilemap()->material, "art/blocks.material.json");
    }

    void whatIsNoMaterialIsNotShipped() {
        const Scratch out;
        const Level level = levelWithTerrain(hillTerrain("hill", "'position': [0, 0], 'material': 'level.json'"));
        const std::vector<std::string> warnings = exportRuntime(level, folder_.path(), out / "game.json", qtIo());
        QVERIFY(warnings.size() == 1 && warnings[0].starts_with("the material \"level.json\" cannot be read"));
        QCOMPARE(out.listing(), "game.json");
    }

    void aLevelInAnotherFolderKeepsItsArt() {
        Level level = paintedLevel();
        rebasePaths(level, folder_.path(), folder_.path() / "levels");
        QCOMPARE(level.objects[0].tilemap()->material, "../art/blocks.material.json");
        QCOMPARE(level.objects[1].tilemap()->kindAt({0, 2}).material, "castle");
        QCOMPARE(tilesDrawnFrom(folder_.write("levels/level.json", formatLevel(level))),
                 tilesDrawnFrom(folder_.path() / "level.json"));
    }

    void aLevelNamesItsMaterialsAndTheirSheets() {
        const Level level = paintedLevel();
        const std::filesystem::path art = folder_.path() / "art";
        QCOMPARE(filesNamedBy({level.settings, {level.objects[0]}}, folder_.path()),
                 (std::vector{art / "blocks.material.json", art / "sheet.png"}));
        QCOMPARE(filesNamedBy({level.settings, {level.objects[1]}}, folder_.path()), std::vector{art / "sheet.png"});
    }
};

LEDGE_SUITE(TerrainArtTest)
#include "terrain_art_test.moc"
