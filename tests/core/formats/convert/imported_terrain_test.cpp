#include <QTest>

#include "core/formats/imported.h"
#include "formats/reimport.h"
#include "sim/step.h"
#include "support/dice.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string shapedTile(int id, const std::string& type, const std::string& shapes) {
    return "<tile id='" + std::to_string(id) + "' type='" + type + "'><objectgroup>" + shapes + "</objectgroup></tile>";
}

/// By global id: 1 a block, 2 a slope, 3 a half block, 4 a one-way top, 5 spikes, 6 a ladder, 7 two posts, 8 a coin and
/// 9 an animated flower.
std::string tilesOfEveryKind() {
    return "<tile id='0' type='solid'/>" +
           shapedTile(1, "solid", "<object><polygon points='0,16 16,0 16,16'/></object>") +
           shapedTile(2, "solid", "<object y='8' width='16' height='8'/>") + "<tile id='3' type='oneWay'/>" +
           shapedTile(4, "spikes", "<object y='8' width='16' height='8'/>") + "<tile id='5' type='ladder'/>" +
           shapedTile(6, "solid", "<object width='4' height='16'/><object x='12' width='4' height='16'/>") +
           "<tile id='7' type='coin'/><tile id='8' type='decoration'><animation><frame tileid='8' duration='100'/>"
           "<frame tileid='13' duration='250'/></animation></tile>";
}

Import importedAsTerrain(const std::string& layers, const std::string& rules = {}) {
    return importText(MapFolder(), tmxMap(9, 3, layers, tilesOfEveryKind()), rules, 2);
}

/// Each terrain's id and layer, and then the names of the art layers.
QString stackOf(const Level& level) {
    QStringList parts;
    for (const Object& object : level.objects)
        if (const auto* terrain = std::get_if<Terrain>(&object.role))
            parts.append(QString::fromStdString(object.id) +
                         std::array{"", ":behind", ":front"}[static_cast<int>(terrain->layer)] +
                         (object.look.opacity == 0 ? ":hidden" : ""));
    for (const ArtLayer& layer : level.settings.art->layers) parts.append("art " + QString::fromStdString(layer.name));
    return parts.join(", ");
}

}  // namespace

class ImportedTerrainTest : public QObject {
    Q_OBJECT

private slots:
    void theLegendHoldsEachTilesArtAndCollision() {
        Import made = importedAsTerrain(
            tmxLayer("Ground", {".........", ".23456789", "111111111"}, "offsetx='3' tintcolor='#ff8000'"));
        const Object& ground = objectCalled(made.level, "ground");
        QCOMPARE(made.level.settings.version, 2);
        QCOMPARE(ground.look.color, "#ff8000");
        QCOMPARE(shapesOf(ground), "|./#-^Hooo|#########");
        const Tilemap& tilemap = *ground.tilemap();
        QCOMPARE(tilemap.cornerOf({0, 2}), (Vec2{3, 32}));
        QCOMPARE(tilemap.kindAt({1, 1}),
                 (CellKind{.shape = CellShape::up, .tile = CellTile{"tiles.png", {16, 0, 16, 16}}}));
        QCOMPARE(tilemap.kindAt({2, 1}).polygon, cornersOf({0, 0.5, 1, 0.5}));
        QVERIFY(tilemap.kindAt({4, 1}).polygon.empty());
        QCOMPARE(tilemap.kindAt({8, 1}).tile.value().frames,
                 (std::vector<TileFrame>{{{0, 32}, 0.1}, {{16, 48}, 0.25}}));
        QCOMPARE(layoutOf(made.level), "marker 115 16 16 16, solid 111 16 4 16, solid 99 16 4 16, terrain 3 16 144 32");
        QVERIFY(made.level.settings.art->tiles.empty() && made.report.leftOut.empty());
    }

    void version1HasNoLaddersOrAnimations() {
        const Import made = importText(tmxMap(3, 1, tmxLayer("Ground", {"169"}), tilesOfEveryKind()));
        QCOMPARE(layoutOf(made.level), "marker 16 0 16 16, solid 0 0 16 16");
        QCOMPARE(made.report.leftOut, std::vector<std::string>{"the animation of tiles in tileset \"tiles\""});
        QCOMPARE(mapOriginOf(made.level.settings).value().levelVersion, 1);
    }

    void aFlipTurnsTheOutlineWithThePicture() {
        Import made = importedAsTerrain("<layer name='Ground' width='3' height='1'><data encoding='csv'>" +
                                        std::to_string(2 | cellFlipX) + ',' + std::to_string(3 | cellFlipDiagonal) +
                                        ",1</data></layer>");
        const Tilemap& tilemap = *objectCalled(made.level, "ground").tilemap();
        QCOMPARE(tilemap.kindAt({0, 0}).shape, CellShape::down);
        QVERIFY(tilemap.kindAt({0, 0}).tile.value().flipX && tilemap.kindAt({1, 0}).tile.value().flipDiagonal);
        QCOMPARE(boundsOf(tilemap.kindAt({1, 0}).polygon), (Rect{0.5, 0, 0.5, 1}));
    }

    void aLargeTilesBoxIsCutIntoCellsUnlessTwoWouldShareOne() {
        const std::string large =
            "<tileset firstgid='5' name='large' tilewidth='24' tileheight='32'><image source='tiles.png'/>"
            "<tile id='0' type='solid'/><tile id='1' type='oneWay'/></tileset>";
        Level apart = importedAsTerrain(large + tmxLayer("Ground", {".....", "5..6."})).level;
        QCOMPARE(stackOf(apart), "ground, ground-overhangs:hidden");
        const Object& boxes = objectCalled(apart, "ground-overhangs");
        QCOMPARE(shapesOf(boxes), "##.--|##");
        QCOMPARE(boxes.tilemap()->kindAt({1, 0}).polygon, cornersOf({0, 0, 0.5, 1}));
        QCOMPARE(layoutOf(importedAsTerrain(large + tmxLayer("Ground", {"..", "55"})).level),
                 "solid 0 0 40 32, terrain 0 16 32 16");
    }

    void layersKeepTheirOrder_data() {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<QString>("stack");
        const auto row = [](const char* name, const std::string& layers, const char* stack) {
            QTest::newRow(name) << QString::fromStdString(layers) << stack;
        };
        const std::string ground = tmxLayer("Ground", {"111"});
        const std::string far = tmxLayer("Far", {"999"}, "parallaxx='0.5'");
        row("behind, between and in front",
            far + tmxLayer("Back", {"99."}) + ground + tmxLayer("Grass", {"9.."}) + tmxLayer("Front", {"..9"}),
            "back:behind, ground, grass, front:front, art Far");
        row("hidden collision", tmxLayer("Tiles", {"999"}) + tmxLayer("Collision", {"111"}, "visible='0'"),
            "tiles:behind, collision:hidden");
        row("under art", ground + far + tmxLayer("Grass", {"9.."}),
            "ground-collision:hidden, grass:behind, art Ground, art Far");
        row("under hidden art", ground + tmxLayer("Far", {"999"}, "parallaxx='0.5' visible='0'"), "ground, art Far");
        row("chunks too far apart",
            "<layer name='Ground'><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
            "<chunk x='9000' y='9000' width='1' height='1'>1</chunk></data></layer>",
            "art Ground");
    }

    void layersKeepTheirOrder() {
        QFETCH(QString, layers);
        QTEST(stackOf(importedAsTerrain(layers.toStdString()).level), "stack");
    }

    void aRuleSetsWhatACellCanHoldAndMakesObjectsForTheRest() {
        Import made = importedAsTerrain(tmxLayer("Ground", {"13."}), R"("rules": [
            {"role": "solid", "when": {"tiles": [0]}, "set": {"bounce": 90, "grip": 0.1}},
            {"role": "solid", "when": {"tiles": [2]}, "set": {"breaks": "head"}}])");
        const Object& ground = objectCalled(made.level, "ground");
        QCOMPARE(shapesOf(ground), "#o");
        QCOMPARE(ground.tilemap()->kindAt({0, 0}).bounce, 90);
        QCOMPARE(ground.tilemap()->kindAt({0, 0}).grip, 0.1);
        QVERIFY(std::get<Solid>(objectCalled(made.level, "solid@16,8+16x8").role).breaks == Breaks::head);
    }

    void anIntGridCollidesUnseenUnderItsTiles() {
        const MapFolder folder;
        const auto project = folder.write("world.ldtk", R"({"defs": {
            "tilesets": [{"uid": 1, "identifier": "set", "relPath": "tiles.png", "tileGridSize": 16}],
            "layers": [{"uid": 2, "intGridValues": [{"value": 1, "identifier": "dirt"}, {"value": 2, "identifier": "ladder"}]}]},
          "levels": [{"identifier": "Hall", "pxWid": 32, "pxHei": 32, "layerInstances": [
            {"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16, "__cWid": 2, "__cHei": 2,
             "__tilesetDefUid": 1, "intGridCsv": [0, 2, 1, 1], "autoLayerTiles": [{"px": [0, 16], "src": [0, 0]}]}]}]})");
        Level level = importMap(project, folder.path(), qtIo(), {.levelVersion = 2}).level;
        QCOMPARE(stackOf(level), "walls-collision:hidden, walls:behind");
        QCOMPARE(shapesOf(objectCalled(level, "walls-collision")), ".H|##");
    }

    void itPlaysAsVersion1Does() {
        const MapFolder folder;
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            Dice dice(seed);
            std::vector<std::string> rows(12, std::string(40, '.'));
            for (std::size_t row = 7; row < rows.size(); ++row)
                for (std::size_t column = 4; column < 40; ++column)
                    if (dice.oneIn(5)) rows[row][column] = dice.pick({'1', '1', '2', '3', '4', '7'});
            rows.back().assign(40, '1');
            const std::string map = tmxMap(40, 12, tmxLayer("Ground", rows), tilesOfEveryKind());
            const Level old = importText(folder, map).level;
            const Level level = importText(folder, map, {}, 2).level;
            QCOMPARE(level.settings.spawn, old.settings.spawn);

            const sim::World shapes(old);
            const sim::World cells(level);
            sim::State before = sim::start(shapes);
            sim::State after = sim::start(cells);
            Buttons buttons;
            for (int tick = 0; tick < 600; ++tick) {
                if (tick % 12 == 0) buttons = {.right = !dice.oneIn(5), .jump = dice.oneIn(2)};
                sim::step(shapes, before, buttons);
                sim::step(cells, after, buttons);
                QVERIFY2(distance(before.hero.feet, after.hero.feet) < 1e-4,
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
            }
        }
    }
};

LEDGE_SUITE(ImportedTerrainTest)
#include "imported_terrain_test.moc"
