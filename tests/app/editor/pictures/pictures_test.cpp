#include "app/editor/pictures/sheets.h"
#include "editor/pictures/crop_editor.h"
#include "editor/pictures/picture_list.h"
#include "editor/pictures/sheet_analysis.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

/// A hook of 10 x 12 px at 4, 6 whose tip touches it only at a corner, and a block of 6 x 6 px at 30, 20.
QImage twoSprites() {
    QImage sheet = plainPicture({47, 31}, Qt::transparent);
    QPainter painter(&sheet);
    for (const QRect& part : {QRect(4, 6, 2, 12), QRect(4, 16, 8, 2), QRect(12, 10, 2, 6), QRect(30, 20, 6, 6)})
        painter.fillRect(part, Qt::red);
    return sheet;
}

QString imagesIn(const PictureList& list) {
    QStringList images;
    for (const ListedPicture& picture : list.pictures()) images.append(toQString(picture.image));
    return images.join(' ');
}

}  // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheGrid_data() {
        QTest::addColumn<int>("tile");
        QTest::addColumn<int>("gap");
        QTest::addColumn<int>("margin");
        QTest::newRow("16 px") << 16 << 0 << 0;
        QTest::newRow("32 px, not 16") << 32 << 0 << 0;
        QTest::newRow("with gaps") << 18 << 1 << 0;
        QTest::newRow("with gaps and a margin") << 24 << 2 << 2;
    }

    void findsTheGrid() {
        QFETCH(int, tile);
        QFETCH(int, gap);
        QFETCH(int, margin);
        const SheetGrid grid{{tile, tile}, {margin, margin}, {gap, gap}};
        QVERIFY(guessGrid(tileSheet(grid, 8, 6)) == grid);
    }

    void aSinglePictureHasNoGrid() {
        QVERIFY(!guessGrid(tileSheet({{96, 64}}, 1, 1)));
        QVERIFY(!guessGrid(plainPicture({64, 64}, Qt::red)));
        QVERIFY(!guessGrid({}));
    }

    void aBoxSnapsToWholeTilesOnTheSheet() {
        const SheetGrid grid{{16, 8}, {1, 1}, {2, 2}};
        QCOMPARE(grid.snapped({20, 3, 20, 10}, {60, 30}), QRect(19, 1, 34, 18));
        QCOMPARE(grid.snapped({0, 0, 1, 1}, {60, 30}), QRect(1, 1, 16, 8));
        QCOMPARE(grid.snapped({59, 29, 1, 1}, {60, 30}), QRect(37, 21, 16, 8));
        QVERIFY(grid.snapped({0, 0, 5, 5}, {10, 10}).isEmpty());
    }

    void aCropSnapsToSpritesOrPixels() {
        const Scratch scratch;
        CropEditor editor(true);
        editor.resize(640, 480);
        editor.show();
        QVERIFY(editor.load(fromPath(savePicture(scratch, "two.png", twoSprites())), {}));
        QCoreApplication::processEvents();
        auto& view = *editor.findChild<SheetView*>();
        clickSheet(view, {5, 8});
        QCOMPARE(editor.crop(), (Rect{4, 6, 10, 12}));
        clickSheet(view, {20, 3});
        QCOMPARE(editor.crop(), (Rect{4, 6, 10, 12}));
        dragOnSheet(view, {45, 29}, {20, 2});
        QCOMPARE(editor.crop(), (Rect{30, 20, 6, 6}));

        editor.findChild<QAbstractButton*>("pixels")->click();
        dragOnSheet(view, {2, 3}, {9, 7});
        QCOMPARE(editor.crop(), (Rect{2, 3, 8, 5}));
        dragOnSheet(view, {0, 0}, {90, 90});
        QVERIFY(!editor.crop());
    }

    void aFileThatIsNoPictureIsRefusedByName() {
        const Scratch scratch;
        CropEditor editor(true);
        QVERIFY(!editor.load(fromPath(scratch.write("broken.png", "not a picture")), {}));
        QVERIFY(editor.findChild<QLabel*>("status")->text().startsWith("“broken.png” cannot be read"));
    }

    void listsWhatIsUsedThenWhatIsNear() {
        const Scratch scratch;
        const QImage dot = plainPicture({4, 2}, Qt::red);
        for (const char* name : {"game/b.png", "game/art/a.png", "other/used.png", "other/near.png", "far/far.png"})
            savePicture(scratch, name, dot);
        scratch.write("game/broken.png", "not a picture");
        Level level = sceneOf({ground()});
        level.objects[0].look.image = "../other/used.png";
        Document document;
        document.reset(level, scratch / "game");

        const std::filesystem::path nowhere;
        const PictureList unsaved(document, nowhere);
        QTRY_COMPARE_WITH_TIMEOUT(imagesIn(unsaved), "../other/used.png ../other/near.png", patienceMs);
        const std::filesystem::path file = scratch / "game/level.json";
        const PictureList saved(document, file);
        QTRY_COMPARE_WITH_TIMEOUT(imagesIn(saved), "../other/used.png b.png ../other/near.png art/a.png", patienceMs);
        QCOMPARE(saved.pictures()[0].thumbnail.pixelColor(48, 48), QColor(Qt::red));

        savePicture(scratch, "game/art/new.png", dot);
        QTRY_VERIFY_WITH_TIMEOUT(imagesIn(saved).endsWith("art/new.png"), patienceMs);
        document.moveTo(scratch / "other");
        QTRY_COMPARE_WITH_TIMEOUT(imagesIn(unsaved), "used.png near.png", patienceMs);
    }
};

LEDGE_SUITE(PicturesTest)

}  // namespace ledge::test

#include "pictures_test.moc"
