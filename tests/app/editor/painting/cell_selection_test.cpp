#include "app/editor/painting/paint_driver.h"
#include "support/suite.h"

namespace ledge::test {

class CellSelectionTest : public QObject {
    Q_OBJECT

    /// A block over a floor, with a plant on its right end.
    static std::vector<Object> island() {
        Object plant = childOf("land", terrainAt("plant", {7, 5}, "#"));
        plant.role = Terrain{TerrainLayer::front};
        plant.tilemap()->changeKinds([](CellKind& kind) { kind = {.shape = CellShape::none, .material = "meadow"}; });
        return {terrainAt("land", {4, 6}, "./## ..... ########"), plant};
    }

    static CellPlace placeOfPlant(PaintDriver& editor) { return editor.cells("plant").cells.usedArea().first(); }

private slots:
    void cellsMoveWithTheirDecorationAndLoseNothingThatTheyPassOver() {
        PaintDriver editor(island());
        editor.selectCells(cellAt(4, 4), cellAt(8, 7));
        editor.drag(cellAt(6, 6), cellAt(8, 8));
        QCOMPARE(editor.picture("land"), "###/####");
        QVERIFY(placeOfPlant(editor) == (CellPlace{9, 7}));
        editor.key(Qt::Key_Up);
        QCOMPARE(editor.picture("land"), ".../##.. ########");
        QCOMPARE(editor.steps(), 2);
    }

    void aClickSelectsABlockAndCtrlDragsACopy() {
        PaintDriver editor(island());
        editor.key(Qt::Key_R);
        editor.click(cellAt(6, 6));
        editor.drag(cellAt(6, 6), cellAt(10, 6), Qt::ControlModifier);
        QCOMPARE(editor.picture("land"), "./##./## ........ ########");
        QCOMPARE(editor.picture("plant"), "a...a");
    }

    void aFlipMirrorsShapesAndDecoration() {
        PaintDriver editor(island());
        editor.selectCells(cellAt(4, 4), cellAt(8, 7));
        editor.key(Qt::Key_X);
        QCOMPARE(editor.picture("land"), ".##\\.... ........ ########");
        QVERIFY(placeOfPlant(editor) == (CellPlace{5, 5}));
        editor.key(Qt::Key_Y);
        QCOMPARE(editor.picture("land"), ".##F.... ........ ........ ########");
        QVERIFY(placeOfPlant(editor) == (CellPlace{5, 6}));
    }

    void cellsAreCutAndPastedInAnotherLevel() {
        std::vector<Object> objects = island();
        objects.front().tilemap()->material = "castle";
        PaintDriver editor(objects);
        editor.selectCells(cellAt(4, 4), cellAt(8, 7));
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.picture("land"), "########");
        QVERIFY(!editor.document().find("plant"));

        for (const std::vector<Object>& other : {std::vector<Object>(), {terrainAt("ground", {0, 20}, "#")}}) {
            editor.document().reset(smallLevel(other), {});
            editor.hover(cellAt(20, 10));
            editor.key(Qt::Key_V, Qt::ControlModifier);
            const Tilemap& ground = editor.cells("ground");
            QVERIFY(ground.kindAt(ground.placeAt(cellAt(19, 10))).shape == CellShape::up);
            QCOMPARE(other.empty() ? ground.material : ground.kindAt({19, 10}).material, "castle");
            QCOMPARE(editor.boxOf("ground-front"), (Rect{21 * 16, 9 * 16, 16, 16}));
            QCOMPARE(editor.steps(), 1);
        }
    }

    void aBlockBecomesAMovingPlatformInFiveActions() {
        PaintDriver editor(island());
        const std::string before = editor.text();
        editor.key(Qt::Key_R);
        editor.click(cellAt(6, 6));
        editor.key(Qt::Key_P);
        editor.click({304, 96});
        editor.key(Qt::Key_Return);

        QCOMPARE(editor.picture("land"), "########");
        QCOMPARE(editor.picture("platform"), "/##");
        QCOMPARE(editor.boxOf("platform"), (Rect{80, 96, 48, 16}));
        QCOMPARE(editor.motionOf<Path>("platform").nodes.back().at, (Vec2{200, 0}));
        QCOMPARE(editor.object("platform-plant").placement.parent, "platform");
        QCOMPARE(editor.steps(), 1);
        editor.undo();
        QCOMPARE(editor.text(), before);
    }

    void everyMotionLiftsCells_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"ellipse", "pendulum", "elevator", "looping", "vanishing", "falling", "seesaw"})
            QTest::newRow(kind) << kind;
    }

    void everyMotionLiftsCells() {
        QFETCH(QString, kind);
        PaintDriver editor(island());
        editor.selectCells(cellAt(4, 4), cellAt(8, 7));
        emit editor.canvasEditor().context().toolRequested(kind);
        editor.drag({320, 64}, {416, 160});
        editor.key(Qt::Key_Return);
        QCOMPARE(kindOf(editor.object("platform").placement.motion), kind.toStdString());
        QCOMPARE(editor.boxOf("platform-plant").topLeft() - editor.boxOf("platform").topLeft(), (Vec2{32, -16}));
        QCOMPARE(editor.steps(), 1);
    }

    void escDuringTheTrackLeavesTheCellsWhereTheyWere() {
        PaintDriver editor(island());
        const std::string before = editor.text();
        editor.selectCells(cellAt(4, 4), cellAt(8, 7));
        editor.key(Qt::Key_C);
        editor.mouseDown({320, 64});
        editor.hover({416, 160});
        QVERIFY(editor.document().find("platform"));
        editor.key(Qt::Key_Escape);
        editor.mouseUp({416, 160});
        QCOMPARE(editor.text(), before);
    }
};

LEDGE_SUITE(CellSelectionTest)

}  // namespace ledge::test

#include "cell_selection_test.moc"
