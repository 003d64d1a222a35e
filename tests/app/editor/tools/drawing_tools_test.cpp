#include <QSettings>

#include "app/editor/canvas_driver.h"
#include "editor/canvas/object_icons.h"
#include "editor/commands/point_edits.h"
#include "sim/pose.h"
#include "support/suite.h"
#include "view/paint/figures/role_figure.h"

using namespace ledge;
using namespace ledge::test;

class DrawingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void aClickOrADragMakesEachKind() {
        struct Case {
            Qt::Key key;
            std::string id;
            Rect clicked;  // at (161, 127)
            Rect dragged;  // from there to (226, 175)
        };
        const Rect deck{112, 128, 96, 16};
        const Rect box{160, 128, 64, 48};
        CanvasDriver editor;
        for (const Case& tool : std::vector<Case>{{Qt::Key_T, "platform", deck, {160, 128, 64, 16}},
                                                  {Qt::Key_V, "vanishing", deck, {160, 128, 64, 16}},
                                                  {Qt::Key_F, "falling", deck, {160, 128, 64, 16}},
                                                  {Qt::Key_L, "looping", deck, deck},
                                                  {Qt::Key_C, "ellipse", deck, {144, 152, 96, 16}},
                                                  {Qt::Key_R, "solid", {160, 128, 32, 32}, box},
                                                  {Qt::Key_H, "hazard", {144, 336, 32, 16}, box},
                                                  {Qt::Key_B, "box", {144, 96, 32, 32}, box},
                                                  {Qt::Key_K, "checkpoint", {144, 288, 32, 64}, box},
                                                  {Qt::Key_X, "goal", {144, 288, 32, 64}, box},
                                                  {Qt::Key_M, "marker", {160, 128, 0, 0}, box},
                                                  {Qt::Key_I, "switch", {144, 336, 32, 16}, box}}) {
            editor.key(tool.key);
            editor.click({161, 127});
            QVERIFY2(editor.boxOf(tool.id) == tool.clicked, editor.text().c_str());
            editor.undo();
            editor.drag({161, 127}, {226, 175});
            QVERIFY2(editor.boxOf(tool.id) == tool.dragged, editor.text().c_str());
            QCOMPARE(editor.selection().ids(), Ids{tool.id});
            QCOMPARE(editor.steps(), 1);
            editor.undo();
        }
    }

    void everyRoleHasAToolWithAKeyAndAnIcon() {
        CanvasDriver editor;
        for (const Role& role : allRoles()) {
            if (!infoOf(role).isMadeFromBox()) continue;
            editor.key(figureOf(role).key);
            QCOMPARE(editor.toolName().toStdString(), infoOf(role).name);
            editor.click({161, 127});
            QVERIFY(editor.selection().single() && editor.selection().single()->role.index() == role.index());
            QVERIFY(!roleIcon(role).pixmap(22).isNull());
            editor.undo();
        }
    }

    void aDragShapesTheMotion() {
        CanvasDriver editor;
        editor.key(Qt::Key_C);
        editor.drag({96, 64}, {288, 160});
        QCOMPARE(editor.motionOf<Ellipse>("ellipse").radii, (Vec2{96, 48}));
        editor.drag({400, 32}, {528, 64}, Qt::ShiftModifier);
        QCOMPARE(editor.motionOf<Ellipse>("ellipse-2").radii, (Vec2{64, 64}));
        editor.key(Qt::Key_L);
        editor.drag({320, 288}, {200, 270});
        QCOMPARE(editor.motionOf<Looping>("looping").direction, Direction::left);
    }

    void aPathFinishesInEachWay() {
        CanvasDriver editor;
        const std::vector<Vec2> nodes{{96, 96}, {256, 96}, {256, 208}};
        const std::vector<std::function<void()>> endings{[&] { editor.key(Qt::Key_Return); },
                                                         [&] {
                                                             editor.rightClick({400, 300});
                                                         },
                                                         [&] { editor.doubleClick(nodes.back()); },
                                                         [&] { editor.key(Qt::Key_S); },
                                                         [&] { editor.click(nodes.front()); }};
        for (const auto& finish : endings) {
            editor.key(Qt::Key_P);
            for (const Vec2 node : nodes) editor.click(node);
            QCOMPARE(editor.steps(), 0);
            finish();
            QCOMPARE(pointsOf(editor.object("path")), nodes);
            QCOMPARE(editor.motionOf<Path>("path").repeat,
                     &finish == &endings.back() ? Repeat::cycle : Repeat::pingPong);
            editor.undo();
        }
    }

    void backspaceTakesOneNodeBackAndEscAll() {
        CanvasDriver editor;
        editor.key(Qt::Key_P);
        for (const Vec2 node : {Vec2{96, 96}, Vec2{256, 96}, Vec2{256, 208}}) editor.click(node);
        editor.key(Qt::Key_Backspace);
        editor.click({400, 110}, Qt::ShiftModifier);
        editor.key(Qt::Key_Return);
        QCOMPARE(pointsOf(editor.object("path")), (std::vector<Vec2>{{96, 96}, {256, 96}, {400, 96}}));

        editor.click({96, 256});
        editor.click({256, 256});
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.toolName(), "path");
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.toolName(), "select");
    }

    void draggingWhileDrawingMakesALegAndThenACurve() {
        CanvasDriver editor;
        editor.key(Qt::Key_P);
        editor.drag({96, 96}, {192, 96});
        editor.drag({288, 160}, {320, 160});
        editor.click({400, 96});
        editor.key(Qt::Key_Return);
        const std::vector<PathNode>& nodes = editor.motionOf<Path>("path").nodes;
        QCOMPARE(nodes.size(), 4U);
        QCOMPARE(nodes[2].out, (Vec2{32, 0}));
        QCOMPARE(nodes[2].in, (Vec2{-32, 0}));
    }

    void anElevatorsCallZonesCanBeDraggedAtOnce() {
        CanvasDriver editor;
        editor.key(Qt::Key_E);
        editor.click({256, 288});
        editor.doubleClick({256, 96});
        QCOMPARE(pointsOf(editor.object("elevator")), (std::vector<Vec2>{{256, 288}, {256, 96}}));
        editor.drag({340, 90}, {404, 90});
        QCOMPARE(editor.motionOf<Elevator>("elevator").floors[1].call.zone, (Rect{-48, -16, 224, 32}));
        QVERIFY(!editor.motionOf<Elevator>("elevator").floors[0].call.zone);
    }

    void aPlatformThatWaitsForTheHeroShowsItsTripOnce() {
        CanvasDriver editor;
        editor.playback().setPaused(false);
        editor.key(Qt::Key_E);
        editor.click({256, 288});
        editor.doubleClick({256, 192});
        editor.playback().advance(120);
        const sim::World& world = editor.document().world();
        QCOMPARE(sim::poseOf(world, editor.playback().state(), *world.find("elevator")).offset, (Vec2{0, -96}));
        editor.playback().advance(180);
        QCOMPARE(sim::poseOf(world, editor.playback().state(), *world.find("elevator")).offset, Vec2{});
    }

    void aCrossedPolygonIsRefusedAndCanBeMended() {
        CanvasDriver editor;
        editor.key(Qt::Key_G);
        for (const Vec2 corner : {Vec2{96, 192}, Vec2{256, 192}, Vec2{256, 96}, Vec2{320, 160}, Vec2{96, 256}})
            editor.click(corner);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.steps(), 0);
        editor.key(Qt::Key_Backspace);
        editor.key(Qt::Key_Backspace);
        editor.click({96, 192});
        QCOMPARE(outlineOf(editor.object("slope")), (Polygon{{96, 192}, {256, 192}, {256, 96}}));
    }

    void aClickInTheGroundStandsOnIt() {
        CanvasDriver editor;
        editor.key(Qt::Key_N);
        editor.click({162, 370});
        QCOMPARE(editor.document().settings().spawn, (Vec2{160, 352}));
        editor.key(Qt::Key_X);
        editor.click({320, 370});
        QCOMPARE(editor.boxOf("goal").bottom(), 352);
    }

    void aZoneDrawnOnAMovingPlatformAttachesWhereItIsSeen() {
        CanvasDriver editor({platform("ferry", {96, 160}, shuttle({400, 0}))});
        editor.playback().seek(122);  // 203.3 px on
        editor.key(Qt::Key_H);
        editor.drag({299, 144}, {331, 160});
        QCOMPARE(editor.object("hazard"), (Object{"hazard", Rect{96, 144, 32, 16}, Hazard{}, {.parent = "ferry"}}));
        editor.drag({16, 176}, {400, 208});  // a pit that only touches it
        QCOMPARE(editor.object("hazard-2").placement.parent, "");
    }

    void aSwitchLinksAndUnlinksPaths() {
        CanvasDriver editor({platform("ferry", {96, 160}, shuttle({400, 0})), platform("ledge", {400, 64})});
        editor.key(Qt::Key_I);
        editor.drag({160, 320}, {192, 352});
        editor.click({400, 70});
        editor.click({300, 160});
        QCOMPARE(editor.roleOf<Switch>("switch").targets, Ids{"ferry"});
        QCOMPARE(editor.motionOf<Path>("ferry").start, Start::onSwitch);
        editor.key(Qt::Key_Return);

        editor.click({176, 336});
        editor.click({96, 166});
        QVERIFY(editor.roleOf<Switch>("switch").targets.empty());
        QCOMPARE(editor.motionOf<Path>("ferry").start, Start::always);
    }

    void objectsPullHarderThanTheGridAndCtrlFreesFromBoth() {
        CanvasDriver editor({solid("bank", Rect{403, 101, 100, 100})});
        editor.key(Qt::Key_T);
        editor.click({353, 99});
        QCOMPARE(editor.boxOf("platform"), (Rect{307, 101, 96, 16}));
        editor.click({353, 203}, Qt::ControlModifier);
        QCOMPARE(anchorOf(editor.object("platform-2").shape), (Vec2{353, 203}));
    }

    void escInTheMiddleOfADragLeavesNothing() {
        CanvasDriver editor;
        editor.key(Qt::Key_R);
        editor.mouseDown({96, 96});
        editor.hover({200, 200});
        QCOMPARE(editor.document().objectCount(), 2U);
        editor.key(Qt::Key_Escape);
        editor.hover({220, 220});
        editor.mouseUp({220, 220});
        QCOMPARE(editor.document().undoStack().count(), 0);
        QCOMPARE(editor.document().objectCount(), 1U);
    }

    void inPlayToolKeysAreOffButTheMouseEdits() {
        CanvasDriver editor;
        editor.key(Qt::Key_T);
        editor.key(Qt::Key_F4);
        editor.key(Qt::Key_F5);
        editor.playback().setPaused(true);
        editor.key(Qt::Key_H);
        editor.press(Qt::Key_Space);
        editor.drag({160, 128}, {224, 128});
        editor.release(Qt::Key_Space);
        QCOMPARE(editor.boxOf("platform"), (Rect{160, 128, 64, 16}));
        QVERIFY(editor.playback().isPlaying());
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_H);
        QCOMPARE(editor.toolName(), "hazard");
    }
};

LEDGE_SUITE(DrawingToolsTest)
#include "drawing_tools_test.moc"
