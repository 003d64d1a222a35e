#include <vector>

#include "app/editor/canvas_driver.h"
#include "editor/document/editor_data.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

/// Two rows of full cells from x = 0, the first of which is that row.
Object paintedGround(double cell, int row, TerrainLayer layer = TerrainLayer::ground) {
    Tilemap map{.cell = {cell, cell}};
    const CellValue full = map.valueFor({});
    std::vector<CellChange> cells;
    for (int column = 0; column * cell < 600; ++column)
        for (const int depth : {0, 1}) cells.push_back({{column, row + depth}, full});
    map.paint(cells);
    return {layer == TerrainLayer::ground ? "ground" : "decoration", map, Terrain{layer}};
}

void setHeroSize(CanvasDriver& editor, Vec2 size) {
    LevelSettings settings = editor.document().settings();
    settings.hero.size = size;
    editor.document().apply({.text = "Hero", .settings = settings});
}

}  // namespace

class LevelScaleTest : public QObject {
    Q_OBJECT

private slots:
    void theGridFollowsTheCellsOrElseTheHeroUntilItIsChosen() {
        CanvasDriver editor;
        const auto grid = [&] { return editor.canvasEditor().snapStep(); };
        const auto choose = [&](double size) {
            editor.document().apply({.text = "Grid", .settings = withGridSize(editor.document(), size)});
        };
        QCOMPARE(grid(), 16);
        setHeroSize(editor, {10, 14});
        QCOMPARE(grid(), 8);
        editor.document().apply({"Paint", {paintedGround(24, 2, TerrainLayer::behind), paintedGround(18, 12)}});
        QCOMPARE(grid(), 18);
        choose(16);
        QCOMPARE(grid(), 16);
        choose(18);
        editor.document().apply({.text = "Delete", .remove = {"ground"}});
        QCOMPARE(grid(), 24);
        editor.undo();
        QCOMPARE(grid(), 18);
    }

    void piecesStandOnPaintedGroundInWholeCells() {
        CanvasDriver editor({paintedGround(18, 12)});
        setHeroSize(editor, {12, 16});
        for (const auto& [tool, box] : std::vector<std::pair<QString, Rect>>{{"goal", {198, 180, 18, 36}},
                                                                             {"checkpoint", {198, 180, 18, 36}},
                                                                             {"hazard", {198, 208, 18, 8}},
                                                                             {"enemy", {198, 198, 18, 18}},
                                                                             {"solid", {198, 108, 18, 18}},
                                                                             {"platform", {180, 108, 36, 8}}}) {
            editor.chooseTool(tool);
            editor.click({202, 104});
            QVERIFY2(editor.boxOf(tool.toStdString()) == box, editor.text().c_str());
            editor.undo();
        }
        editor.chooseTool("key");
        editor.click({202, 104});
        QCOMPARE(editor.boxOf("key").size(), (Vec2{14, 14}));
        editor.undo();
        editor.chooseTool("spawn");
        editor.click({202, 104});
        QCOMPARE(editor.document().settings().spawn, (Vec2{198, 216}));
    }

    void ctrlLeavesInTheAirWhatWouldStand() {
        CanvasDriver editor;
        editor.chooseTool("goal");
        editor.click({200, 100}, Qt::ControlModifier);
        QCOMPARE(editor.boxOf("goal").bottom(), 100);
        editor.chooseTool("spawn");
        editor.click({300, 100}, Qt::ControlModifier);
        QCOMPARE(editor.document().settings().spawn, (Vec2{300, 100}));
    }

    void platformsAndTheirPaceAreInProportionToTheHero() {
        CanvasDriver editor;
        setHeroSize(editor, {5, 8});
        for (const char* tool :
             {"ellipse", "pendulum", "looping", "vanishing", "falling", "pulley", "path", "elevator"}) {
            editor.selection().set({});
            editor.chooseTool(tool);
            editor.click({32.0 + 64 * editor.steps(), 128});
            if (!editor.document().find(tool)) editor.doubleClick({32.0 + 64 * editor.steps(), 64});
            QVERIFY2(editor.boxOf(tool).size() == (Vec2{24, 4}), tool);
        }
        QCOMPARE(editor.motionOf<Ellipse>("ellipse").radii, (Vec2{24, 24}));
        QCOMPARE(editor.motionOf<Pendulum>("pendulum").length, 40);
        QCOMPARE(editor.motionOf<Looping>("looping").speed, 15);
        QCOMPARE(editor.motionOf<Vanishing>("vanishing").speed, 50);
        QCOMPARE(editor.motionOf<Falling>("falling").speed, 15);
        QCOMPARE(editor.motionOf<Path>("path").speed, 25);
        QCOMPARE(editor.motionOf<Elevator>("elevator").speed, 25);
    }
};

LEDGE_SUITE(LevelScaleTest)

}  // namespace ledge::test

#include "level_scale_test.moc"
