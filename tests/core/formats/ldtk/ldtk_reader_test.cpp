#include <QTest>

#include "core/formats/imported.h"
#include "io/qt_io.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

const std::string ldtkLevel =
    R"({"identifier": "Cave", "pxWid": 64, "pxHei": 48, "__bgColor": "#102030", "layerInstances": [
  {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
    {"__identifier": "Player", "iid": "a", "px": [8, 32], "__pivot": [0.5, 1], "width": 10, "height": 14},
    {"__identifier": "MovingPlatform", "iid": "b", "px": [16, 0], "__grid": [1, 0], "width": 32, "height": 8,
     "__tile": {"tilesetUid": 7, "x": 0, "y": 16, "w": 32, "h": 8}, "fieldInstances": [
       {"__identifier": "route", "__value": [{"cx": 2, "cy": 0}, {"cx": 2, "cy": 1}]},
       {"__identifier": "speed", "__value": 45}]}]},
  {"__identifier": "Map", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 4, "__cHei": 3,
   "__tilesetDefUid": 7, "intGridCsv": [0,0,0,2, 0,0,0,2, 1,1,3,1], "autoLayerTiles": [
     {"px": [0, 32], "src": [0, 0], "f": 0}, {"px": [0, 32], "src": [16, 0], "f": 3},
     {"px": [24, 32], "src": [0, 0], "f": 0, "a": 0.5}]}]})";

std::string ldtkProject(const std::string& levels) {
    return R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {
      "tilesets": [{"uid": 7, "relPath": "tiles.png", "tileGridSize": 16}],
      "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "dirt"}, {"value": 2, "identifier": "ladder"},
                                              {"value": 3, "identifier": "spikes"}]}]}, )" +
           levels + '}';
}

Import importLdtk(const MapFolder& folder, const std::string& levels, const std::string& name = {}) {
    return importMap(folder.write("world.ldtk", ldtkProject(levels)), folder.path(), qtIo(), {.level = name});
}

Level caveLevel() { return importLdtk(MapFolder(), R"("levels": [)" + ldtkLevel + ']').level; }

}  // namespace

class LdtkReaderTest : public QObject {
    Q_OBJECT

private slots:
    void intGridValuesAndEntitiesBecomeObjects() {
        const Level level = caveLevel();
        QCOMPARE(layoutOf(level),
                 "hazard 32 32 16 16, marker 48 0 16 32, platform 16 0 32 8, solid 0 32 32 16, solid 48 32 16 16");
        QCOMPARE(level.settings.spawn, (Vec2{8, 32}));
        QCOMPARE(level.settings.art->background, "#102030");
    }

    void aListOfPointsIsAPath() {
        const Level level = caveLevel();
        const Object& platform = objectCalled(level, "moving-platform-b");
        const Path expected{.nodes = {{{0, 0}}, {{16, 0}}, {{16, 16}}}, .speed = 45};
        QCOMPARE(std::get<Path>(platform.placement.motion), expected);
        QCOMPARE(platform.look.imageCrop, (Rect{0, 16, 32, 8}));
    }

    void stackedShiftedAndFadedTilesAreAllDrawn() {
        const Art art = *caveLevel().settings.art;
        const auto cellOf = [&](int layer, int index) {
            return std::get<TileGrid>(art.layers.at(layer).content).chunks[0].cells[index];
        };
        QCOMPARE(cellOf(0, 8), 1U);
        QCOMPARE(cellOf(1, 8), 2 | cellFlipX | cellFlipY);
        QCOMPARE(art.tiles.at(cellOf(2, 9) - 1).offset, (Vec2{8, 0}));
        QCOMPARE(art.layers[2].opacity, 0.5);
    }

    void aLevelIsChosenByNameAndMayHaveItsOwnFile() {
        const MapFolder folder;
        const std::string levels =
            R"("worlds": [{"levels": [{"identifier": "Hall", "pxWid": 32, "pxHei": 32, "layerInstances": []},
            {"identifier": "Cave", "layerInstances": null, "externalRelPath": "world/Cave.ldtkl"}]}])";
        QCOMPARE(importLdtk(folder, levels).level.settings.name, "Hall");
        QVERIFY(refusalOf([&] { importLdtk(folder, levels, "Attic"); }).contains("Hall, Cave"));
        QVERIFY(refusalOf([&] { importLdtk(folder, levels, "Cave"); }).contains("Cave.ldtkl"));

        folder.write("world/Cave.ldtkl", ldtkLevel);
        const Import made = importLdtk(folder, levels, "Cave");
        QCOMPARE(made.level.objects, caveLevel().objects);
        QCOMPARE(made.level.settings.art->tiles.at(0).image, "tiles.png");
        QCOMPARE(made.sources.size(), 2U);
    }
};

LEDGE_SUITE(LdtkReaderTest)
#include "ldtk_reader_test.moc"
