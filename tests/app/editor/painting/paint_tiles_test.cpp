#include <QListWidget>
#include <QMimeData>
#include <QTabBar>

#include "app/editor/painting/paint_driver.h"
#include "app/view/pictures.h"
#include "editor/painting/tile_sheets.h"
#include "editor/pictures/sheet_view.h"
#include "support/suite.h"

namespace ledge::test {

class PaintTilesTest : public QObject {
    Q_OBJECT

    static CellTile quarter(int column, int row, bool flipX = false) {
        return {.image = "quarters.png", .crop = {4.0 * column, 4.0 * row, 4, 4}, .flipX = flipX};
    }

    /// On a terrain as an import makes it, with the sheet showing.
    struct Imported : PaintDriver {
        Imported() {
            const Legend legend({{"a", {.tile = quarter(0, 0)}},
                                 {"b", {.tile = quarter(0, 0, true)}},
                                 {"c", {.shape = CellShape::oneWay, .tile = quarter(1, 0)}}});
            window().images().setFolder(files.images.folder());
            document().reset(smallLevel({terrain("map", {64, 160}, {"abca"}, {16, 16}, {4, 10}, legend)}),
                             files.images.folder());
            find<QTabBar>("paintTabs").setCurrentIndex(1);
            canvas().setZoom(1);
            canvas().panBy(canvas().toPixel({-24, -8}).toPoint());
            settle();
        }

        SheetView& sheet() { return find<SheetView>("paintSheet"); }
        Rect cropAt(int column, int row) { return cells("map").kindAt({column, row}).tile.value().crop; }

        ImageFolder files;
    };

    static void dragOver(SheetView& view, Vec2 from, Vec2 to) {
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.toPixel(from).toPoint());
        QTest::mouseMove(view.viewport(), view.toPixel(to).toPoint());
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.toPixel(to).toPoint());
    }

private slots:
    void aTileOfTheMapPlaysAsItDoesThere() {
        Imported editor;
        dragOver(editor.sheet(), {6, 2}, {6, 2});
        editor.click(cellAt(8, 10));
        editor.key(Qt::Key_5);
        editor.click(cellAt(9, 10));
        QCOMPARE(editor.picture("map"), "##-#-H");
        QCOMPARE(editor.cropAt(9, 10), quarter(1, 0).crop);
    }

    void aStampIsTurnedAndPlacedAsDecoration() {
        Imported editor;
        dragOver(editor.sheet(), {2, 6}, {6, 6});
        editor.key(Qt::Key_Z);
        editor.key(Qt::Key_7);
        editor.click(cellAt(5, 7));
        QCOMPARE(editor.picture("map-behind"), "a a");
        const CellTile lower = editor.cells("map-behind").kindAt({5, 8}).tile.value();
        QVERIFY(lower.crop == quarter(1, 1).crop && lower.flipDiagonal && lower.flipX && !lower.flipY);
    }

    void pointingAtATileChangesAllItsLike() {
        Imported editor;
        editor.key(Qt::Key_T);
        editor.click(cellAt(4, 10));
        editor.chooseInMenu("A Slope Up");
        QCOMPARE(editor.picture("map"), "/\\-/");
        editor.click(cellAt(5, 10));
        editor.chooseInMenu("A Slope Up");
        QCOMPARE(editor.picture("map"), "\\/-\\");
        QCOMPARE(editor.steps(), 2);
    }

    void aTileIsReplacedHereOrEverywhere() {
        Imported editor;
        editor.key(Qt::Key_T);
        dragOver(editor.sheet(), {6, 6}, {6, 6});
        editor.click(cellAt(4, 10));
        editor.chooseInMenu("Here");
        QCOMPARE(editor.cropAt(4, 10), quarter(1, 1).crop);
        QCOMPARE(editor.cropAt(7, 10), quarter(0, 0).crop);
        editor.click(cellAt(7, 10));
        editor.chooseInMenu("Everywhere Like This");
        QVERIFY(editor.cells("map").kindAt({5, 10}).tile == quarter(1, 1, true));
        QCOMPARE(editor.picture("map"), "##-#");
    }

    void framesAreChosenOnTheSheet() {
        Imported editor;
        editor.key(Qt::Key_T);
        editor.click(cellAt(4, 10));
        editor.expectDialog([](QDialog& dialog) {
            dragOver(*dialog.findChild<SheetView*>(), {2, 6}, {6, 6});
            auto* frames = dialog.findChild<QListWidget*>("frames");
            QTest::mouseClick(frames->viewport(), Qt::LeftButton, {}, frames->visualItemRect(frames->item(1)).center());
            dialog.accept();
        });
        editor.chooseInMenu("Animate…");
        QVERIFY(editor.cells("map").kindAt({5, 10}).tile.value().frames ==
                (std::vector<TileFrame>{{{0, 0}}, {{4, 4}}}));
    }

    void aPictureDroppedWhilePaintingIsOfferedAsAMaterial() {
        Imported editor;
        QString title;
        editor.expectDialog([&](QDialog& dialog) {
            title = dialog.windowTitle();
            dialog.reject();
        });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.files.folder.filePath("quarters.png"))});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QCoreApplication::sendEvent(&editor.window(), &drop);
        QTRY_VERIFY(title.contains("New Material"));
        QCOMPARE(editor.steps(), 0);
    }

    void aSheetsGridIsFoundFromTheTilesInUse() {
        QVERIFY(gridThrough({{20, 2, 16, 16}, {56, 38, 16, 16}, {2, 20, 16, 16}}) ==
                (SheetGrid{{16, 16}, {2, 2}, {2, 2}}));
        QVERIFY((gridThrough({{32, 64, 32, 32}}) == SheetGrid{{32, 32}}));
    }
};

LEDGE_SUITE(PaintTilesTest)

}  // namespace ledge::test

#include "paint_tiles_test.moc"
