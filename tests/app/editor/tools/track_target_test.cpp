#include <QSignalSpy>

#include "app/editor/canvas_driver.h"
#include "editor/document/points.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class TrackTargetTest : public QObject {
    Q_OBJECT

    /// Its anchor is at (112, 96).
    static Object saw() { return {"saw", Rect{96, 96, 32, 32}, Hazard{}}; }

private slots:
    void eachMotionsToolMovesTheSelectedSolidInOneStep() {
        const std::vector<std::pair<Qt::Key, std::string_view>> tools{
            {Qt::Key_P, "path"},      {Qt::Key_E, "elevator"}, {Qt::Key_C, "ellipse"}, {Qt::Key_L, "looping"},
            {Qt::Key_V, "vanishing"}, {Qt::Key_F, "falling"},  {Qt::Key_U, "pendulum"}};
        CanvasDriver editor({solid("slope", Polygon{{96, 128}, {160, 128}, {160, 96}})});
        const Object before = editor.object("slope");
        for (const auto& [key, kind] : tools) {
            editor.selection().set({});
            editor.selection().set({"slope"});
            editor.key(key);
            QVERIFY2(editor.canvasEditor().hint().startsWith("Moves “slope”"),
                     qPrintable(editor.canvasEditor().hint()));
            editor.drag({144, 122}, {240, 186});
            editor.key(Qt::Key_Return);
            QCOMPARE(kindOf(editor.object("slope").placement.motion), kind);
            QVERIFY(editor.object("slope").shape == before.shape);
            QCOMPARE(editor.document().objectCount(), 2U);
            QCOMPARE(editor.steps(), 1);
            editor.undo();
            QCOMPARE(editor.object("slope"), before);
        }
    }

    void aPathStartsAtTheAnchorOrFollowsTheGrip() {
        CanvasDriver editor({saw()});
        editor.selection().set({"saw"});
        editor.key(Qt::Key_P);
        editor.click({304, 160});
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.motionOf<Path>("saw").nodes.back().at, (Vec2{192, 64}));

        editor.click({112, 112});
        editor.click({304, 112});
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.motionOf<Path>("saw").nodes.size(), 2U);
        QCOMPARE(editor.motionOf<Path>("saw").nodes.back().at, (Vec2{192, 0}));
    }

    void anEllipseLiesWhereItIsDrawn() {
        CanvasDriver editor({saw()});
        editor.selection().set({"saw"});
        editor.key(Qt::Key_C);
        editor.drag({256, 160}, {384, 224});
        QCOMPARE(anchorOf(editor.object("saw").shape), (Vec2{320, 192}));
        QCOMPARE(editor.motionOf<Ellipse>("saw").radii, (Vec2{64, 32}));
    }

    void whatWasJustDrawnTakesATrackOnlyIfThatStartsOnIt() {
        CanvasDriver editor;
        editor.key(Qt::Key_R);
        editor.drag({96, 96}, {160, 160});
        editor.key(Qt::Key_L);
        for (const Vec2 place : {Vec2{320, 64}, Vec2{480, 128}}) {
            editor.hover(place);
            QVERIFY(editor.canvasEditor().hint().startsWith("New platform"));
            editor.click(place);
        }
        QVERIFY(!editor.object("solid").hasMotion());
        QVERIFY(editor.object("looping-2").hasMotion());

        editor.key(Qt::Key_H);
        editor.drag({96, 224}, {128, 256});
        editor.key(Qt::Key_C);
        editor.hover({112, 240});
        QVERIFY(editor.canvasEditor().hint().startsWith("Moves “hazard”"));
        editor.drag({112, 240}, {176, 272});
        QCOMPARE(editor.motionOf<Ellipse>("hazard").radii, (Vec2{64, 32}));
    }

    void escLetsGoOfTheSelectionBeforeTheTool() {
        CanvasDriver editor({saw()});
        editor.selection().set({"saw"});
        editor.key(Qt::Key_L);
        editor.key(Qt::Key_Escape);
        editor.click({320, 64});
        QCOMPARE(editor.object("saw"), saw());
        QVERIFY(editor.object("looping").hasMotion());
    }

    void aZoneIsRefusedAKindThatWaitsForARider() {
        CanvasDriver editor({saw()});
        editor.selection().set({"saw"});
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_F, Qt::Key_E}) {
            const QSignalSpy messages(&editor.canvasEditor(), &CanvasEditor::message);
            editor.key(key);
            editor.click({320, 64});
            editor.drag({320, 128}, {400, 128});
            editor.key(Qt::Key_Return);
            QVERIFY(!messages.empty() && messages.back().front().toString().contains("cannot stand on “saw”"));
            QCOMPARE(editor.steps(), 0);
        }
    }

    void aPropTakesNoTrack() {
        CanvasDriver editor({{"crate", CentredBox{{112, 336}}, Prop{}}});
        editor.selection().set({"crate"});
        editor.key(Qt::Key_L);
        editor.click({320, 64});
        QVERIFY(!editor.object("crate").hasMotion());
        QVERIFY(editor.object("looping").hasMotion());
    }

    void aNewPathKeepsItsSwitch() {
        CanvasDriver editor({platform("gate", {96, 160}, shuttle({0, -64}, 55, Start::onSwitch)),
                             {"lever", Rect{0, 0, 16, 16}, Switch{{"gate"}}}});
        editor.selection().set({"gate"});
        editor.key(Qt::Key_P);
        editor.click({304, 160});
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.motionOf<Path>("gate"), shuttle({208, 0}, 55, Start::onSwitch));
        QCOMPARE(editor.roleOf<Switch>("lever").targets, Ids{"gate"});
    }

    void aTrackIsDrawnPickedAndEditedInItsParentsFrame() {
        // The arm is turned a quarter about (320, 128), which takes the saw's anchor from (384, 128) to (320, 192).
        CanvasDriver editor({with(platform("arm", {320, 120}), &Platform::angle, 90),
                             {"saw", Rect{368, 128, 32, 32}, Hazard{}, {.parent = "arm"}}});
        editor.selection().set({"saw"});
        editor.key(Qt::Key_P);
        editor.click({320, 288});
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.motionOf<Path>("saw").nodes.back().at, (Vec2{96, 0}));

        editor.selection().set({});
        editor.key(Qt::Key_O);
        editor.click({321, 256});
        QCOMPARE(editor.selection().ids(), Ids{"saw"});
        editor.drag({320, 288}, {256, 288});
        QCOMPARE(editor.motionOf<Path>("saw").nodes.back().at, (Vec2{96, 64}));
    }

    void aMovingPolygonHasItsNodesAndItsCorners() {
        CanvasDriver editor({{"ramp", Polygon{{96, 160}, {192, 160}, {192, 96}}, Solid{}, {shuttle({240, 0})}}});
        editor.selection().set({"ramp"});
        editor.key(Qt::Key_O);
        editor.drag({384, 96}, {384, 32});
        editor.drag({192, 160}, {192, 192});
        editor.doubleClick({192, 144});
        QCOMPARE(pointsOf(editor.object("ramp")),
                 (std::vector<Vec2>{{144, 96}, {384, 32}, {96, 160}, {192, 192}, {192, 144}, {192, 96}}));
        editor.key(Qt::Key_Delete);
        QCOMPARE(outlineOf(editor.object("ramp")).size(), 3U);
    }
};

LEDGE_SUITE(TrackTargetTest)
#include "track_target_test.moc"
