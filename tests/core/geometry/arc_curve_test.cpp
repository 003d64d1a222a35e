#include <QTest>
#include <algorithm>
#include <random>

#include "geometry/arc_curve.h"
#include "geometry/polygon.h"
#include "support/near.h"
#include "support/suite.h"

using namespace ledge;

namespace {

Vec2 bezierPoint(const Polygon& c, double t) {
    const double u = 1 - t;
    return c[0] * (u * u * u) + c[1] * (3 * u * u * t) + c[2] * (3 * u * t * t) + c[3] * (t * t * t);
}

/// Walks the true curve in tiny chords.
void checkFollows(const ArcCurve& curve, FunctionRef<Vec2(double)> truePoint, int chords) {
    const Rect bounds = grown(curve.bounds(), 1e-6);
    double along = 0;
    for (int i = 1; i <= chords; ++i) {
        const Vec2 point = truePoint(static_cast<double>(i) / chords);
        along += distance(truePoint(static_cast<double>(i - 1) / chords), point);
        if (i % (chords / 200) != 0) continue;
        LEDGE_NEAR(curve.pointAt(along), point, 0.01);
        QVERIFY(contains(bounds, curve.pointAt(along)));
    }
    LEDGE_NEAR(curve.length(), along, 0.01);
}

}  // namespace

class ArcCurveTest : public QObject {
    Q_OBJECT

private slots:
    void followsABezierByDistance_data() {
        QTest::addColumn<Polygon>("controls");
        QTest::newRow("arch") << Polygon{{0, 0}, {20, -200}, {420, -150}, {300, 0}};
        QTest::newRow("one handle") << Polygon{{0, 0}, {0, 0}, {150, -90}, {200, 40}};
        QTest::newRow("loop back to its start") << Polygon{{0, 0}, {300, -200}, {-300, -200}, {0, 0}};
        QTest::newRow("cusp") << Polygon{{0, 0}, {100, 100}, {0, 100}, {100, 0}};
        QTest::newRow("straight, but doubling back") << Polygon{{0, 0}, {310, 0}, {-170, 0}, {100, 0}};
        QTest::newRow("a point") << Polygon(4, Vec2{5, 5});
        QTest::newRow("tiny") << Polygon{{0, 0}, {0, 1e-3}, {1e-3, 1e-3}, {1e-3, 0}};
        QTest::newRow("far from the origin") << Polygon{{9e6, 9e6}, {9e6, 9e6 + 50}, {9e6 + 80, 9e6}, {9e6 + 80, 9e6}};
        QTest::newRow("vast") << Polygon{{-9e6, 0}, {-5e6, 9e6}, {4e6, -9e6}, {9e6, 0}};
    }

    void followsABezierByDistance() {
        QFETCH(Polygon, controls);
        const ArcCurve curve = ArcCurve::bezier(controls[0], controls[1], controls[2], controls[3]);
        checkFollows(
            curve, [&](double t) { return bezierPoint(controls, t); }, 100'000);
        QCOMPARE(curve.pointAt(-1), controls[0]);
        QCOMPARE(curve.pointAt(curve.length()), controls[3]);
    }

    void followsRandomBeziers() {
        std::mt19937 random(4);
        for (int round = 0; round < 200 && !QTest::currentTestFailed(); ++round) {
            Polygon controls(4);
            const unsigned height = round % 2 == 0 ? 600 : 3;
            for (Vec2& point : controls)
                point = {static_cast<double>(random() % 600), static_cast<double>(random() % height)};
            checkFollows(
                ArcCurve::bezier(controls[0], controls[1], controls[2], controls[3]),
                [&](double t) { return bezierPoint(controls, t); }, 4000);
        }
    }

    void followsAnEllipseByDistance() {
        for (const Vec2 radii : Polygon{{240, 70}, {1, 500}, {300, 0.001}, {1e7, 3e6}}) {
            const auto point = [radii](double t) {
                return Vec2{radii.x * std::sin(toRadians(90 * t)), -radii.y * std::cos(toRadians(90 * t))};
            };
            checkFollows(ArcCurve::quarterEllipse(radii), point, 100'000);
        }
    }

    void speedIsSteady() {
        const ArcCurve curve = ArcCurve::bezier({0, 0}, {20, -200}, {420, -150}, {300, 0});
        for (int i = 1; i < curve.length() * 4; ++i)
            LEDGE_NEAR(distance(curve.pointAt((i - 1) / 4.0), curve.pointAt(i / 4.0)), 0.25, 0.0005);
    }

    void itsPolylineIsCloseAndShort() {
        const ArcCurve curve = ArcCurve::bezier({0, 0}, {20, -200}, {420, -150}, {300, 0});
        const Polygon line = curve.polyline();
        QCOMPARE_LT(line.size(), 100U);
        for (int along = 0; along < curve.length(); ++along) {
            double nearest = curve.length();
            for (std::size_t i = 1; i < line.size(); ++i)
                nearest = std::min(nearest, distanceToSegment(curve.pointAt(along), line[i - 1], line[i]));
            QCOMPARE_LT(nearest, 0.09);
        }
    }
};

LEDGE_SUITE(ArcCurveTest)
#include "arc_curve_test.moc"
