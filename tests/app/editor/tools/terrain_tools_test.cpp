#include "app/editor/painting/paint_driver.h"
#include "editor/document/points.h"
#include "support/suite.h"

namespace ledge::test {

/// The tools and commands that are not paint mode's, on terrain.
class TerrainToolsTest : public QObject {
    Q_OBJECT

    static const Tilemap& cellsOf(CanvasDriver& editor, const std::string& id) {
        return std::get<Tilemap>(editor.object(id).shape);
    }

private slots:
    void itIsPickedByItsCells() {
        CanvasDriver editor({terrainAt("land", {4, 6}, "#..... #..... #..... ######")});
        editor.click(cellAt(8, 7));
        QCOMPARE(editor.selection().ids(), Ids{});
        editor.drag(cellAt(12, 4), cellAt(7, 7));
        QCOMPARE(editor.selection().ids(), Ids{});
        editor.click(cellAt(8, 9));
        QCOMPARE(editor.selection().ids(), Ids{"land"});
    }

    void itMovesInWholeCellsAndIsNotResized() {
        CanvasDriver editor({terrain("land", {64, 96}, {"###", "###"}, {24, 24})});
        editor.drag({100, 120}, {140, 128});
        QCOMPARE(editor.boxOf("land"), (Rect{112, 96, 72, 48}));
        editor.key(Qt::Key_Down);
        QCOMPARE(editor.boxOf("land"), (Rect{112, 120, 72, 48}));
        editor.drag({187, 171}, {230, 230});
        QCOMPARE(editor.boxOf("land").size(), (Vec2{72, 48}));
    }

    void itFlipsWhereItsCellsAre() {
        CanvasDriver editor({terrainAt("land", {0, 6}, "......../#^")});
        editor.selection().set({"land"});
        editor.action("Flip Horizontally").trigger();
        const Tilemap& cells = cellsOf(editor, "land");
        QCOMPARE(pictureOf(cells), "^#\\");
        QCOMPARE(cells.rectOf(cells.cells.usedArea()), (Rect{128, 96, 48, 16}));
    }

    void copiesStayOnItsGrid() {
        CanvasDriver editor({terrain("land", {48, 96}, {"/#"}, {24, 24})});
        editor.selection().set({"land"});
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.boxOf("land-2"), (Rect{72, 120, 48, 24}));
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.document().reset(smallLevel(), {});
        editor.hover({305, 200});
        editor.key(Qt::Key_V, Qt::ControlModifier);
        const std::string pasted = editor.selection().ids().at(0);
        QCOMPARE(editor.boxOf(pasted), (Rect{288, 192, 48, 24}));
        QCOMPARE(pictureOf(cellsOf(editor, pasted)), "/#");
    }

    void anEnemyStandsOnItsCellsAndPatrolsBetweenAWallAndADrop() {
        CanvasDriver editor({terrainAt("land", {4, 8}, "#........... #........... ##########.. ############")});
        editor.chooseTool("enemy");
        editor.click(cellAt(9, 6));
        const Object& enemy = editor.object("enemy");
        QCOMPARE(boundsOf(enemy).bottom(), 160.0);
        QCOMPARE(pointsOf(enemy).at(0).x, 80 + boundsOf(enemy).width / 2);
        QCOMPARE(pointsOf(enemy).at(1).x, 224 - boundsOf(enemy).width / 2);
    }

    void whatIsPutOnAMovingTerrainRides() {
        CanvasDriver editor({moving(terrainAt("raft", {4, 8}, "######"), shuttle({200, 0}))});
        editor.chooseTool("enemy");
        editor.click(cellAt(6, 6));
        QCOMPARE(editor.object("enemy").placement.parent, "raft");
    }

    void thingsSnapToItsCells() {
        CanvasDriver editor({terrain("land", {101, 203}, {"......", "######"}, {20, 20})});
        editor.chooseTool("solid");
        editor.drag({142, 160}, {180, 221});
        QCOMPARE(editor.boxOf("solid").right(), 181.0);
        QCOMPARE(editor.boxOf("solid").bottom(), 223.0);
    }

    void aTrackStartsOverItsCells() {
        CanvasDriver editor({terrainAt("land", {0, 8}, "..........####")});
        editor.click(cellAt(11, 8));
        editor.chooseTool("path");
        editor.click({320, 128});
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.boxOf("land"), (Rect{160, 128, 64, 16}));
        QCOMPARE(editor.motionOf<Path>("land").nodes.back().at, (Vec2{128, 0}));
        QCOMPARE(editor.steps(), 1);
    }
};

LEDGE_SUITE(TerrainToolsTest)

}  // namespace ledge::test

#include "terrain_tools_test.moc"
