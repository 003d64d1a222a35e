#include <QTest>

#include "app/view/pictures.h"
#include "support/suite.h"
#include "view/paint/art_painter.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Art tiled(int columns, std::vector<Cell> cells, Tile tile = {"quarters.png", {0, 0, 8, 8}}) {
    const TileGrid grid{{8, 8}, {{0, 0, columns, std::move(cells)}}};
    return {.tiles = {std::move(tile)}, .layers = {{"tiles", grid}}};
}

QImage shotOfArt(const Art& art, const Rect& area, double scale = 1, std::optional<Vec2> camera = {}) {
    ImageFolder folder;
    return shot(area, scale, [&](QPainter& painter) {
        ArtPainter(folder.images).paint(painter, std::make_shared<const Art>(art), ArtDepth::behind, area, camera);
    });
}

QString quartersOf(const QImage& image) { return colorsAt(image, {{1, 1}, {6, 1}, {1, 6}, {6, 6}}); }

}  // namespace

class ArtPainterTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeBackdropIsReadAndKeepsEveryPixel() {
        // At 4 bytes a pixel, this is more than Qt reads unless it is told to.
        QImage large(12'000, 6'000, QImage::Format_Indexed8);
        large.setColorTable({qRgb(0, 0, 255), qRgb(255, 0, 0)});
        large.fill(0);
        for (const QPoint dot : {QPoint(1023, 1024), QPoint(11'999, 5'999)}) large.setPixel(dot, 1);
        ImageFolder folder;
        QVERIFY(large.convertToFormat(QImage::Format_RGB888).save(folder.folder.filePath("large.png"), "PNG", 85));

        const auto art = std::make_shared<const Art>(Art{.layers = {{"sky", Backdrop{"large.png"}}}});
        const auto colorsAround = [&](Vec2 dot) {
            const Rect area{dot.x - 1, dot.y - 1, 3, 3};
            const auto paint = [&](QPainter& painter) {
                ArtPainter(folder.images).paint(painter, art, ArtDepth::behind, area, {});
            };
            return colorsAt(shot(area, 1, paint), {{0, 1}, {1, 0}, {1, 1}, {2, 1}, {1, 2}});
        };
        QCOMPARE(colorsAround({1023, 1024}), "bbrbb");
        QCOMPARE(colorsAround({11'999, 5'999}), "bbr..");
    }

    void flipsTiles_data() {
        QTest::addColumn<Cell>("flips");
        QTest::addColumn<QString>("quarters");
        QTest::newRow("none") << Cell{0} << "rgbw";
        QTest::newRow("x") << cellFlipX << "grwb";
        QTest::newRow("y") << cellFlipY << "bwrg";
        QTest::newRow("diagonal") << cellFlipDiagonal << "rbgw";
        QTest::newRow("a quarter turn clockwise") << (cellFlipDiagonal | cellFlipX) << "brwg";
    }

    void flipsTiles() {
        QFETCH(Cell, flips);
        QTEST(quartersOf(shotOfArt(tiled(1, {1 | flips}), {0, 0, 8, 8})), "quarters");
    }

    void aLargeTileStandsOnItsCellAndShowsFromOutsideIt() {
        const Tile large{"quarters.png", {0, 0, 8, 8}, {2, 0}, Vec2{600, 600}};
        const QImage image = shotOfArt(tiled(1, {1}, large), {298, -296, 8, 8});
        QCOMPARE(quartersOf(image), "rgbw");
    }

    void honoursTintOpacityAndTheTransparentColour() {
        Art art = tiled(1, {1}, {"quarters.png", {0, 0, 8, 8}, {}, {}, "#00ff00"});
        art.layers[0].tint = "#0000ff";
        QCOMPARE(quartersOf(shotOfArt(art, {0, 0, 8, 8})), "?.bb");
        art.layers[0].opacity = 0.5;
        QVERIFY(std::abs(qAlpha(shotOfArt(art, {0, 0, 8, 8}).pixel(6, 6)) - 128) <= 1);
    }

    void leavesOutHiddenLayersAndThoseInFront() {
        for (bool ArtLayer::*flag : {&ArtLayer::visible, &ArtLayer::inFront}) {
            Art art = tiled(1, {1});
            art.layers[0].*flag = !(art.layers[0].*flag);
            QCOMPARE(quartersOf(shotOfArt(art, {0, 0, 8, 8})), "....");
        }
    }

    void leavesNoSeamAtAnyScale() {
        const Art art = tiled(400, std::vector<Cell>(160'000, 1), {"quarters.png", {4, 4, 4, 4}, {}, Vec2{8, 8}});
        for (const double scale : {0.11, 0.37, 1.0, 4 / 3.0, 2.71}) {
            const QImage image = shotOfArt(art, {13.3, 7.7, 300 / scale, 300 / scale}, scale);
            QImage white(image.size(), image.format());
            white.fill(Qt::white);
            QVERIFY2(image == white, qPrintable(QString::number(scale)));
        }
    }

    void repeatsABackdropAlongOneAxis() {
        const Art art{.layers = {{"sky", Backdrop{"quarters.png", true, false}}}};
        for (const int scale : {1, 5}) {
            const QImage image = shotOfArt(art, {-804, 0, 16, 16}, scale);
            QCOMPARE(colorsAt(image, {QPoint(1, 1) * scale, QPoint(5, 1) * scale, QPoint(13, 6) * scale,
                                      QPoint(5, 9) * scale}),
                     "grb.");
        }
    }

    void aRepeatedBackdropHasNoSeam() {
        const Art art{.layers = {{"sky", Backdrop{"quarters.png", true, true}}}};
        const QImage image = shotOfArt(art, {-31.4, -5.9, 64, 64}, 4.7);
        QVERIFY(image == image.convertToFormat(QImage::Format_RGB32).convertToFormat(image.format()));
    }

    void parallaxFollowsTheCamera() {
        Art art{.parallaxOrigin = {100, 0}, .layers = {{"hills", Backdrop{"quarters.png"}, {10, 0}, {0.25, 1}}}};
        QCOMPARE(quartersOf(shotOfArt(art, {310, 0, 8, 8}, 1, Vec2{500, 70})), "rgbw");
        QCOMPARE(quartersOf(shotOfArt(art, {10, 0, 8, 8})), "rgbw");
    }

    void forgetsItsBlocksWhenTheArtChanges() {
        ImageFolder folder;
        ArtPainter artPainter(folder.images);
        const auto paint = [&](Cell cell) {
            return quartersOf(shot({0, 0, 8, 8}, 1, [&](QPainter& painter) {
                artPainter.paint(painter, std::make_shared<const Art>(tiled(1, {cell})), ArtDepth::behind, {0, 0, 8, 8},
                                 {});
            }));
        };
        QCOMPARE(paint(1), "rgbw");
        QCOMPARE(paint(1 | cellFlipY), "bwrg");
    }
};

LEDGE_SUITE(ArtPainterTest)
#include "art_painter_test.moc"
