#include <QTest>

#include "app/view/pictures.h"
#include "frame/figures.h"
#include "frame/plain_shapes.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "view/paint/figure.h"

using namespace ledge;
using namespace ledge::test;

class FigureReachTest : public QObject {
    Q_OBJECT

    static void checkReach(const FigureItem& figure) {
        const Rect reach = reachOf(figure);
        // A barrier across the room is far too large to draw whole.
        const Rect area = partWithin(grown(reach, 12), rectAround(reach.topLeft(), {600, 600}));
        const QImage outside = shot(area, 2, [&](QPainter& painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            paintFigure(painter, figure, area, 0.5);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(toQt(reach), Qt::black);
        });
        QVERIFY2(outside == shot(area, 2, [](QPainter&) {}),
                 qPrintable(QString("type %1, hero %2, %3 x %4")
                                .arg(static_cast<int>(figure.type))
                                .arg(figure.hero ? static_cast<int>(*figure.hero) : -1)
                                .arg(figure.box.width)
                                .arg(figure.box.height)));
    }

private slots:
    void theHeroIsDrawnWithinItsReach() { forEachFigureOf(HeroSettings{.size = {40, 64}}, &checkReach); }

    void soIsEveryObject() {
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            const Level level = randomLevel(seed, 30);
            const sim::World world(level);
            for (const Object& object : level.objects) forEachFigureOf(world, *world.find(object.id), &checkReach);
        }
    }
};

LEDGE_SUITE(FigureReachTest)
#include "figure_reach_test.moc"
