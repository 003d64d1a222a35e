#include <QSignalSpy>
#include <QTest>

#include "app/clocks.h"
#include "app/view/pictures.h"
#include "io/qt_io.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ImageCacheTest : public QObject {
    Q_OBJECT

private slots:
    void cropsAndKeepsPixelArtSharp() {
        ImageFolder art;
        QCOMPARE(art.images.sizeOf({"quarters.png"}), (Vec2{8, 8}));
        const QImage image = art.images.pixels({"quarters.png", Rect{0, 0, 8, 4}}, {40, 20});
        QCOMPARE(colorsAt(image, {{0, 0}, {19, 19}, {20, 0}, {39, 19}}), "rrgg");
    }

    void drawsAnSvgAtTheSizeAskedFor() {
        ImageFolder art;
        writeFile(art.images.folder() / "half.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='1' viewBox='0 0 2 1'>"
                  "<rect width='0.5' height='1' fill='#00f'/></svg>");
        QCOMPARE(art.images.sizeOf({"half.svg"}), (Vec2{2, 1}));
        QCOMPARE(colorsAt(art.images.pixels({"half.svg"}, {200, 100}), {{49, 50}, {50, 50}}), "b.");
    }

    void readsAJpegWhateverItIsCalled() {
        ImageFolder art;
        QVERIFY(QImage(art.folder.filePath("quarters.png")).scaled(24, 16).save(art.folder.filePath("ö.png"), "JPEG"));
        QCOMPARE(art.images.sizeOf({"ö.png"}), (Vec2{24, 16}));
    }

    void readsAWebP() {
        ImageFolder art;
        QVERIFY2(QImage(art.folder.filePath("quarters.png")).save(art.folder.filePath("quarters.webp"), "WEBP", 100),
                 "Qt's image format plugins are not installed");
        QCOMPARE(colorsAt(art.images.pixels({"quarters.webp"}, {8, 8}), {{1, 1}, {6, 1}, {1, 6}, {6, 6}}), "rgbw");
    }

    void refusesByItsHeaderAPictureThatIsTooLarge() {
        ImageFolder art;
        writeFile(art.images.folder() / "huge.ppm", "P6 16385 16384 255\n");  // with no pixels to decode
        const QSignalSpy refusals(&art.images, &ImageCache::refused);
        for (const char* name : {"huge.ppm", "huge.ppm", "gone.png"}) art.images.sizeOf({name});
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(refusals[0][0].toString(),
                 "image \"huge.ppm\" is too large (16385 x 16384 px; the limit is 268435456 px in all, such as 16384 x "
                 "16384)");
        QCOMPARE(art.images.faultOf("gone.png"), "image \"gone.png\" cannot be found");
    }

    void givesAPlaceholderForWhatItCannotRead() {
        ImageFolder art;
        writeFile(art.images.folder() / "broken.png", "not a picture");
        for (const char* name : {"gone.png", "broken.png", "quarters.png"})
            QVERIFY(qAlpha(art.images.pixels({name}, {16, 16}).pixel(3, 3)) > 0);
        QCOMPARE(art.images.missing(), (std::vector<std::string>{"broken.png", "gone.png"}));
    }

    void keepsAHugeEnlargementSmall() {
        ImageFolder art;
        QCOMPARE(art.images.pixels({"quarters.png"}, {100'000, 100'000}).size(), QSize(8, 8));
    }

    void noticesAFileThatComesAndChanges() {
        ImageFolder art;
        QSignalSpy changes(&art.images, &ImageCache::changed);
        art.images.sizeOf({"later/new.png"});
        QVERIFY(QDir(art.folder.path()).mkdir("later"));
        for (const int side : {5, 70}) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(Qt::green);
            QVERIFY(image.save(art.folder.filePath("later/new.png")));
            QVERIFY(changes.wait(patienceMs));
            QCOMPARE(art.images.sizeOf({"later/new.png"}).x, side);
        }
    }

    void noticesAFolderThatIsMovedAwayAndMadeAgain() {
        ImageFolder art;
        QDir top(art.folder.path());
        const auto saveImage = [&top](int side) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(Qt::green);
            return top.mkpath("a/b") && image.save(top.filePath("a/b/c.png"));
        };
        QVERIFY(saveImage(5));
        QCOMPARE(art.images.sizeOf({"a/b/c.png"}).x, 5);
        QSignalSpy changes(&art.images, &ImageCache::changed);
        QVERIFY(top.rename("a", "away"));
        QVERIFY(changes.wait(30'000));
        for (const int side : {70, 300}) {
            QVERIFY(saveImage(side));
            QTRY_COMPARE_WITH_TIMEOUT(art.images.sizeOf({"a/b/c.png"}).x, side, 30'000);
        }
    }

    void followsTheLevelToAnotherFolder() {
        const ImageFolder art;
        ImageCache images;
        images.sizeOf({"quarters.png"});
        const int revision = images.revision();
        images.setFolder(art.images.folder());
        QCOMPARE(images.sizeOf({"quarters.png"}), (Vec2{8, 8}));
        QVERIFY(images.revision() > revision);
    }
};

LEDGE_SUITE(ImageCacheTest)
#include "image_cache_test.moc"
