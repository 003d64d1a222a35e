#include <QTest>

#include "core/formats/imported.h"
#include "fields/files.h"
#include "formats/baked/keys.h"
#include "formats/export.h"
#include "formats/reimport.h"
#include "io/qt_io.h"
#include "motion/motion_edits.h"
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

/// Exports the level, makes those replacements in the TMX as if in Tiled, and imports it again.
Level throughTiled(const MapFolder& folder, const Level& level, const QList<std::pair<QString, QString>>& edits = {}) {
    const std::filesystem::path file = folder.write("out/map.tmx", "");
    exportTiled(level, folder.path(), file, qtIo());
    QString text = QString::fromStdString(readTextFile(file));
    for (const auto& [from, to] : edits) text.replace(from, to);
    Level back = importMap(folder.write("out/map.tmx", text.toStdString()), folder.path(), qtIo()).level;
    forgetMapOrigin(back.settings);
    return parseLevel(formatLevel(back), "back.json");
}

Vec2 followedTo(const std::vector<BakedKey>& keys, double seconds) {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &BakedKey::seconds);
    const BakedKey& last = *std::prev(next);
    return next == keys.end()
               ? last.offset
               : lerp(last.offset, next->offset, (seconds - last.seconds) / (next->seconds - last.seconds));
}

}  // namespace

class MapExportTest : public QObject {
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

    void bakedKeysFollowTheMotion_data() {
        QTest::addColumn<Motion>("motion");
        QTest::addColumn<int>("mostKeys");
        const std::vector<PathNode> line{{{0, 0}, 0.5}, {{300, 0}}};
        QTest::newRow("line") << Motion(Path{.nodes = line, .phase = 0.3}) << 5;
        QTest::newRow("once") << Motion(Path{.nodes = line, .repeat = Repeat::once, .phase = 0.5}) << 3;
        QTest::newRow("steep easing") << Motion(Path{.nodes = line, .easing = Easing::circInOut}) << 400;
        QTest::newRow("ellipse") << Motion(Ellipse{.radii = {250, 40}, .phase = 0.2}) << 200;
        QTest::newRow("looping") << Motion(Looping{.span = Interval{-100, 333}, .phase = 0.1}) << 5;
        QTest::newRow("looping from its start") << Motion(Looping{.span = Interval{0, 333}}) << 3;
        QTest::newRow("looping from its end")
            << Motion(Looping{.direction = Direction::up, .span = Interval{0, 333}}) << 3;
    }

    void bakedKeysFollowTheMotion() {
        QFETCH(Motion, motion);
        QFETCH(int, mostKeys);
        const auto mover = makeMover(motion, {{}, {96, 16}, {0, 0, 900, 500}});
        const std::vector<BakedKey> keys = bakeKeys(*mover, phaseOf(motion).value());
        QVERIFY2(std::ssize(keys) <= mostKeys, qPrintable(QString::number(keys.size())));
        QCOMPARE(keys.back().seconds, mover->period());
        for (int step = 0; step < 5000; ++step) {
            const double seconds = mover->period() * (step + 0.5) / 5000;
            QVERIFY2(distance(followedTo(keys, seconds), mover->offsetAt({seconds, seconds}, {})) <= 0.1,
                     qPrintable(QString::number(seconds)));
        }
    }

    void bakingLeavesOutTriggeredPlatformsAndSaysSo() {
        const MapFolder folder;
        const std::vector<std::string> warnings = exportBaked(harbourLevel(), {}, folder.path() / "baked.json", qtIo());
        const Items platforms = parseJson(readTextFile(folder.path() / "baked.json"), "").find("platforms")->items();
        QCOMPARE(platforms.size(), 1U);
        QCOMPARE(platforms[0].find("keys")->items().front(), Value(Items{0, 500, 180}));
        QVERIFY(warnings.at(0).starts_with("\"ferry\""));
    }
};

LEDGE_SUITE(MapExportTest)
#include "map_export_test.moc"
