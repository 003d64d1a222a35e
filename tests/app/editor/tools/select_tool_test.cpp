#include "app/editor/canvas_driver.h"
#include "editor/commands/point_edits.h"
#include "editor/editing/edit_context.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

/// The select tool and the node tool, which share their handles.
class SelectToolTest : public QObject {
    Q_OBJECT

    static Object ferry(Start start = Start::always) {
        return platform("ferry", {96, 160}, shuttle({400, 0}, 100, start));
    }
    static Object wall() { return solid("wall", Rect{160, 224, 96, 64}); }

private slots:
    void clicksAndBandsSelect() {
        CanvasDriver editor({ferry(), wall()});
        editor.click({200, 250});
        editor.click({96, 168}, Qt::ShiftModifier);
        QCOMPARE(editor.selection().ids(), (Ids{"wall", "ferry"}));
        editor.click({200, 250}, Qt::ShiftModifier);
        QCOMPARE(editor.selection().ids(), Ids{"ferry"});
        editor.click({500, 60});
        QVERIFY(editor.selection().ids().empty());
        editor.drag({400, 100}, {240, 240});
        QCOMPARE(editor.selection().ids(), (Ids{"ferry", "wall"}));

        editor.document().setLocked({"wall"}, true);
        editor.document().setHidden({"ferry"}, true);
        editor.key(Qt::Key_Escape);
        editor.drag({400, 100}, {240, 240});
        QVERIFY(editor.selection().ids().empty());
        editor.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(editor.selection().ids(), Ids{"floor"});
    }

    void aPlatformIsGrabbedByItsHomeItsTrackOrItself() {
        for (const Start start : {Start::always, Start::onBoard}) {
            CanvasDriver editor({ferry(start)});
            editor.playback().seek(120);
            for (const Vec2 grip : {Vec2{70, 168}, Vec2{450, 162}, Vec2{start == Start::always ? 296.0 : 120.0, 170}}) {
                editor.drag(grip, grip + Vec2{33, -47});
                QCOMPARE(anchorOf(editor.object("ferry").shape), (Vec2{128, 112}));
                QCOMPARE(editor.steps(), 1);
                editor.undo();
            }
        }
    }

    void whatIsDraggedHoldsStill() {
        CanvasDriver editor({ferry()});
        const auto shown = [&] {
            return editor.canvas().shownLevel().poseOf(*editor.document().world().find("ferry")).offset;
        };
        editor.playback().seek(60);
        editor.mouseDown({196, 168});
        editor.hover({196, 200});
        editor.playback().seek(120);
        QCOMPARE(shown().x, 100.0);
        editor.mouseUp({196, 200});
        QCOMPARE(shown().x, 200.0);
    }

    void aDragThatEndsWhereItBeganIsNoStep() {
        CanvasDriver editor({solid("odd", Rect{165.5, 101, 90, 60})});
        editor.mouseDown({200, 130});
        editor.hover({300, 200});
        QCOMPARE(editor.steps(), 1);
        editor.hover({201, 130});
        editor.mouseUp({201, 130});
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void aKeyInTheMiddleOfADragEndsIt() {
        CanvasDriver editor({wall()});
        const std::string before = editor.text();
        for (const auto& interrupt :
             std::vector<std::function<void()>>{[&] { editor.key(Qt::Key_Escape); }, [&] { editor.undo(); }}) {
            editor.mouseDown({200, 250});
            editor.hover({300, 150});
            interrupt();
            editor.hover({320, 130});
            editor.mouseUp({320, 130});
            QCOMPARE(editor.text(), before);
        }
    }

    void handlesResizeAndTurn() {
        CanvasDriver editor({wall(), platform("ledge", {400, 96})});
        editor.click({200, 250});
        editor.drag({259, 291}, {291, 323});
        QCOMPARE(editor.boxOf("wall"), (Rect{160, 224, 128, 96}));
        editor.drag({224, 200}, {330, 272});
        QCOMPARE(editor.boxOf("wall"), (Rect{176, 208, 96, 128}));

        editor.click({400, 104});
        editor.drag({451, 104}, {483, 104});
        QCOMPARE(editor.boxOf("ledge"), (Rect{352, 96, 128, 16}));
        editor.drag({416, 72}, {467, 55});
        QCOMPARE(editor.roleOf<Platform>("ledge").angle, 45.0);
    }

    void aMovingPlatformIsResizedAboutItsTrack() {
        CanvasDriver editor({ferry(), {"spikes", Rect{80, 144, 32, 16}, Hazard{}, {.parent = "ferry"}}});
        editor.click({60, 170});
        editor.drag({45, 168}, {29, 168});
        QCOMPARE(editor.boxOf("ferry"), (Rect{32, 160, 128, 16}));
        QCOMPARE(editor.boxOf("spikes"), (Rect{80, 144, 32, 16}));
    }

    void whatIsLockedStaysEvenIfItIsSelected() {
        CanvasDriver editor({wall(), ferry()});
        editor.document().setLocked({"wall"}, true);
        editor.selection().set({"wall"});
        editor.drag({259, 291}, {291, 323});
        editor.selection().set({"wall", "ferry"});
        editor.drag({70, 168}, {70, 104});
        QCOMPARE(editor.object("wall"), wall());
        QCOMPARE(editor.boxOf("ferry").top, 96.0);
    }

    void theBoundsAndTheSpawnAreDragged() {
        CanvasDriver editor({wall()});
        editor.drag({-12, 192}, {308, 192});
        QCOMPARE(editor.document().settings().bounds, (Rect{320, 0, 320, 384}));
        QCOMPARE(editor.document().objectCount(), 2U);
        editor.drag({32, 340}, {400, 340});
        QCOMPARE(editor.document().settings().spawn, (Vec2{400, 352}));
    }

    void handlesShapeEachMotion() {
        CanvasDriver editor({platform("wheel", {160, 128}, Ellipse{{96, 64}}),
                             platform("sinker", {560, 96}, Falling{.depth = 96}),
                             platform("rain", {400, 160}, Looping{.span = Interval{64, 288}})});
        editor.click({160, 136});
        editor.drag({256, 128}, {288, 128});
        QCOMPARE(editor.motionOf<Ellipse>("wheel").radii, (Vec2{128, 64}));
        editor.click({560, 104});
        editor.drag({560, 192}, {560, 256});
        QCOMPARE(editor.motionOf<Falling>("sinker").depth, 160.0);
        editor.click({400, 168});
        editor.drag({400, 288}, {400, 240});
        QCOMPARE(editor.motionOf<Looping>("rain").span, (Interval{64, 240}));
        editor.drag({380, 168}, {380, 200});
        QCOMPARE(editor.motionOf<Looping>("rain").span, (Interval{96, 272}));
    }

    void aZoneAttachesAndComesLooseByDragging() {
        CanvasDriver editor({ferry(), {"spikes", Rect{288, 32, 32, 32}, Hazard{}}});
        editor.drag({304, 48}, {96, 144});
        QCOMPARE(editor.object("spikes"), (Object{"spikes", Rect{80, 128, 32, 32}, Hazard{}, {.parent = "ferry"}}));
        QCOMPARE(editor.steps(), 1);
        editor.drag({96, 144}, {304, 48});
        QCOMPARE(editor.object("spikes"), (Object{"spikes", Rect{288, 32, 32, 32}, Hazard{}}));
    }

    void whatIsAbsentIsSeenPickedAndMoved() {
        CanvasDriver editor;
        const QImage empty = editor.canvas().viewport()->grab().toImage();
        editor.document().apply(
            {"Add",
             {with(Object{"spikes", Rect{288, 32, 64, 64}, Hazard{}}, &Object::when, Condition{{{"red", true}}})}});
        QVERIFY(editor.canvas().viewport()->grab().toImage() != empty);
        editor.drag({320, 64}, {384, 64});
        QCOMPARE(editor.boxOf("spikes").left, 352.0);
    }

    void nodesAreInsertedMovedAndDeleted() {
        CanvasDriver editor({ferry()});
        editor.doubleClick({300, 160});
        QCOMPARE(editor.toolName(), "nodes");
        editor.doubleClick({288, 161});
        QCOMPARE(editor.selection().point(), 1U);
        editor.drag({288, 160}, {290, 66});
        editor.key(Qt::Key_Right);
        QCOMPARE(pointsOf(editor.object("ferry")), (std::vector<Vec2>{{96, 160}, {289, 64}, {496, 160}}));

        editor.click({96, 160});
        editor.key(Qt::Key_Delete);
        editor.key(Qt::Key_Delete);  // two nodes must stay
        QCOMPARE(pointsOf(editor.object("ferry")), (std::vector<Vec2>{{289, 64}, {496, 160}}));
        QCOMPARE(anchorOf(editor.object("ferry").shape), (Vec2{289, 64}));
    }

    void aNodeBecomesACurveAndACornerAgain() {
        CanvasDriver editor({platform("arch", {96, 256}, pathThrough({{0, 0}, {144, -108}, {288, 0}}))});
        const auto top = [&] { return editor.motionOf<Path>("arch").nodes[1]; };
        editor.click({80, 264});
        editor.key(Qt::Key_O);
        editor.doubleClick({240, 148});
        QCOMPARE(top().out, (Vec2{60, 0}));
        editor.drag({300, 148}, {240, 68}, Qt::ControlModifier);
        QCOMPARE(top().out, (Vec2{0, -80}));
        QCOMPARE(top().in, (Vec2{0, 60}));
        editor.doubleClick({240, 148});
        QCOMPARE(top(), (PathNode{{144, -108}}));
    }

    void aNodeInsertedInACurveKeepsItsShapeAndTime() {
        Object arch =
            platform("arch", {}, Path{{{.at = {}, .out = {0, -200}, .time = 3}, {.at = {300, 0}, .in = {0, -200}}}});
        insertPoint(arch, *nearestLegSpot(arch, PointLine::track, {150, -170}));
        const sim::World world(sceneOf({arch}));
        QCOMPARE(pointsOf(arch)[1], (Vec2{150, -150}));
        QCOMPARE(world.find("arch")->mover->period(), 6.0);
        QCOMPARE(std::get<Path>(arch.placement.motion).nodes[1].out, (Vec2{75, 0}));
    }

    void aRectanglesCornerMakesASlope() {
        CanvasDriver editor({wall()});
        editor.doubleClick({200, 250});
        editor.drag({160, 224}, {208, 224});
        QCOMPARE(outlineOf(editor.object("wall")), (Polygon{{208, 224}, {256, 224}, {256, 288}, {160, 288}}));
    }

    void anElevatorKeepsItsStartFloorAsFloorsComeAndGo() {
        CanvasDriver editor(
            {platform("lift", {256, 96}, with(elevatorThrough({{0, 192}, {0, 0}}), &Elevator::startFloor, 1))});
        editor.doubleClick({256, 192});
        editor.doubleClick({256, 192});
        QCOMPARE(editor.motionOf<Elevator>("lift").startFloor, 2);
        editor.click({256, 288});
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.motionOf<Elevator>("lift").startFloor, 1);
        QCOMPARE(pointsOf(editor.object("lift")), (std::vector<Vec2>{{256, 192}, {256, 96}}));
    }
};

LEDGE_SUITE(SelectToolTest)
#include "select_tool_test.moc"
