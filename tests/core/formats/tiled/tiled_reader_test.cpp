#include <QTest>

#include "core/formats/imported.h"
#include "formats/tiled/tiled_reader.h"
#include "io/qt_io.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Map readIn(const MapFolder& folder, const std::string& text) {
    return readTiledMap(text, folder.path() / "map.tmx", {qtIo()});
}

const MapObjects& objectsIn(const Map& map) { return std::get<MapObjects>(map.layers.back().content); }

/// Each cell of the first layer as its tile's number from 1, with its flips.
std::vector<Cell> numbersIn(const Map& map) {
    std::vector<Cell> cells = std::get<TileGrid>(map.layers.front().content).chunks.front().cells;
    for (Cell& cell : cells) cell = cell == 0 ? 0 : (tileOf(map, cell).number + 1) | (cell & ~cellTileMask);
    return cells;
}

std::string layerOfData(const std::string& data) {
    return tmxMap(2, 2, "<layer name='L' width='2' height='2'>" + data + "</layer>");
}

std::string packedLayer(const std::string& compression, const std::string& base64) {
    return layerOfData("<data encoding='base64' compression='" + compression + "'>\n " + base64 + "\n</data>");
}

std::string jsonMap(const std::string& layers, const std::string& tileset = {}) {
    return R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [
        {"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16)" +
           tileset + R"(}], "layers": [)" + layers + "]}";
}

}  // namespace

class TiledReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameCells_data() {
        QTest::addColumn<std::string>("text");
        QTest::newRow("csv") << layerOfData("<data encoding='csv'>\r\n1,0,\r\n2684354562,16\r\n</data>");
        QTest::newRow("xml") << layerOfData(
            "<data><tile gid='1'/><tile/><tile gid='2684354562'/><tile gid='16'/></data>");
        QTest::newRow("base64") << packedLayer("", "AQAAAAAAAAACAACgEAAAAA==");
        QTest::newRow("zlib") << packedLayer("zlib", "eJxjZIAAJgaGBQJAGgADkAC0");
        QTest::newRow("gzip") << packedLayer("gzip", "H4sIAAAAAAACA2NkgAAmBoYFAkAaALAVyCAQAAAA");
        QTest::newRow("zstd") << packedLayer("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACgEAAAAA==");
        QTest::newRow("json list") << jsonMap(
            R"({"type": "tilelayer", "width": 2, "height": 2, "data": [1, 0, 2684354562, 16]})");
        QTest::newRow("json zlib") << jsonMap(R"({"type": "tilelayer", "width": 2, "height": 2, "encoding": "base64",
                                                  "compression": "zlib", "data": "eJxjZIAAJgaGBQJAGgADkAC0"})");
    }

    void everyEncodingGivesTheSameCells() {
        QFETCH(std::string, text);
        QCOMPARE(numbersIn(readIn(MapFolder(), text)), (std::vector<Cell>{1, 0, 2 | cellFlipX | cellFlipDiagonal, 16}));
    }

    void anInfiniteMapKeepsItsChunks() {
        const Import made = importText(
            "<map infinite='1' orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"
            "<layer name='Ground'><data encoding='csv'><chunk x='-2' y='1' width='2' height='2'>0,0,1,1</chunk>"
            "<chunk x='0' y='1' width='2' height='2'>0,0,1,0</chunk></data></layer></map>");
        QCOMPARE(textOf(made.level.settings.bounds), "-32 16 64 32");
        QCOMPARE(layoutOf(made.level), "solid -32 32 48 16");
    }

    void tilesetsAreCutAndFoundFromTheirOwnFolder() {
        const MapFolder folder;
        folder.write("sets/sheet.png", blankPng(56, 38));
        folder.write("sets/tree.png", blankPng(40, 50));
        folder.write("sets/sheet.tsx",
                     "<tileset tilewidth='16' tileheight='16' margin='2' spacing='2'><tileoffset x='3' y='-4'/>"
                     "<image source='sheet.png' trans='ff00ff'/></tileset>");
        folder.write("sets/things.tsj", R"({"tilerendersize": "grid", "fillmode": "preserve-aspect-fit", "tiles": [
            {"id": 1, "image": "tree.png", "x": 4, "y": 6, "width": 20, "height": 40}]})");
        const Map map = readIn(
            folder,
            tmxMap(2, 1,
                   "<tileset firstgid='20' source='sets/sheet.tsx'/><tileset firstgid='40' source='sets/things.tsj'/>"
                   "<layer width='2' height='1'><data encoding='csv'>24,41</data></layer>"));
        QCOMPARE(map.tiles[0].picture, (Tile{"sets/sheet.png", {20, 20, 16, 16}, {3, -4}, {}, "#ff00ff"}));
        QCOMPARE(map.tiles[1].picture, (Tile{"sets/tree.png", {4, 6, 20, 40}, {4, 0}, Vec2{8, 16}}));
        QCOMPARE(map.sources.size(), 4U);  // each tileset and its image
    }

    void groupsPassOnTheirLook() {
        const Map map = readIn(
            MapFolder(),
            tmxMap(1, 1,
                   "<group name='outer' offsetx='10' opacity='0.5' parallaxx='0.5' tintcolor='#ff8000' visible='0'>"
                   "<imagelayer offsetx='1' offsety='2' opacity='0.5' parallaxx='0.5' tintcolor='#80ffff' repeatx='1'>"
                   "<image source='tiles.png'/></imagelayer></group>"));
        const MapLayer& layer = map.layers.at(0);
        QCOMPARE(layer.offset, (Vec2{11, 2}));
        QCOMPARE(layer.parallax, (Vec2{0.25, 1}));
        QCOMPARE(layer.opacity, 0.25);
        QCOMPARE(layer.tint, "#ff808000");
        QVERIFY(!layer.visible);
        QCOMPARE(std::get<Backdrop>(layer.content), (Backdrop{"tiles.png", true, false}));
    }

    void objectsHangAndTurnAsInTiled_data() {
        QTest::addColumn<std::string>("object");
        QTest::addColumn<QString>("bounds");
        QTest::newRow("rectangle") << tmxObject("x='8' y='8' width='20' height='10' rotation='90'") << "-2 8 10 20";
        QTest::newRow("tile") << tmxObject("gid='1' x='8' y='40' width='20' height='10'") << "8 30 20 10";
        QTest::newRow("tile with no size") << tmxObject("gid='1' x='8' y='40'") << "8 24 16 16";
        QTest::newRow("turned tile") << tmxObject("gid='1' x='8' y='40' width='20' height='10' rotation='90'")
                                     << "8 40 10 20";
        QTest::newRow("centred tile") << tmxObject("gid='50' x='8' y='40'") << "0 32 16 16";
        QTest::newRow("polygon") << tmxObject("x='8' y='8' rotation='180'", {}, "<polygon points='0,0 4,0 4,6'/>")
                                 << "4 2 4 6";
    }

    void objectsHangAndTurnAsInTiled() {
        QFETCH(std::string, object);
        const Map map =
            readIn(MapFolder(), tmxMap(4, 4,
                                       "<tileset firstgid='50' objectalignment='center' tilewidth='16' tileheight='16'>"
                                       "<image source='tiles.png'/></tileset>" +
                                           tmxObjects("O", object)));
        QTEST(textOf(boundsOf(cornersOfBox(objectsIn(map).at(0)))), "bounds");
    }

    void anObjectInheritsFromItsTemplateAndItsTile() {
        const MapFolder folder;
        folder.write(
            "t/set.tsx",
            "<tileset tilewidth='16' tileheight='16'><image source='../tiles.png'/><tile id='2' class='Coin'>" +
                tmxProperties({"a=tile", "b=tile", "c=tile"}) + "</tile></tileset>");
        folder.write("t/coin.tx",
                     "<template><tileset firstgid='1' source='set.tsx'/>" +
                         tmxObject("name='penny' gid='3' width='8' height='8'", {"b=template", "c=template"}) +
                         "</template>");
        const Map map =
            readIn(folder,
                   tmxMap(4, 4, tmxObjects("O", tmxObject("template='t/coin.tx' x='4' y='20' width='10'", {"c=own"}))));
        const MapObject& coin = objectsIn(map).at(0);
        QCOMPARE(coin.name + ' ' + coin.type, "penny Coin");
        QCOMPARE(textOf(coin.box), "4 12 10 8");
        QCOMPARE(toJson(coin.properties), toJson(Members{{"a", "tile"}, {"b", "template"}, {"c", "own"}}));
        QCOMPARE(tileOf(map, coin.picture).picture.image, "tiles.png");
    }

    void propertiesKeepTheirTypes() {
        const Map map = readIn(
            MapFolder(),
            tmxMap(
                1, 1,
                "<properties><property name='n' type='float' value='1.5'/><property name='b' type='bool' value='true'/>"
                "<property name='s' value='7'/><property name='long'>one\ntwo</property>"
                "<property name='c' type='class'>" +
                    tmxProperties({"hp:int=3"}) +
                    "</property>"
                    "<property name='l' type='list'><item type='int' value='4'/><item "
                    "value='x'/></property></properties>"));
        QCOMPARE(
            Value(map.properties),
            parseJson(R"({"n": 1.5, "b": true, "s": "7", "long": "one\ntwo", "c": {"hp": 3}, "l": [4, "x"]})", ""));
    }

    void oldJsonKeepsPropertiesInDictionaries() {
        const Map map = readIn(
            MapFolder(),
            jsonMap(R"({"type": "objectgroup", "objects": [{"gid": 2, "x": "4", "y": 20, "properties": {"b": "2"}}]})",
                    R"(, "tileproperties": {"1": {"a": "1"}}, "tiles": {"1": {"type": "Coin"}})"));
        QCOMPARE(objectsIn(map).at(0).type, "Coin");
        QCOMPARE(objectsIn(map).at(0).properties, (Members{{"a", "1"}, {"b", "2"}}));
    }

    void badMapsAreRefusedByName_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("cause");
        for (const std::string orientation : {"isometric", "staggered", "hexagonal"})
            QTest::newRow(orientation.c_str())
                << "<map tilewidth='1' orientation='" + orientation + "'/>" << orientation.c_str();
        std::string nested;
        for (int depth = 0; depth < 70; ++depth) nested = "<group>" + nested + "</group>";
        QTest::newRow("nesting") << tmxMap(1, 1, nested) << "64";
        QTest::newRow("cut short") << std::string("<map>\n<layer") << "line 2";
        QTest::newRow("merge conflict") << std::string("<map>\n<<<<<<< HEAD\n</map>") << "line 2: a merge conflict";
        QTest::newRow("no map") << std::string("[1]") << "not a Tiled map";
        QTest::newRow("no tileset") << tmxMap(1, 1, "<tileset firstgid='99' source='lost.tsx'/>") << "lost.tsx";
        QTest::newRow("no template") << tmxMap(1, 1, tmxObjects("O", "<object template='lost.tx'/>")) << "lost.tx";
        QTest::newRow("no number") << tmxMap(1, 1, tmxObjects("O", "<object x='left'/>")) << "x must be a number";
        QTest::newRow("too few tiles") << layerOfData("<data encoding='csv'>1,1,1</data>") << "needs 4 tiles";
        QTest::newRow("zlib bomb") << packedLayer("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")
                                   << "holds more";
        QTest::newRow("zstd bomb") << packedLayer("zstd", "KLUv/QBYAzUMAA==") << "holds more";
        QTest::newRow("damaged") << packedLayer("zlib", "AAAAAAAA") << "damaged";
        QTest::newRow("vast layer") << tmxMap(1, 1, "<layer width='100000' height='100000'/>") << "256 MB";
        QTest::newRow("vast map") << tmxMap(1'000'000, 1, "") << "10000000";
    }

    void badMapsAreRefusedByName() {
        QFETCH(std::string, text);
        QFETCH(QString, cause);
        const QString said = refusalOf([&] { importText(text); });
        QVERIFY2(said.contains("map.tmx") && said.contains(cause), qPrintable(said));
    }

    void aMissingImageIsOnlyAWarning() {
        const Import made = importText(tmxMap(1, 1, "<imagelayer><image source='lost.png'/></imagelayer>"));
        QVERIFY(formatReport(made.report).find("lost.png is missing") != std::string::npos);
        QVERIFY(made.level.settings.art->layers.at(0).visible);
    }

    void mapsAreToldFromLevels() {
        const MapFolder folder;
        QVERIFY(isMapFile("any.TMX"));
        QVERIFY(isMapFile(folder.write("map.json", jsonMap(""))));
        QVERIFY(
            !isMapFile(folder.write("level.json", formatLevel(importText(tmxMap(1, 1, tmxLayer("L", {"1"}))).level))));
    }

    void progressCanCancel() {
        const MapFolder folder;
        const ImportOptions options{.progress = [](double done) { return done < 0.5; }};
        QVERIFY_THROWS_EXCEPTION(ImportCancelled,
                                 importMap(folder.write("map.tmx", tmxMap(1, 1, "")), folder.path(), qtIo(), options));
    }
};

LEDGE_SUITE(TiledReaderTest)
#include "tiled_reader_test.moc"
