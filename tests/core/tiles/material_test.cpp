#include <QTest>

#include "fields/files.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "tiles/material_library.h"
#include "tiles/tile_chooser.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string materialWithTile(const std::string& tile, const std::string& more = {}) {
    return json(
        "{'format':'ledge-material','version':1,'image':'../art/s.png','imageSize':[32,32],'tileSize':[16,16]," + more +
        "'tiles':[" + tile + "]}");
}

const std::string plainMaterial = materialWithTile("{'case':'ground','position':[0,0]}");

}  // namespace

class MaterialTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheFrozenFile() {
        using namespace toward;
        const Material material = loadMaterial(sourceFolder() / "tests/frozen/material-v1.json");
        const std::vector<MaterialTile> tiles = {
            {TileUse::ground, 0, {1, 1}},
            {TileUse::ground, all, {19, 1}, TilePart::whole, 6},
            {TileUse::ground, sides, {37, 1}, TilePart::se},
            {TileUse::corners, se | sw, {55, 1}},
            {TileUse::up, 0, {1, 19}, TilePart::whole, 1, true, true, true},
            {.use = TileUse::spikes, .position = {19, 19}, .frames = {{{19, 19}, 0.1}, {{37, 19}, 0.25}}}};
        QVERIFY((material == Material{"Frozen", "art/sheet.png", {73, 55}, {16, 16}, {1, 1}, {2, 2}, true, tiles}));
        QVERIFY(parseMaterial(formatMaterial(material), "saved.json") == material);
    }

    void keepsUnknownKeys() {
        const std::string text = formatMaterial(parseMaterial(
            materialWithTile("{'case':'ground','position':[0,0],'note':'tile'}", "'author':'Kim',"), "m"));
        QVERIFY(text.find(R"("author": "Kim")") != std::string::npos);
        QVERIFY(text.find(R"("note": "tile")") != std::string::npos);
    }

    void refusesWithThePlace_data() {
        QTest::addColumn<QString>("tile");
        QTest::addColumn<QString>("message");
        QTest::newRow("no tiles") << ""
                                  << "field tiles:";
        QTest::newRow("not a tile") << "7"
                                    << "field tiles[0]:";
        QTest::newRow("case") << "{'case':'roof','position':[0,0]}"
                              << "tiles[0].case";
        QTest::newRow("neighbour") << "{'case':'ground','joins':'up','position':[0,0]}"
                                   << "\"up\" is not a neighbour";
        QTest::newRow("loose corner") << "{'case':'ground','joins':'n ne','position':[0,0]}"
                                      << "both its sides";
        QTest::newRow("joins of a slope") << "{'case':'up','joins':'n','position':[0,0]}"
                                          << "tiles[0].joins";
        QTest::newRow("side of a corner") << "{'case':'corners','joins':'n','position':[0,0]}"
                                          << "tiles[0].joins";
        QTest::newRow("part of a slope") << "{'case':'up','part':'nw','position':[0,0]}"
                                         << "tiles[0].part";
        QTest::newRow("weight") << "{'case':'up','weight':0,'position':[0,0]}"
                                << "tiles[0].weight";
        QTest::newRow("off the sheet") << "{'case':'up','position':[17,0]}"
                                       << "tiles[0].position";
        QTest::newRow("frame off the sheet") << "{'case':'up','position':[0,0],'frames':[{'position':[0,17]}]}"
                                             << "tiles[0].frames[0].position";
    }
    void refusesWithThePlace() {
        QFETCH(QString, tile);
        QFETCH(QString, message);
        const QString error = errorOf([&] { parseMaterial(materialWithTile(tile.toStdString()), "m.json"); });
        QVERIFY2(error.startsWith("m.json") && error.contains(message), qPrintable(error));
    }

    void refusesANewerVersion() {
        QVERIFY(errorOf([] {
                    parseMaterial(json("{'format':'ledge-material','version':2}"), "m");
                }).contains("update Ledge"));
    }

    void builtInOnesHaveASheetAndEveryShape() {
        const MaterialLibrary library;
        QCOMPARE(library.find({})->name, builtInMaterials().front());
        for (const std::string_view name : builtInMaterials()) {
            const auto loaded = library.find(std::string(name));
            QCOMPARE(builtInSheet(loaded->material.image),
                     readFile(sourceFolder() / "resources/materials" / (loaded->name + ".png")));
            QVERIFY(loaded->chooser->hasGround());
            QVERIFY(loaded->chooser->of(TileUse::spikes)[0] && loaded->chooser->of(TileUse::ladder)[0]);
        }
    }

    void libraryLeadsFromTheLevelToTheSheet() {
        const Scratch scratch;
        scratch.write("shared/kinds/a.material.json", plainMaterial);
        const MaterialLibrary library(scratch / "levels");
        scratch.write("levels/one.json", "");
        QCOMPARE(library.find("../shared/kinds/a.material.json")->material.image, "../shared/art/s.png");
    }

    void libraryKeepsTheErrorUntilTheFileIsMended() {
        const Scratch scratch;
        MaterialLibrary library(scratch.folder());
        const auto missing = library.find("a.json");
        QVERIFY(!missing->chooser && missing->error.find("a.json") != std::string::npos);
        QVERIFY(!library.refresh());
        scratch.write("a.json", plainMaterial);
        QCOMPARE(library.find("a.json"), missing);
        QVERIFY(library.refresh());
        QVERIFY(library.find("a.json")->error.empty());
        QVERIFY(!library.refresh());
    }
};

LEDGE_SUITE(MaterialTest)
#include "material_test.moc"
