#include <QTest>

#include "analysis/standable_edges.h"
#include "sim/step.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

class StandableEdgesTest : public QObject {
    Q_OBJECT

private slots:
    void areThoseWithRoomForTheHero_data() {
        QTest::addColumn<std::vector<Object>>("objects");
        QTest::addColumn<QString>("spans");  // of the first
        const Object floor = solid("floor", Rect{0, 0, 200, 40});
        const auto row = [](const char* name, const std::vector<Object>& objects, const char* spans) {
            QTest::newRow(name) << objects << spans;
        };
        row("in the open", {floor}, "0-200");
        row("buried", {floor, solid("turf", Rect{0, -10, 200, 10})}, "");
        row("under a wall", {floor, solid("wall", Rect{50, -100, 30, 100})}, "0-50 80-200");
        row("under a low roof", {floor, solid("roof", Rect{100, -40, 200, 10})}, "0-100");
        row("under a roof that the hero fits", {floor, solid("roof", Rect{100, -42, 200, 10})}, "0-200");
        row("in a crack", {floor, solid("a", Rect{0, -50, 90, 50}), solid("b", Rect{100, -50, 50, 50})}, "150-200");
        row("under lava", {floor, {"lava", Rect{0, -10, 120, 10}, Hazard{}}}, "120-200");
        row("under a ramp", {floor, solid("ramp", Polygon{{100, 0}, {200, -50}, {200, 0}})}, "0-100");
        row("under terrain", {floor, terrain("land", {0, -16}, {"##"})}, "32-200");
        row("under a one-way top", {floor, oneWaySolid("shelf", Rect{0, -10, 200, 10})}, "0-200");
        row("under a door", {floor, onlyWhen("key", false, solid("door", Rect{50, -100, 30, 100}))}, "0-200");
        row("a slope and a cliff", {solid("hill", Polygon{{0, 0}, {100, -50}, {110, 0}})}, "0-100");
        row("past the side of the level", {solid("floor", Rect{4900, 0, 300, 40})}, "4900-5000");
        row("harmful", {with(block("press", {0, 0, 50, 20}), &Platform::harmful, true)}, "");
    }

    void areThoseWithRoomForTheHero() {
        QFETCH(std::vector<Object>, objects);
        QFETCH(QString, spans);
        const sim::World world(sceneOf(objects));
        const sim::Body& surface = *world.find(objects.front().id);
        QStringList found;
        for (const auto& [left, right] :
             standableEdgesOf(world, surface, sim::poseOf(world, sim::start(world), surface)))
            found << QString("%1-%2").arg(std::round(left.x)).arg(std::round(right.x));
        QCOMPARE(found.join(' '), spans);
    }
};

LEDGE_SUITE(StandableEdgesTest)
#include "standable_edges_test.moc"
