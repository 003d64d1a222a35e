#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QSignalSpy>

#include "app/editor/canvas_driver.h"
#include "editor/commands/point_edits.h"
#include "editor/commands/timing_edits.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class CanvasCommandsTest : public QObject {
    Q_OBJECT

    static Objects linked() {
        return {platform("ferry", {96, 160}, shuttle({192, -64}, 100, Start::onSwitch)),
                {"spikes", Rect{48, 144, 32, 16}, Hazard{}, {.parent = "ferry"}},
                {"lever", Rect{112, 208, 32, 16}, Switch{{"ferry"}}}};
    }

    static void answerNumber(CanvasDriver& editor, const QString& action, double number) {
        editor.expectDialog([number](QDialog& dialog) {
            auto& input = dynamic_cast<QInputDialog&>(dialog);
            input.inputMode() == QInputDialog::IntInput ? input.setIntValue(qRound(number))
                                                        : input.setDoubleValue(number);
            dialog.accept();
        });
        editor.action(action).trigger();
    }

private slots:
    void arrowsNudgeByAPixelOrACell() {
        CanvasDriver editor(linked());
        editor.selection().set({"ferry"});
        editor.key(Qt::Key_Left);
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(editor.boxOf("spikes").topLeft(), (Vec2{47, 160}));
        answerNumber(editor, "Grid Size", 10);
        QCOMPARE(editor.canvasEditor().snapStep(), 10.0);
    }

    void copiesArePastedAtTheCursorWithTheirLinksFollowing() {
        CanvasDriver editor(linked());
        editor.selection().set({"ferry", "lever"});
        editor.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(parseLevel(QApplication::clipboard()->text().toStdString(), "clipboard").objects, linked());
        editor.hover({418, 120});
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.selection().ids(), (Ids{"ferry-2", "spikes-2", "lever-2"}));
        QCOMPARE(editor.object("spikes-2"),
                 (Object{"spikes-2", Rect{368, 80, 32, 16}, Hazard{}, {.parent = "ferry-2"}}));
        QCOMPARE(editor.roleOf<Switch>("lever-2").targets, Ids{"ferry-2"});
    }

    void aCopiedSwitchKeepsTheTargetsThatItsLevelHas() {
        CanvasDriver editor(linked());
        Object lever = editor.object("lever");
        lever.look.image = "lever.png";
        editor.document().reset(smallLevel({linked().front(), lever}), "/levels/one");
        editor.selection().set({"lever"});
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!editor.document().find("lever"));
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.roleOf<Switch>("lever").targets, Ids{"ferry"});

        editor.document().reset(smallLevel(), "/levels/two");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.roleOf<Switch>("lever").targets.empty());
        QCOMPARE(editor.object("lever").look.image, "../one/lever.png");
    }

    void pastingOtherTextSaysSoAndChangesNothing() {
        CanvasDriver editor;
        const QSignalSpy messages(&editor.canvasEditor(), &CanvasEditor::message);
        QApplication::clipboard()->setText("{\"objects\": 3");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(messages.size(), 1);
        QCOMPARE(editor.steps(), 0);
    }

    void duplicateAndDelete() {
        CanvasDriver editor(linked());
        editor.selection().set({"spikes"});
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.object("spikes-2"), (Object{"spikes-2", Rect{64, 160, 32, 16}, Hazard{}, {.parent = "ferry"}}));
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.document().level(), smallLevel(linked()));
    }

    void alignAndDistribute() {
        CanvasDriver editor(
            {solid("a", Rect{0, 0, 10, 10}), solid("b", Rect{200, 40, 50, 30}), solid("c", Rect{20, 90, 40, 10})});
        editor.selection().set({"a", "b", "c"});
        editor.action("Distribute Horizontally").trigger();
        editor.action("Align Middles").trigger();
        QCOMPARE(editor.boxOf("a"), (Rect{0, 45, 10, 10}));
        QCOMPARE(editor.boxOf("c"), (Rect{85, 45, 40, 10}));
        QCOMPARE(editor.boxOf("b"), (Rect{200, 35, 50, 30}));
    }

    void flippingMirrorsTracksAndAttachments() {
        CanvasDriver editor(linked());
        editor.selection().set({"ferry"});
        editor.action("Flip Horizontally").trigger();
        editor.action("Flip Vertically").trigger();
        QCOMPARE(pointsOf(editor.object("ferry")), (std::vector<Vec2>{{96, 160}, {-96, 224}}));
        QCOMPARE(editor.boxOf("spikes"), (Rect{112, 176, 32, 16}));
    }

    void aReversedPathStartsAtItsOtherEnd() {
        CanvasDriver editor(linked());
        editor.selection().set({"ferry"});
        editor.key(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(pointsOf(editor.object("ferry")), (std::vector<Vec2>{{288, 96}, {96, 160}}));
        QCOMPARE(editor.boxOf("spikes").topLeft(), (Vec2{240, 80}));
    }

    void theContextMenuOffersWhatAppliesToWhatIsUnderIt() {
        CanvasDriver editor(linked());
        editor.rightClick({60, 150});
        QMenu* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QVERIFY(!menu->actions().contains(&editor.action("Set Period")));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&editor.action("Detach")).center());
        QCOMPARE(editor.object("spikes").placement.parent, "");

        editor.selection().set({"lever", "ferry"});
        editor.action("Attach").trigger();
        QCOMPARE(editor.object("lever").placement.parent, "ferry");
    }

    void periodsAreSetMatchedAndStaggered() {
        CanvasDriver editor({platform("ferry", {96, 160}, shuttle({200, 0})),
                             platform("wheel", {300, 100}, Ellipse{{64, 32}}),
                             platform("rain", {500, 100}, Looping{})});
        editor.selection().set({"ferry"});
        answerNumber(editor, "Set Period", 2.5);
        QCOMPARE(editor.motionOf<Path>("ferry").speed, 160.0);

        editor.selection().set({"floor", "ferry", "wheel", "rain"});
        editor.action("Match Periods").trigger();
        editor.action("Stagger Phases").trigger();
        for (const char* id : {"wheel", "rain"}) QCOMPARE(periodOf(editor.document(), id), 2.5);
        QCOMPARE(editor.motionOf<Ellipse>("wheel").phase, 1.0 / 3);
        QCOMPARE(editor.motionOf<Looping>("rain").phase, 2.0 / 3);
    }

    void matchedPlatformsStayInStepWhenANodeIsDragged() {
        Path waiting = shuttle({100, 0});
        waiting.nodes.back().wait = 10;
        CanvasDriver editor(
            {platform("ferry", {96, 160}, shuttle({192, 0}, 96)), platform("slow", {96, 256}, waiting)});
        editor.selection().set({"ferry", "slow"});
        editor.action("Match Periods").trigger();
        editor.key(Qt::Key_O);
        editor.selection().set({"ferry"});
        editor.drag({288, 160}, {480, 96});
        QCOMPARE(editor.steps(), 2);
        for (const char* id : {"ferry", "slow"}) QCOMPARE(periodOf(editor.document(), id), 4.0);
    }

    void spreadingCopiesMakesAWheelInOneStep() {
        CanvasDriver editor({platform("car", {300, 160}, Ellipse{.radii = {96, 96}, .phase = 0.5}),
                             {"coin", Vec2{300, 150}, Marker{}, {.parent = "car"}}});
        editor.selection().set({"car"});
        answerNumber(editor, "Spread Copies", 4);
        QCOMPARE(editor.selection().ids(), (Ids{"car", "car-2", "car-3", "car-4"}));
        QCOMPARE(editor.motionOf<Ellipse>("car-2").phase, 0.75);
        QCOMPARE(editor.motionOf<Ellipse>("car-4").phase, 0.25);
        QCOMPARE(editor.object("coin-4").placement.parent, "car-4");
        QCOMPARE(editor.steps(), 1);
    }
};

LEDGE_SUITE(CanvasCommandsTest)
#include "canvas_commands_test.moc"
