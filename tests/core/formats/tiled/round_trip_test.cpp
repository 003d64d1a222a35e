#include <QTest>

#include "core/formats/imported.h"
#include "fields/files.h"
#include "formats/export.h"
#include "formats/reimport.h"
#include "formats/tiled/round_trip.h"
#include "io/qt_io.h"
#include "level/links.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Level harbourLevel() {
    return parseLevel(R"({"format": "ledge-level", "version": 1, "name": "<Harbour>", "bounds": [-50, 0, 900, 500],
      "spawn": [10.123456789, 400], "tickRate": 50, "hero": {"airJumps": 1}, "objects": [
        {"id": "a<&\u0022\u0001b", "type": "solid", "polygon": [[0, 400], [100.123456789, 380], [100, 400]]},
        {"id": "ferry", "type": "platform", "position": [200, 300], "angle": 10, "image": "tiles.png",
         "motion": {"kind": "path", "start": "onSwitch", "nodes": [{"at": [0, 0], "wait": 1}, {"at": [90, 0]}]}},
        {"id": "wheel", "type": "platform", "position": [500, 200], "motion": {"kind": "ellipse", "radii": [40, 20]}},
        {"id": "button", "type": "switch", "rect": [20, 30, 40, 50], "targets": ["ferry"], "parent": "ferry"},
        {"id": "crate", "type": "prop", "position": [60, 60]},
        {"id": "coin", "type": "marker", "position": [5, 6], "properties": {
          "worth": 2.5, "count": 1000000, "rare": true, "note": "</a>\n&amp;", "bell": "\u0007", "list": [1, {"a": null}], "ledge:object": 1}}]})",
                      "harbour.json");
}

using TmxEdits = QList<std::pair<QString, QString>>;

/// Exports the level, makes those replacements in the TMX as if in Tiled, and imports it again.
Import importedAgain(const MapFolder& folder, const Level& level, const TmxEdits& edits) {
    const std::filesystem::path file = folder.write("out/map.tmx", "");
    exportTiled(level, folder.path(), file, qtIo());
    QString text = QString::fromStdString(readTextFile(file));
    for (const auto& [from, to] : edits) text.replace(from, to);
    Import back = importMap(folder.write("out/map.tmx", text.toStdString()), folder.path(), qtIo());
    forgetMapOrigin(back.level.settings);
    back.level = parseLevel(formatLevel(back.level), "back.json");
    return back;
}

Level throughTiled(const MapFolder& folder, const Level& level, const TmxEdits& edits = {}) {
    return importedAgain(folder, level, edits).level;
}

Level levelOfEveryPiece() { return loadLevel(sourceFolder() / "tests/frozen/level-v2-pieces.json"); }

QString textOfLevel(const Level& level) { return QString::fromStdString(formatLevel(level)); }

}  // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelComesBackFromTiledTheSame() {
        QCOMPARE(QString::fromStdString(formatLevel(throughTiled(MapFolder(), harbourLevel()))),
                 QString::fromStdString(formatLevel(harbourLevel())));
    }

    void tiledsRoundingChangesNothing() {
        QCOMPARE(throughTiled(MapFolder(), harbourLevel(),
                              {{"x=\"10.123456789\"", "x=\"10.1235\""}, {" 100.123456789,-20", " 100.123,-20"}}),
                 harbourLevel());
    }

    void editsMadeInTiledCount() {
        const Level back = throughTiled(
            MapFolder(), harbourLevel(),
            {{"x=\"20\" y=\"30\"", "x=\"25\" y=\"30\""},
             {"0,0 90,0", "0,0 90,0 90,70"},
             {"name=\"ferry\"", "name=\"raft\""},
             {"value=\"2.5\"", "value=\"4\""},
             {"x=\"10.123456789\"", "x=\"77\""},
             {"</map>", "<objectgroup><object id='90' name='exit' width='8' height='8'/></objectgroup></map>"}});
        QVERIFY(objectCalled(back, "button").role == Role(Switch{}));
        QCOMPARE(boundsOf(objectCalled(back, "button")), (Rect{25, 30, 40, 50}));
        const Path path = std::get<Path>(objectCalled(back, "raft").placement.motion);
        QCOMPARE(path.nodes, (std::vector<PathNode>{{{0, 0}, 1}, {{90, 0}}, {{90, 70}}}));
        QCOMPARE(*Value(objectCalled(back, "coin").properties).find("worth"), Value(4));
        QCOMPARE(back.settings.spawn, (Vec2{77, 400}));
        QVERIFY(objectCalled(back, "exit-90").can().finishes);
    }

    void artComesBackAndTerrainIsNotDoubled() {
        const MapFolder folder;
        const Level level =
            importText(
                folder,
                tmxMap(3, 2,
                       "<tileset firstgid='50' tilewidth='16' tileheight='16' margin='1' spacing='2'><image "
                       "source='tiles.png'/></tileset>"
                       "<imagelayer name='Sky' parallaxx='0.5' repeatx='1'><image source='tiles.png'/></imagelayer>" +
                           tmxLayer("Ground", {"...", "162"}) +
                           "<layer name='Front' width='3' height='2' opacity='0.5'><data "
                           "encoding='csv'>50,2147483702,0,0,0,0</data></layer>"))
                .level;
        const Level back = throughTiled(folder, level);
        QCOMPARE(*back.settings.art, *level.settings.art);
        QCOMPARE(back.objects, level.objects);
    }

    void allOfVersion2ComesBack() {
        const MapFolder folder;
        Level frozen = loadLevel(sourceFolder() / "tests/frozen/level-v2.json");
        frozen.settings.editor.clear();
        QVERIFY(!frozen.settings.clocks.empty());
        QCOMPARE(textOfLevel(throughTiled(folder, frozen)), textOfLevel(frozen));
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            const Level level = randomLevel(seed, 25);
            QCOMPARE(textOfLevel(throughTiled(folder, level)), textOfLevel(level));
        }
    }

    void everyPieceComesBack() {
        const Import back = importedAgain(MapFolder(), levelOfEveryPiece(), {});
        QCOMPARE(textOfLevel(back.level), textOfLevel(levelOfEveryPiece()));
        QVERIFY(back.report.warnings.empty());
    }

    void aPieceThatIsReshapedInTiledKeepsItsSettings() {
        const Level level = levelOfEveryPiece();
        const Level back = throughTiled(MapFolder(), level,
                                        {{"0,0 200,0 160,100", "0,0 250,0 160,100"},
                                         {"width=\"64\" height=\"200\"", "width=\"32\" height=\"300\""},
                                         {"0,0 80,0", "0,0 120,0"}});
        QCOMPARE(boundsOf(objectCalled(back, "pool")).width, 250);
        QVERIFY(objectCalled(back, "pool").role == objectCalled(level, "pool").role);
        QCOMPARE(boundsOf(objectCalled(back, "ladder")), (Rect{480, 400, 32, 300}));
        const Path patrol = std::get<Path>(objectCalled(back, "slime").placement.motion);
        QCOMPARE(patrol.nodes, (std::vector<PathNode>{{{0, 0}, 0.5}, {{120, 0}}}));
        QCOMPARE(patrol.period.value(), 3);
    }

    void aLostLinkIsReportedAndTheLevelStillLoads() {
        const Import back =
            importedAgain(MapFolder(), levelOfEveryPiece(),
                          {{"name=\"way-out\"", "name=\"hatch\""}, {"name=\"counterpan\"", "name=\"tray\""}});
        QCOMPARE(std::get<Portal>(objectCalled(back.level, "way-in").role).to, "way-in");
        QCOMPARE(std::get<Portal>(objectCalled(back.level, "hatch").role).to, "way-in");
        QCOMPARE(partnerNamedBy(objectCalled(back.level, "pan")), "");
        QCOMPARE(back.report.warnings,
                 (std::vector<std::string>{R"("way-in" has lost its link to "way-out" in its field "to")",
                                           R"("pan" has lost its link to "counterpan" in its field "partner")"}));
    }

    void aCopyOfOneSideDoesNotJoinAPulley() {
        const Object pan = platform("pan", {}, Falling{.partner = "other"});
        Level level = sceneOf({pan, with(pan, &Object::id, "copy"), platform("other", {300, 0}, Falling{})});
        QCOMPARE(clearLostLinks(level).size(), 1U);
        QCOMPARE(partnerNamedBy(objectCalled(level, "pan")), "other");
        QCOMPARE(partnerNamedBy(objectCalled(level, "copy")), "");
    }

    void newerKeysStayUnknownInAVersion1Level() {
        const Level level = parseLevel(json(R"({'format': 'ledge-level', 'version': 1, 'bounds': [0, 0, 99, 99],
            'spawn': [9, 9], 'clocks': 3, 'objects': [
            {'id': 'wall', 'type': 'solid', 'rect': [20, 30, 40, 50], 'when': 'dusk', 'parent': 'nobody',
             'motion': {'kind': 'ellipse', 'radii': [5, 5]}}]})"),
                                       "old.json");
        QCOMPARE(throughTiled(MapFolder(), level), level);

        Level moved = level;
        translate(moved.objects[0], {5, 0});
        QCOMPARE(throughTiled(MapFolder(), level, {{"x=\"20\"", "x=\"25\""}}), moved);
    }

    void aHazardsTrackCanBeEditedInTiled() {
        const Level level = sceneOf({moving({"saw", Rect{0, 0, 20, 20}, Hazard{}}, shuttle({90, 0}))});
        const Level back = throughTiled(MapFolder(), level, {{"0,0 90,0", "0,0 90,40"}});
        QCOMPARE(back.objects.at(0), moving(level.objects[0], shuttle({90, 40})));
    }

    void renamingInTiledMakesNoRingOfParents() {
        const Level level =
            sceneOf({solid("hull", Rect{0, 0, 90, 9}), childOf("hull", solid("mast", Rect{0, 9, 9, 90}))});
        const Level back =
            throughTiled(MapFolder(), level, {{"name=\"hull\"", "name=\"keel\""}, {"name=\"mast\"", "name=\"hull\""}});
        QVERIFY(!objectCalled(back, "hull").hasParent());
    }
};

LEDGE_SUITE(RoundTripTest)
#include "round_trip_test.moc"
