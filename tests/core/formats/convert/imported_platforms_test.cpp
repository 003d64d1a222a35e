#include <QTest>

#include "core/formats/imported.h"
#include "level/field_access.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Its top middle is at 116, 100.
std::string deckWith(const std::vector<std::string>& properties, const std::string& name = "platform") {
    return tmxObject("id='1' name='" + name + "' x='100' y='100' width='32' height='8'", properties);
}

}  // namespace

class ImportedPlatformsTest : public QObject {
    Q_OBJECT

private slots:
    void arriveMoving_data() {
        QTest::addColumn<std::string>("objects");
        QTest::addColumn<QString>("fields");
        const std::string rail = tmxObject("id='2' name='rail' x='116' y='100'", {}, "<polyline points='0,0 0,-60'/>");
        const QString upTheRail =
            R"("position": [116, 100], "motion": {"kind": "path", "speed": 40, "nodes": [{"at": [0, 0]}, {"at": [0, -60]}]})";

        QTest::newRow("a line by name") << deckWith({"pathName=rail", "velocity=40"}) + rail << upTheRail;
        QTest::newRow("a line by reference") << deckWith({"follows:object=2", "speed=40"}) + rail << upTheRail;
        QTest::newRow("a line that starts on it") << deckWith({"duration=1.5"}) + rail << upTheRail;
        QTest::newRow("a distance") << deckWith({"distance=60", "direction=up", "speed=2.5"}) << upTheRail;
        QTest::newRow("an offset") << deckWith({"moveY=-60", "speed=40"}) << upTheRail;
        QTest::newRow("a target") << deckWith({"endY=40", "speed=40"}) << upTheRail;
        QTest::newRow("two points, and drawn halfway")
            << deckWith({"End:object=2", "Start:object=3"}, "MovingPlatform") + tmxObject("id='2' x='166' y='104'") +
                   tmxObject("id='3' x='66' y='104'")
            << R"("position": [66, 100], "motion": {"kind": "path", "speed": 32, "phase": 0.25, "nodes": [{"at": [0, 0]}, {"at": [100, 0]}]})";
        QTest::newRow("limits that count up")
            << deckWith({"boundary_top=220", "boundary_bottom=152", "change_y=1"})
            << R"("position": [116, 100], "motion": {"kind": "path", "speed": 60, "nodes": [{"at": [0, 0]}, {"at": [0, 60]}]})";
        QTest::newRow("a rectangle for a track")
            << tmxObject("id='1' name='boat' x='100' y='100' width='132' height='4'", {"platform=true", "speed=40"})
            << R"("position": [116, 100], "size": [32, 4], "motion": {"kind": "path", "speed": 40, "nodes": [{"at": [0, 0]}, {"at": [100, 0]}]})";
        QTest::newRow("a polygon is a cycle")
            << deckWith({"speed=40"}) + tmxObject("x='116' y='100'", {}, "<polygon points='0,0 50,0 50,50'/>")
            << R"("position": [116, 100], "motion": {"kind": "path", "speed": 40, "repeat": "cycle", "nodes": [{"at": [0, 0]}, {"at": [50, 0]}, {"at": [50, 50]}]})";
        QTest::newRow("an ellipse named by its id")
            << deckWith({"platformAI=circular_path", "direction=left", "velocity=40"}) +
                   tmxObject("name='1' x='66' y='100' width='100' height='60'", {}, "<ellipse/>")
            << R"("position": [116, 130], "motion": {"kind": "ellipse", "radii": [50, 30], "speed": 40, "clockwise": false, "phase": 0.5})";
        QTest::newRow("an elevator")
            << deckWith({"platformAI=elevator", "path=rail", "velocity=40"}) + rail
            << R"("position": [116, 100], "motion": {"kind": "elevator", "speed": 40, "floors": [{"at": [0, 0]}, {"at": [0, -60]}]})";
        QTest::newRow("vanishing") << deckWith({"speed=40"}, "Crumbling Platform")
                                   << R"("position": [116, 100], "motion": {"kind": "vanishing", "speed": 40})";
        QTest::newRow("falling") << deckWith({"platformAI=FALLING", "velocity=40"})
                                 << R"("position": [116, 100], "motion": {"kind": "falling", "speed": 40})";
        QTest::newRow("looping") << deckWith({"platformAI=loop", "velocity=40"})
                                 << R"("position": [116, 100], "motion": {"kind": "looping", "speed": 40})";
        QTest::newRow("a saw on a line") << deckWith({"path=rail", "speed=40"}, "saw") + rail
                                         << upTheRail + R"(, "harmful": true, "oneWay": false)";
    }

    void arriveMoving() {
        QFETCH(std::string, objects);
        QFETCH(QString, fields);
        Value expected = parseJson(R"({"id": "it", "type": "platform", )" + fields.toStdString() + '}', "");
        if (!expected.find("size")) expected.set("size", Items{32, 8});

        const Level level = importText(tmxMap(20, 20, tmxObjects("O", objects))).level;
        QCOMPARE(level.objects.size(), 1U);
        const Object& made = level.objects[0];
        QCOMPARE(QString::fromStdString(toJson(toValue(Object{"it", made.shape, made.role, made.placement}))),
                 QString::fromStdString(toJson(toValue(readObject(expected, "")))));
    }

    void whatTheMapDoesNotSayIsReported() {
        const std::string report =
            formatReport(importText(tmxMap(20, 20, tmxObjects("O", deckWith({}, "moving_platform")))).report);
        QVERIFY(report.find("with no speed moves at 32 px/s") != std::string::npos);
        QVERIFY(report.find("with no track travels 3 tiles") != std::string::npos);
    }
};

LEDGE_SUITE(ImportedPlatformsTest)
#include "imported_platforms_test.moc"
