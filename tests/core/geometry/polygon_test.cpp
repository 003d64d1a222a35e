#include <QTest>
#include <algorithm>
#include <random>

#include "geometry/orientation.h"
#include "geometry/polygon.h"
#include "support/near.h"
#include "support/suite.h"

using namespace ledge;

namespace {

Polygon starOf(int points, double inner, double outer, Vec2 centre = {}) {
    Polygon star;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        star.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * (i % 2 == 0 ? outer : inner));
    }
    return star;
}

/// Every tooth is met by an upright line at once.
Polygon combOf(int teeth) {
    Polygon comb = {{-10, 0}};
    for (int i = 0; i < teeth; ++i)
        comb.insert(comb.end(), {{100, 4.0 * i}, {100, 4.0 * i + 2}, {0, 4.0 * i + 2}, {0, 4.0 * i + 4}});
    comb.push_back({-10, 4.0 * teeth});
    return comb;
}

bool turnsClockwiseThroughout(const Polygon& piece) {
    for (std::size_t i = 0; i < piece.size(); ++i)
        if (orientation(piece[i], piece[(i + 1) % piece.size()], piece[(i + 2) % piece.size()]) <= 0) return false;
    return piece.size() >= 3;
}

void checkPieces(Polygon polygon, const std::vector<Polygon>& pieces) {
    const double area = std::abs(signedArea(polygon));
    std::sort(polygon.begin(), polygon.end(), comesBefore);
    double sum = 0;
    for (const Polygon& piece : pieces) {
        QVERIFY(turnsClockwiseThroughout(piece));
        for (const Vec2 point : piece) QVERIFY(std::binary_search(polygon.begin(), polygon.end(), point, comesBefore));
        sum += signedArea(piece);
    }
    LEDGE_NEAR(sum, area, area * 1e-9);
}

bool anyEdgesCross(const Polygon& p) {
    const auto straddles = [&p](std::size_t i, std::size_t j) {
        const auto side = [&](std::size_t k) { return orientation(p[i], p[(i + 1) % p.size()], p[k % p.size()]); };
        return side(j) * side(j + 1) < 0;
    };
    for (std::size_t i = 0; i < p.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (straddles(i, j) && straddles(j, i)) return true;
    return false;
}

}  // namespace

class PolygonTest : public QObject {
    Q_OBJECT

private slots:
    void cutsIntoConvexPieces_data() {
        QTest::addColumn<Polygon>("polygon");
        QTest::addColumn<int>("atMost");
        QTest::newRow("rectangle") << cornersOf({3, 4, 50, 20}) << 1;
        QTest::newRow("repeated and collinear points")
            << Polygon{{0, 0}, {0, 0}, {5, 0}, {10, 0}, {10, 5}, {10, 10}, {5, 5}, {0, 0}} << 1;
        QTest::newRow("corner") << Polygon{{0, 0}, {10, 0}, {10, 20}, {30, 20}, {30, 30}, {0, 30}} << 2;
        QTest::newRow("sliver") << Polygon{{0, 0}, {5000, -1e-6}, {5000, 0}} << 1;
        QTest::newRow("points a hair apart")
            << Polygon{{0, 0}, {50, -9}, {50 + 1e-9, -9 + 1e-9}, {50 + 2e-9, -9}, {99, 0}} << 3;
        QTest::newRow("spikes that touch their base") << Polygon{{0, 0}, {8, -16}, {16, 0}, {24, -16}, {32, 0}} << 2;
        QTest::newRow("whisker") << Polygon{{0, 0}, {10, 0}, {25, 0}, {10, 0}, {10, 10}} << 1;
        QTest::newRow("hole at the end of a slit")
            << Polygon{{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}} << 8;
        QTest::newRow("star") << starOf(200, 30, 90) << 201;
        QTest::newRow("small star far away") << starOf(200, 0.1, 0.3, {9'999'999, -9'999'999}) << 201;
        QTest::newRow("comb of 100,000 points") << combOf(25'000) << 50'001;
    }

    void cutsIntoConvexPieces() {
        QFETCH(Polygon, polygon);
        QFETCH(int, atMost);
        for (int winding = 0; winding < 2; ++winding, std::reverse(polygon.begin(), polygon.end())) {
            QVERIFY(isSimple(polygon));
            const std::vector<Polygon> pieces = convexPieces(polygon);
            QCOMPARE_LE(std::ssize(pieces), atMost);
            checkPieces(polygon, pieces);
        }
    }

    void refusesWhatIsNotSimple_data() {
        QTest::addColumn<Polygon>("polygon");
        QTest::newRow("nothing") << Polygon{};
        QTest::newRow("one point thrice") << Polygon{{1, 1}, {1, 1}, {1, 1}};
        QTest::newRow("line") << Polygon{{0, 0}, {5, 5}, {9, 9}};
        QTest::newRow("bow tie") << Polygon{{0, 0}, {10, 10}, {10, 0}, {0, 12}};
        QTest::newRow("bow tie that crosses at a point of its own")
            << Polygon{{0, 0}, {5, 5}, {10, 10}, {10, 0}, {5, 5}, {0, 10}};
        QTest::newRow("pentagram") << Polygon{{0, -10}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}};
        QTest::newRow("twice round") << Polygon{{0, 0}, {9, 0}, {9, 9}, {0, 0}, {9, 0}, {9, 9}};
        QTest::newRow("not a number") << Polygon{{0, 0}, {9, 0}, {qQNaN(), 9}};
    }

    void refusesWhatIsNotSimple() {
        QFETCH(Polygon, polygon);
        QVERIFY(!isSimple(polygon));
        QVERIFY(convexPieces(polygon).empty());
    }

    /// On a coarse grid nearly every polygon has points that coincide or lie on an edge.
    void piecesCoverRandomPolygonsOnce() {
        std::mt19937 random(1);
        int simple = 0;
        for (int round = 0; round < 20'000 && !QTest::currentTestFailed(); ++round) {
            Polygon polygon(4 + random() % 6);
            for (Vec2& point : polygon) point = {static_cast<double>(random() % 5), static_cast<double>(random() % 5)};
            if (!isSimple(polygon)) continue;
            ++simple;
            const std::vector<Polygon> pieces = convexPieces(polygon);
            checkPieces(polygon, pieces);
            for (int probe = 0; probe < 16; ++probe) {
                const Vec2 point{probe % 4 + 0.3137, probe * 0.25 + 0.0171};
                const auto holds = [point](const Polygon& piece) { return contains(piece, point); };
                QCOMPARE(std::count_if(pieces.begin(), pieces.end(), holds), contains(polygon, point) ? 1 : 0);
            }
        }
        QCOMPARE_GT(simple, 2000);
    }

    void findsTheCrossingsThatComparingAllEdgesDoes() {
        std::mt19937 random(2);
        for (int round = 0; round < 5000; ++round) {
            Polygon polygon(4 + random() % 5);
            for (Vec2& point : polygon) point = {static_cast<double>(random()), static_cast<double>(random())};
            QCOMPARE(isSimple(polygon), !anyEdgesCross(polygon));
        }
    }

    void orientationIsExact() {
        const Vec2 far{9'000'000, 9'000'000};
        QCOMPARE(orientation(far, {12, 12}, {0.1, 0.1}), 0);
        QCOMPARE(orientation(far, {12, 12}, {0.1, std::nextafter(0.1, 0.0)}), 1);
        QCOMPARE(orientation(far, {12, 12}, {0.1, std::nextafter(0.1, 1.0)}), -1);
    }

    void containsItsOutlineButNotItsHollow() {
        const Polygon cup = {{0, 0}, {10, 0}, {10, 20}, {20, 20}, {20, 0}, {30, 0}, {30, 30}, {0, 30}};
        for (const Vec2 point : Polygon{{5, 5}, {10, 25}, {20, 25}, {0, 0}, {30, 30}, {15, 20}})
            QVERIFY(contains(cup, point));
        for (const Vec2 point : Polygon{{15, 5}, {15, 0}, {10, -1}, {10, 31}, {31, 30}}) QVERIFY(!contains(cup, point));
    }

    void measuresDistanceAreaAndBounds() {
        QCOMPARE(distanceToSegment({5, 3}, {0, 0}, {10, 0}), 3.0);
        QCOMPARE(distanceToSegment({13, 4}, {0, 0}, {10, 0}), 5.0);
        QCOMPARE(distanceToSegment({3, 4}, {}, {}), 5.0);
        QCOMPARE(signedArea(cornersOf({9'999'999, 9'999'999, 0.25, 0.5})), 0.125);
        QCOMPARE(boundsOf(Polygon{{3, 9}, {-1, 4}, {7, 5}}), (Rect{-1, 4, 8, 5}));
    }

    void overlapCountsOnlyPastItsDepth() {
        const Polygon ramp = {{0, 10}, {10, 10}, {10, 0}};
        QVERIFY(!convexOverlap(ramp, cornersOf({0, 0, 5, 5}), 0));
        QVERIFY(convexOverlap(ramp, cornersOf({0, 0, 6, 6}), 1.4));
        QVERIFY(!convexOverlap(ramp, cornersOf({0, 0, 6, 6}), 1.42));
        QVERIFY(convexOverlap(cornersOf({-50, -50, 100, 100}), ramp, 1));
    }
};

LEDGE_SUITE(PolygonTest)
#include "polygon_test.moc"
