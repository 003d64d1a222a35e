#include <QPointF>
#include <QSet>
#include <QTest>
#include <random>

#include "frame/camera.h"
#include "frame/hero_look.h"
#include "frame/whole_pixels.h"
#include "sim/pose.h"
#include "support/frames.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Plays a level with frames that fall unevenly between its ticks.
void film(const Level& level, const Replay& inputs, double scale, FunctionRef<void(const Frame&, const Rect&)> look) {
    std::mt19937 random(7);
    Camera camera;
    Frame frame = frameAt(level);
    while (frame.after.tick < inputs.ticks()) {
        frame.before = frame.after;
        sim::step(frame.world, frame.after, inputs.at(frame.after.tick));
        frame.share = std::uniform_real_distribution(0.05, 1.0)(random);
        look(frame, camera.follow(frame, scale));
    }
}

QPoint inPixels(Vec2 point, double scale) { return QPointF(point.x * scale, point.y * scale).toPoint(); }

}  // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void aRiderHoldsStillOnItsPlatformAndOnTheScreen_data() {
        QTest::addColumn<double>("scale");
        for (const double scale : {0.37, 1.0, 4 / 3.0, 2.0}) QTest::addRow("%g", scale) << scale;
    }

    void aRiderHoldsStillOnItsPlatformAndOnTheScreen() {
        QFETCH(double, scale);
        QSet<QPoint> onPlatform;
        QSet<QPoint> onScreen;
        const Level level = sceneOf({platform("ferry", {7.3, 0}, steady({137.7, -61.3}))});
        film(level, replayOf({{500}}), scale, [&](const Frame& frame, const Rect& view) {
            const sim::Pose pose =
                sim::poseBetween(frame.world, frame.before, frame.after, *frame.world.find("ferry"), frame.share);
            onPlatform.insert(inPixels(drawnFeet(frame, scale) - snapped(pose.offset, scale), scale));
            if (frame.after.tick > 200) onScreen.insert(inPixels(drawnFeet(frame, scale) - view.topLeft(), scale));
        });
        QCOMPARE(onPlatform.size(), 1);
        QCOMPARE(onScreen.size(), 1);
    }

    void neverStepsBackWhileTheHeroRunsOn() {
        double left = -1e9;
        film(sceneOf({ground()}), replayOf({{60, "right"}, {90}}), 4 / 3.0, [&](const Frame&, const Rect& view) {
            QVERIFY(view.left >= left);
            left = view.left;
        });
        QVERIFY(left > -300);
    }

    void doesNotBobWithAJump() {
        QSet<double> tops;
        film(sceneOf({ground()}), replayOf({{5}, {60, "jump"}}), 1,
             [&](const Frame&, const Rect& view) { tops.insert(view.top); });
        QCOMPARE(tops.size(), 1);
    }

    void followsASwimmerUpWithoutWaitingForALanding() {
        const Region water{.hero = HeroOverrides().set(&HeroSettings::gravity, 100), .swim = true};
        double highest = 0;
        film(sceneOf({ground(), {"sea", Rect{-500, -900, 1000, 900}, water}}), replayOf({{5}, {55, "jump"}}), 1,
             [&](const Frame&, const Rect& view) { highest = std::min(highest, view.top); });
        QVERIFY(highest < Camera().follow(frameAt(sceneOf({})), 1).top - 20);
    }

    void keepsAFastRiderInView() {
        film(sceneOf({platform("lift", {}, shuttle({2000, -3000}, 5000))}), replayOf({{200}}), 1,
             [](const Frame& frame, const Rect& view) { QVERIFY(contains(grown(view, -32), drawnFeet(frame, 1))); });
    }

    void cutsOverAFarTeleportAndGlidesOverANearOne_data() {
        QTest::addColumn<Vec2>("target");
        QTest::addColumn<int>("ticksPerFrame");
        QTest::addColumn<bool>("cuts");
        QTest::newRow("near") << Vec2{150, 0} << 1 << false;
        QTest::newRow("far along") << Vec2{-600, 0} << 1 << true;
        QTest::newRow("far above") << Vec2{0, -300} << 1 << true;
        QTest::newRow("far, on a tick that no frame shows") << Vec2{600, 0} << 4 << true;
    }

    void cutsOverAFarTeleportAndGlidesOverANearOne() {
        QFETCH(Vec2, target);
        QFETCH(int, ticksPerFrame);
        QFETCH(bool, cuts);
        Frame frame = frameAt(
            sceneOf({ground(), platform("deck", target), {"door", Rect{-16, -64, 32, 64}, Portal{"deck", true}}}));
        Camera camera;
        const Rect before = camera.follow(frame, 1);
        for (int tick = 0; tick < ticksPerFrame; ++tick) {
            frame.before = frame.after;
            sim::step(frame.world, frame.after, {.up = true});
        }
        const Vec2 moved = camera.follow(frame, 1).topLeft() - before.topLeft();
        QCOMPARE(frame.after.hero.feet, target);
        QVERIFY(cuts ? moved == target : length(moved) > 0 && length(moved) < length(target) / 4);
    }

    void staysWithinTheBoundsAndCentresASmallLevel() {
        Level level = sceneOf({ground()});
        level.settings.bounds = {-20, -300, 2000, 340};
        QCOMPARE(Camera().follow(frameAt(level), 1), (Rect{-20, -400, 960, 540}));
    }
};

LEDGE_SUITE(CameraTest)
#include "camera_test.moc"
