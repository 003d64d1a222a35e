#include <QComboBox>
#include <QListWidget>

#include "app/editor/painting/paint_driver.h"
#include "support/suite.h"

namespace ledge::test {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstStrokeMakesATerrainThatStartsAtTheLevelsLeftEdge() {
        PaintDriver editor;
        QVERIFY(editor.canvasEditor().hint().contains("a new terrain"));
        editor.drag(cellAt(10, 12), cellAt(14, 12));
        QCOMPARE(editor.picture("ground"), "#####");
        QVERIFY(editor.cells("ground").cells.extent() == (CellRect{0, 12, 15, 1}));
        QCOMPARE(editor.boxOf("ground"), (Rect{0, 192, 240, 16}));
        QCOMPARE(editor.steps(), 1);
        QVERIFY(editor.canvasEditor().hint().contains("“ground”"));

        editor.click(cellAt(2, 5));
        QCOMPARE(editor.document().objectCount(), 2U);
        editor.undo();
        editor.undo();
        QVERIFY(editor.document().level() == smallLevel());
    }

    void theBoundsGrowToHoldWhatIsPaintedButNotWhatADragPassedOver() {
        PaintDriver editor;
        editor.key(Qt::Key_P);
        editor.mouseDown(cellAt(36, 10));
        editor.hover(cellAt(44, 11));
        QCOMPARE(editor.document().settings().bounds.width, 720.0);
        editor.mouseUp(cellAt(41, 11));
        QCOMPARE(editor.document().settings().bounds, (Rect{0, 0, 672, 384}));
        QCOMPARE(editor.picture("ground"), "###### ######");
        QCOMPARE(editor.steps(), 1);
    }

    void theModeHasItsOwnKeys() {
        PaintDriver editor({terrainAt("land", {4, 10}, "###### #....# ######")});
        editor.key(Qt::Key_F);
        editor.key(Qt::Key_5);
        editor.click(cellAt(6, 11));
        editor.key(Qt::Key_E);
        editor.drag(cellAt(5, 10), cellAt(6, 10));
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_4);
        editor.click(cellAt(8, 13));
        editor.key(Qt::Key_2);
        editor.drag(cellAt(10, 10), cellAt(11, 10));
        QCOMPARE(editor.picture("land"), "#..###-- #HHHH#.. ######.. ....v...");
        QCOMPARE(editor.toolName(), "paint");
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_E);
        QCOMPARE(editor.toolName(), "elevator");
    }

    void aDiagonalLaysASlopeUnlessCtrlIsHeld() {
        PaintDriver editor({terrainAt("land", {4, 10}, "####")});
        editor.drag(cellAt(5, 9), cellAt(7, 7));
        QCOMPARE(editor.picture("land"), ".../ ../# ./#. ####");
        editor.undo();
        editor.drag(cellAt(5, 9), cellAt(7, 7), Qt::ControlModifier);
        QCOMPARE(editor.picture("land"), "...# ..## .##. ####");
    }

    void shiftDrawsALineFromThePressOrFromTheLastCell() {
        PaintDriver editor;
        editor.click(cellAt(4, 4));
        editor.click(cellAt(7, 4), Qt::ShiftModifier);
        editor.drag(cellAt(4, 6), cellAt(6, 6), Qt::ShiftModifier);
        QCOMPARE(editor.picture("ground"), "#### .... ###.");
    }

    void escTakesAStrokeBack() {
        PaintDriver editor;
        editor.mouseDown(cellAt(4, 4));
        editor.hover(cellAt(9, 4));
        editor.key(Qt::Key_Escape);
        editor.mouseUp(cellAt(9, 4));
        QVERIFY(editor.document().level() == smallLevel());
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void erasingTheLastCellRemovesTheTerrain() {
        PaintDriver editor({terrainAt("land", {4, 10}, "##")});
        editor.key(Qt::Key_E);
        editor.drag(cellAt(3, 10), cellAt(6, 10));
        QVERIFY(!editor.document().find("land"));
        QCOMPARE(editor.steps(), 1);
    }

    void theRightButtonPicksACellAStampOrTheEraser() {
        Object castle = terrainAt("castle", {20, 4}, "H/#");
        castle.tilemap()->material = "castle";
        PaintDriver editor({terrainAt("land", {4, 10}, "#"), castle});
        editor.rightClick(cellAt(20, 4));
        editor.click(cellAt(5, 10));
        QVERIFY(editor.cells("land").kindAt({5, 10}) == (CellKind{.shape = CellShape::ladder, .material = "castle"}));

        editor.mouseDown(cellAt(21, 4), Qt::RightButton);
        editor.hover(cellAt(22, 4));
        editor.mouseUp(cellAt(22, 4), Qt::RightButton);
        editor.key(Qt::Key_X);
        editor.click(cellAt(6, 10));
        QCOMPARE(editor.picture("land"), "#H#\\");

        editor.rightClick(cellAt(12, 2));
        editor.click(cellAt(4, 10));
        QCOMPARE(editor.picture("land"), "H#\\");
    }

    void aPickTakesWhatIsSeenWhateverTheLayer() {
        PaintDriver editor({terrainAt("land", {4, 10}, "H")});
        editor.key(Qt::Key_7);
        editor.drag(cellAt(4, 10), cellAt(5, 10));
        editor.rightClick(cellAt(4, 10));
        editor.click(cellAt(4, 9));
        QCOMPARE(editor.picture("land"), "H H");
    }

    void aMaterialIsChosenByItsPicture() {
        PaintDriver editor;
        editor.settle();
        auto& list = editor.find<QListWidget>("materials");
        QCOMPARE(list.count(), 3);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        editor.click(cellAt(4, 4));
        QCOMPARE(editor.cells("ground").material, "castle");
    }

    void decorationIsAttachedToItsGroundAndDoesNotCollide() {
        PaintDriver editor({terrainAt("land", {4, 10}, "###")});
        editor.key(Qt::Key_9);
        editor.click(cellAt(5, 9));
        editor.click(cellAt(6, 9));
        QCOMPARE(editor.picture("land-front"), "aa");
        QCOMPARE(editor.object("land-front").placement.parent, "land");
        QVERIFY(editor.roleOf<Terrain>("land-front").layer == TerrainLayer::front);

        const Rect before = editor.boxOf("land-front");
        editor.key(Qt::Key_8);
        editor.click(cellAt(3, 8));
        QCOMPARE(editor.boxOf("land-front"), before);
    }

    void theTerrainIsTheChosenOneOrElseTheOneAtTheMouse() {
        PaintDriver editor(
            {terrainAt("land", {4, 10}, "#"), terrainAt("rock", {20, 4}, "#"), terrainAt("safe", {30, 4}, "#")});
        editor.document().setLocked({"safe"}, true);
        editor.click(cellAt(21, 4));
        QCOMPARE(editor.picture("rock"), "##");
        editor.click(cellAt(31, 4));
        QCOMPARE(editor.picture("safe"), "#");
        QVERIFY(editor.cells("land").cells.at({31, 4}) != emptyCell);

        editor.selection().set({"rock"});
        editor.click(cellAt(5, 10));
        QVERIFY(editor.cells("rock").cells.at({5, 10}) != emptyCell);
        auto& list = editor.find<QComboBox>("paintedTerrain");
        QCOMPARE(list.currentText(), "rock");

        emit list.activated(list.findText("New terrain"));
        editor.click(cellAt(4, 11));
        editor.click(cellAt(6, 11));
        QCOMPARE(editor.picture("ground"), "#.#");
    }

    void aMovingTerrainIsPaintedWhereItIsSeenAndTravelsAsBefore_data() {
        QTest::addColumn<Motion>("motion");
        QTest::newRow("path") << Motion(shuttle({200, 64}));
        QTest::newRow("ellipse") << Motion(Ellipse{{64, 48}});
        QTest::newRow("loop") << Motion(Looping{.span = Interval{100, 200}});
    }

    void aMovingTerrainIsPaintedWhereItIsSeenAndTravelsAsBefore() {
        QFETCH(Motion, motion);
        PaintDriver editor({terrainAt("land", {0, 20}, "#"), moving(terrainAt("raft", {10, 8}, "###"), motion)});
        const auto whereAt = [&](int tick) {
            editor.playback().seek(tick);
            return editor.seen("raft", cellAt(10, 8));
        };
        const Vec2 later = whereAt(95);
        whereAt(50);
        const double anchor = anchorOf(editor.object("raft").shape).x;
        editor.drag(editor.seen("raft", cellAt(13, 8)), editor.seen("raft", cellAt(13, 7)));
        QCOMPARE(editor.picture("raft"), "...# ####");
        QCOMPARE(anchorOf(editor.object("raft").shape).x, anchor);
        QVERIFY(distance(whereAt(95), later) < 1e-6);
    }

    void whatIsPaintedInPlayCollidesAtOnce() {
        PaintDriver editor;
        editor.action("Play on the Canvas").trigger();
        editor.playback().playFrom({200, 40});
        editor.playback().setPaused(true);
        editor.drag(cellAt(10, 12), cellAt(15, 12));
        editor.playback().advance(60);
        QVERIFY(editor.playback().isPlaying());
        QCOMPARE(editor.playback().state().hero.feet.y, 192.0);
    }

    void theUndoStepOfAShortStrokeOnAMillionCellsIsSmall() {
        // It is only art, so the test need not wait for its collision. The stroke crosses from one chunk to the next.
        Object land =
            terrain("land", {}, {"a"}, {16, 16}, {}, Legend({{"a", {.shape = CellShape::none, .material = "castle"}}}));
        land.tilemap()->cells = CellGrid({}, 1000, [](int row, std::vector<CellValue>& cells) {
            cells.assign(1000, row % 3 == 0 ? Legend::firstOwnValue : emptyCell);
        });
        PaintDriver editor({land});
        editor.selection().set({"land"});
        editor.drag(cellAt(27, 10), cellAt(36, 10));
        const CellGrid& after = editor.cells("land").cells;
        QVERIFY(editor.cells("land").kindAt({36, 10}).shape == CellShape::full);
        QVERIFY(land.tilemap()->cells.bytesNotSharedWith(after) < 64 * 1024);
        QVERIFY(after.bytesNotSharedWith(land.tilemap()->cells) < 64 * 1024);
    }
};

LEDGE_SUITE(PaintingTest)

}  // namespace ledge::test

#include "painting_test.moc"
