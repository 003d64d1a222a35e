#include <QTest>
#include <algorithm>
#include <limits>
#include <random>

#include "geometry/rect_index.h"
#include "support/suite.h"

using namespace ledge;

namespace {

using Positions = std::vector<std::uint32_t>;

Positions foundIn(const RectIndex& index, const Rect& area) {
    Positions found;
    index.query(area, [&](std::uint32_t position) { found.push_back(position); });
    std::sort(found.begin(), found.end());
    return found;
}

}  // namespace

class RectIndexTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatAFullScanDoes_data() {
        QTest::addColumn<int>("count");
        for (const int count : {0, 1, 8, 9, 64, 65, 513, 5000}) QTest::addRow("%d rectangles", count) << count;
    }

    void findsWhatAFullScanDoes() {
        QFETCH(int, count);
        std::mt19937 random(3);
        const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
        const auto anyRect = [&] {
            return Rect{below(500), below(500), below(random() % 20 == 0 ? 900 : 30), below(30)};
        };
        std::vector<Rect> rects(count);
        std::generate(rects.begin(), rects.end(), anyRect);
        const RectIndex index(rects);

        for (int round = 0; round < 100; ++round) {
            const Rect area = anyRect();
            Positions touching;
            for (std::uint32_t i = 0; i < rects.size(); ++i)
                if (touches(rects[i], area)) touching.push_back(i);
            QCOMPARE(foundIn(index, area), touching);
        }
        const double huge = std::numeric_limits<double>::max() / 4;
        QCOMPARE(foundIn(index, {-huge, -huge, 2 * huge, 2 * huge}).size(), rects.size());
    }

    void givesTiesInAnOrderThatNoLibraryCanChange() {
        const std::vector<Rect> rects(100, Rect{0, 0, 1, 1});
        Positions found;
        RectIndex(rects).query(rects.front(), [&](std::uint32_t position) { found.push_back(position); });

        // Each node holds a run of eight, in order. The nodes may come in any order.
        std::ranges::stable_sort(found, {}, [](std::uint32_t position) { return position / 8; });
        QCOMPARE(found.size(), rects.size());
        QVERIFY(std::ranges::is_sorted(found));
    }

    void missesNothingFarFromTheOrigin() {
        const std::vector<Rect> rects = {{9'999'998.3, -9'999'998.7, 0.01, 0.01}, {0, 0, 1, 1}};
        QCOMPARE(foundIn(RectIndex(rects), {rects[0].right(), rects[0].bottom(), 0, 0}), Positions{0});
    }
};

LEDGE_SUITE(RectIndexTest)
#include "rect_index_test.moc"
