#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

#include "app/editor/editor_driver.h"
#include "editor/timeline/jump_tool.h"
#include "editor/timeline/overlays/ghost_overlay.h"
#include "editor/timeline/timeline_panel.h"
#include "io/qt_io.h"
#include "motion/motion_edits.h"
#include "support/near.h"
#include "support/playground.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// The editor on the ferry crossing, with a mouse for its timeline.
class TimelineDriver : public EditorDriver {
public:
    explicit TimelineDriver(Level level = ferryCrossing()) : EditorDriver(std::move(level)) {}

    TimelinePanel& panel() { return find<TimelinePanel>(); }
    std::int64_t tick() { return playback().state().tick; }
    double phase() { return *phaseOf(document().find("ferry")->placement.motion); }

    // Points in the window.
    QPoint onRuler(double seconds) {
        settle();
        return panel().ruler().mapTo(&window(), QPointF(panel().axis().xOf(seconds), 10).toPoint());
    }
    QPoint onLane(int lane, double seconds) {
        settle();
        LaneList& lanes = panel().laneList();
        const QPointF point(lanes.stripLeft() + panel().axis().xOf(seconds), (lane + 0.5) * lanes.laneHeight());
        return lanes.mapTo(&window(), point.toPoint());
    }
    double secondsPerPixel() { return 1 / panel().axis().pixelsPerSecond(); }

    void pull(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, modifiers, from);
        for (const QPoint point : {(from + to) / 2, to}) QTest::mouseMove(window().windowHandle(), point);
    }
    void letGo(QPoint at) { QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, at); }
    void sweep(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        pull(from, to, modifiers);
        letGo(to);
    }

    void pushButton(const QString& action) {
        for (QToolButton* button : panel().findChildren<QToolButton*>()) {
            if (button->defaultAction()->objectName() == action) return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL("No such button");
    }

    QString summaryOf(const QString& title) {
        for (const auto& lane : panel().laneList().lanes()) {
            if (lane->title() == title) return lane->summary();
        }
        return {};
    }

    /// F5, and then a key held for so many ticks.
    void playHolding(Qt::Key held, int ticks) {
        key(Qt::Key_F5);
        playback().setPaused(true);
        playback().seek(0);
        press(held);
        playback().advance(ticks);
        release(held);
    }

    QImage canvasImage() { return canvas().viewport()->grab().toImage(); }
};

}  // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;  // ms

private slots:
    void keysPauseAndStepTheClock() {
        TimelineDriver editor;
        for (int count = 0; count < 4; ++count) editor.key(Qt::Key_Period);
        editor.key(Qt::Key_Comma);
        QCOMPARE(editor.find<QLabel>("time.clock").text(), "0:00.05");
        editor.key(Qt::Key_F6);
        QVERIFY(!editor.playback().isPaused());
        editor.key(Qt::Key_Comma);
        QVERIFY(editor.playback().isPaused());
        editor.key(Qt::Key_Home, Qt::ControlModifier);
        editor.key(Qt::Key_Comma);
        QCOMPARE(editor.tick(), 0);
    }

    void buttonsWorkTheClock() {
        TimelineDriver editor;
        editor.playback().showRun(replayOf({{90}}));
        editor.pushButton("time.to-end");
        editor.pushButton("time.step-back");
        QCOMPARE(editor.tick(), 89);
        editor.pushButton("time.loop");
        QVERIFY(editor.playback().loop() == (TickRange{0, 90}));
        editor.pushButton("time.to-start");
        editor.pushButton("time.step-forward");
        QCOMPARE(editor.tick(), 1);
        editor.pushButton("time.pause");
        QVERIFY(!editor.playback().isPaused());
    }

    void speedGoesFromATenthToFourTimes() {
        TimelineDriver editor;
        auto& box = editor.find<QComboBox>("time.speed");
        for (int count = 0; count < 5; ++count) editor.key(Qt::Key_BracketLeft);
        QCOMPARE(box.currentText(), "0.1×");
        for (int count = 0; count < 9; ++count) editor.key(Qt::Key_BracketRight);
        QCOMPARE(editor.playback().speed(), 4);
        QTest::keyClick(&box, Qt::Key_Up);
        QCOMPARE(editor.playback().speed(), 2);
    }

    void theRulerScrubsAndLoops() {
        TimelineDriver editor;
        const double slack = editor.secondsPerPixel() + 1.0 / 60;
        editor.playback().setPaused(false);
        editor.sweep(editor.onRuler(1), editor.onRuler(4));
        QVERIFY(editor.playback().isPaused());
        LEDGE_NEAR(editor.panel().axis().now(), 4, slack);

        editor.sweep(editor.onRuler(5), editor.onRuler(2), Qt::ShiftModifier);
        editor.sweep(editor.onRuler(5), editor.onRuler(7));
        const TickRange loop = editor.playback().loop().value_or(TickRange{});
        LEDGE_NEAR(editor.document().world().secondsAt(loop.first), 2, slack);
        LEDGE_NEAR(editor.document().world().secondsAt(loop.last), 7, slack);
        editor.key(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(!editor.playback().loop());
    }

    void theWheelZoomsAboutTheCursor() {
        TimelineDriver editor;
        const TimeAxis& axis = editor.panel().axis();
        const double x = axis.xOf(6);
        const double before = axis.pixelsPerSecond();
        QWheelEvent wheel({x, 5}, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&editor.panel().ruler(), &wheel);
        QVERIFY(axis.pixelsPerSecond() > 1.5 * before);
        LEDGE_NEAR(axis.xOf(6), x, 1e-6);
    }

    void theViewFollowsTheClockButStaysOnTheLastRun() {
        TimelineDriver editor;
        const TimeAxis& axis = editor.panel().axis();
        editor.playback().setPaused(false);
        editor.playback().advance(900);
        QVERIFY(axis.start() > 0 && axis.start() <= 15 && axis.end() >= 15);
        editor.playback().showRun(replayOf({{90}}));
        editor.playback().advance(900);
        QCOMPARE(axis.start(), 0);
    }

    void theRulerShowsThePlaceInTheSelectionsCycle() {
        TimelineDriver editor;
        const TimeAxis& axis = editor.panel().axis();
        const QLabel& clock = editor.find<QLabel>("time.clock");
        editor.playback().seek(60 * 601 + 30);
        editor.selection().set({"ferry"});
        QCOMPARE(clock.text(), "1.50 of 6 s");
        QCOMPARE(std::pair(axis.start(), axis.end()), std::pair(600.0, 606.0));
        const QImage ruler = editor.panel().ruler().grab().toImage();

        editor.playback().setPaused(false);
        editor.playback().advance(360);
        QCOMPARE(clock.text(), "1.50 of 6 s");
        QCOMPARE(axis.start(), 606);
        QVERIFY(editor.panel().ruler().grab().toImage() == ruler);

        editor.selection().set({"bank"});
        QCOMPARE(clock.text(), "10:07.50");
        editor.selection().set({"ferry"});
        editor.key(Qt::Key_F5);
        QCOMPARE(clock.text(), "0:00.00");
    }

    void theLaneOfTheLastRunLeadsBackFromTheCycle() {
        TimelineDriver editor;
        editor.playback().showRun(replayOf({{240}}));
        editor.selection().set({"ferry"});
        QCOMPARE(editor.panel().axis().cycle(), 0);
        editor.playback().setPaused(false);
        editor.playback().advance(1300);
        QCOMPARE(editor.panel().axis().start(), 18);
        editor.sweep(editor.onLane(0, 19), editor.onLane(0, 19));
        QVERIFY(editor.playback().isInRun());
        QCOMPARE(editor.panel().axis().start(), 0);
    }

    void itIsOneRowUntilItHasLanes() {
        TimelineDriver editor;
        const int lane = editor.panel().laneList().laneHeight();
        const int row = editor.panel().parentWidget()->height();
        QVERIFY(row < 2 * lane);
        const QPointF ferry = editor.canvas().toPixel({340, 404});
        editor.click({340, 404});
        QCOMPARE(editor.selection().ids(), Ids{"ferry"});
        QTRY_COMPARE(editor.panel().parentWidget()->height(), row + lane);
        QCOMPARE(editor.canvas().toPixel({340, 404}), ferry);
        editor.selection().set({});
        QTRY_COMPARE(editor.panel().parentWidget()->height(), row);
    }

    void aClockHasALaneThatChangesItsPhase() {
        Level level = ferryCrossing();
        level.settings.clocks["beat"] = {.period = 4, .on = 0.25};
        TimelineDriver editor(level);
        QCOMPARE(editor.summaryOf("beat"), "on for 1 s, every 4 s");
        editor.sweep(editor.onLane(0, 1), editor.onLane(0, 2));
        LEDGE_NEAR(editor.document().settings().clocks.at("beat").phase, 0.75, editor.secondsPerPixel() / 4 + 1e-3);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void aSelectedTimerSwitchHasALane() {
        Level level = ferryCrossing();
        level.objects.push_back(
            {"timer", Rect{0, 0, 20, 20}, Switch{.counter = "open", .mode = SwitchMode::timer, .seconds = 2.5}});
        TimelineDriver editor(level);
        editor.selection().set({"timer"});
        QCOMPARE(editor.summaryOf("timer"), "on for 2.5 s, when entered");
    }

    void enemiesAndWhilePathsHaveLanesAndGhosts() {
        Level level = ferryCrossing();
        level.objects.push_back({"enemy", Rect{0, 0, 20, 20}, Enemy{}, {shuttle({300, 0})}});
        level.objects.push_back(
            platform("gate", {0, 100},
                     with(shuttle({300, 0}, 100, Start::whileTrue), &Path::condition, Condition{{{"open", true}}})));
        TimelineDriver editor(level);
        const GhostOverlay ghosts(editor.document(), editor.playback(), editor.selection());
        const Rect everywhere = rectAround({}, {1e4, 1e4});
        editor.selection().set({"enemy"});
        QCOMPARE(editor.summaryOf("enemy"), "every 6 s");
        QCOMPARE(ghosts.ghostsIn(everywhere).size(), 6U);
        editor.selection().set({"gate"});
        QCOMPARE(editor.summaryOf("gate"), "3 s, while its condition holds");
        QVERIFY(ghosts.ghostsIn(everywhere).empty());
        editor.playback().setCounter("open", 1);
        editor.playback().advance(10);
        QCOMPARE(ghosts.ghostsIn(everywhere).size(), 3U);
    }

    void draggingALaneDelaysThePlatformInOneUndoStep() {
        TimelineDriver editor;
        editor.selection().set({"ferry"});
        QCOMPARE(editor.summaryOf("ferry"), "every 6 s");
        editor.sweep(editor.onLane(0, 1), editor.onLane(0, 2.5));
        LEDGE_NEAR(editor.phase(), 0.75, editor.secondsPerPixel() / 6 + 1e-3);
        QVERIFY(editor.summaryOf("ferry").contains(QRegularExpression(R"(^every 6 s, 4\.\d+ s ahead$)")));
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.phase(), 0);
    }

    void escapeTakesBackTheDragOfALane() {
        TimelineDriver editor;
        editor.selection().set({"ferry"});
        editor.pull(editor.onLane(0, 3), editor.onLane(0, 1));
        QVERIFY(editor.phase() > 0.3);
        editor.key(Qt::Key_Delete);
        editor.key(Qt::Key_Escape);
        QTest::mouseMove(editor.window().windowHandle(), editor.onLane(0, 2));
        editor.letGo(editor.onLane(0, 2));
        QCOMPARE(editor.phase(), 0);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void aPlatformDeletedInMidDragStaysDeleted() {
        TimelineDriver editor;
        editor.selection().set({"ferry"});
        editor.pull(editor.onLane(0, 3), editor.onLane(0, 1));
        QVERIFY(!editor.document().apply({.text = "Delete", .remove = {"ferry"}}));
        QTest::mouseMove(editor.window().windowHandle(), editor.onLane(0, 2));
        editor.letGo(editor.onLane(0, 2));
        QVERIFY(!editor.document().find("ferry"));
    }

    void theLaneOfATriggeredPlatformOnlyScrubs() {
        TimelineDriver editor(playground(false));
        editor.selection().set({"lift"});
        editor.sweep(editor.onLane(0, 1), editor.onLane(0, 2));
        QVERIFY(editor.tick() > 100);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void theOutcomeOfTheLastRunFollowsADrag() {
        TimelineDriver editor;
        editor.playback().showRun(replayOf({{290}, {30, "right"}, {40, "right jump"}, {100}}));
        editor.selection().set({"ferry"});
        QCOMPARE(editor.summaryOf("Last run"), "ends at 0:07.67");
        editor.pull(editor.onLane(1, 1), editor.onLane(1, 4));
        QTRY_VERIFY_WITH_TIMEOUT(editor.summaryOf("Last run").startsWith("dies at"), patience);
        editor.letGo(editor.onLane(1, 4));
    }

    void windowsFollowTheSelectionAndItsEdits() {
        TimelineDriver editor;
        editor.selection().set({"bank", "ferry"});
        const QRegularExpression window(R"(^\d\.\d+ s, every 6 s$)");
        QTRY_VERIFY_WITH_TIMEOUT(editor.summaryOf("bank → ferry").contains(window), patience);
        QVERIFY(editor.summaryOf("ferry → bank").contains(window));

        Object ferry = *editor.document().find("ferry");
        translate(ferry, {200, 0});
        QVERIFY(!editor.document().apply({.text = "Move", .put = {ferry}}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.summaryOf("bank → ferry"), "never", patience);
        QVERIFY(!editor.document().apply({.text = "Delete", .remove = {"ferry"}}));
        QVERIFY(editor.panel().laneList().lanes().empty());
    }

    void windowsThatNeverRepeatFollowTheClock() {
        TimelineDriver editor(sceneOf({platform("a", {}, Ellipse{.radii = {80, 80}, .period = 4}),
                                       platform("b", {300, 0}, Ellipse{.radii = {80, 80}, .period = 4.37})},
                                      {}, 10));
        editor.playback().setPaused(true);
        editor.playback().seek(0);
        editor.selection().set({"a", "b"});
        QTRY_VERIFY_WITH_TIMEOUT(editor.summaryOf("a → b").endsWith(") in 0:00–0:30"), patience);
        editor.playback().seek(10 * 601);
        QTRY_VERIFY_WITH_TIMEOUT(editor.summaryOf("a → b").endsWith(") in 10:00–10:30"), patience);

        const QImage lanes = editor.panel().laneList().grab().toImage();
        int green = 0;
        for (int x = editor.panel().laneList().stripLeft(); x < lanes.width(); ++x) {
            const QColor color = lanes.pixelColor(x, 2 * editor.panel().laneList().laneHeight() + 3);
            green += color.green() > color.red() + 40;
        }
        QVERIFY(green > 20);
    }

    void anElevatorGetsToItsOwnLanding() {
        TimelineDriver editor(sceneOf(
            {platform("lift", {}, elevatorThrough({{}, {0, -300}})), solid("landing", Rect{60, -300, 200, 20})}));
        editor.selection().set({"lift", "landing"});
        QTRY_COMPARE_WITH_TIMEOUT(editor.summaryOf("lift → landing"), "always, once set off", patience);
    }

    void theTrailStaysAfterEscapeAndCanBeTakenOver() {
        TimelineDriver editor;
        editor.playHolding(Qt::Key_D, 90);
        editor.key(Qt::Key_Escape);
        const QImage withTrail = editor.canvasImage();
        editor.action("Trail of the Last Run").trigger();
        QVERIFY(editor.canvasImage() != withTrail);
        editor.action("Trail of the Last Run").trigger();

        editor.sweep(editor.onLane(0, 1), editor.onLane(0, 0.3));
        const std::int64_t from = editor.tick();
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(editor.playback().isPlaying());
        QVERIFY(editor.playback().run()->buttonsAt(from - 1).right && !editor.playback().run()->buttonsAt(from).right);
    }

    void holdingBackspaceRewinds() {
        TimelineDriver editor;
        editor.playHolding(Qt::Key_D, 30);
        editor.press(Qt::Key_Backspace);
        editor.playback().advance(10);
        editor.release(Qt::Key_Backspace);
        editor.playback().advance(1);
        QCOMPARE(editor.tick(), 21);
    }

    void ghostsAreAtEqualTimesAroundNow() {
        TimelineDriver editor;
        const GhostOverlay overlay(editor.document(), editor.playback(), editor.selection());
        const Rect everywhere = editor.document().settings().bounds;
        QVERIFY(overlay.ghostsIn(everywhere).empty());
        editor.selection().set({"bank", "ferry"});
        editor.playback().seek(90);
        const std::vector<Ghost> ghosts = overlay.ghostsIn(everywhere);
        QCOMPARE(ghosts.size(), 6);
        for (const Ghost& ghost : ghosts) LEDGE_NEAR(ghost.pose.offset.x, 180 + 60 * ghost.step, 1e-6);
    }

    void aRiderHasGhostsAndTheLanesOfWhatItRidesOn() {
        Level level = ferryCrossing();
        level.objects.push_back({"mast", Rect{300, 300, 8, 40}, Solid{}, {.parent = "ferry"}});
        level.objects.push_back(
            {"saw", Rect{300, 280, 16, 16}, Hazard{}, {Ellipse{.radii = {20, 20}, .period = 4}, "mast"}});
        TimelineDriver editor(level);
        editor.playback().seek(90);
        editor.selection().set({"mast"});
        const std::vector<Ghost> ghosts =
            GhostOverlay(editor.document(), editor.playback(), editor.selection()).ghostsIn(level.settings.bounds);
        QCOMPARE(ghosts.size(), 6);
        for (const Ghost& ghost : ghosts) LEDGE_NEAR(ghost.pose.offset.x, 180 + 60 * ghost.step, 1e-6);

        editor.selection().set({"saw"});
        QStringList titles;
        for (const auto& lane : editor.panel().laneList().lanes()) titles.append(lane->title());
        QCOMPARE(titles, (QStringList{"saw", "ferry"}));
        editor.pull(editor.onLane(0, 2), editor.onLane(0, 1));
        LEDGE_NEAR(*phaseOf(editor.document().find("saw")->placement.motion), 0.25, 0.02);
    }

    void theJumpToolDrawsArcsOverASurface() {
        TimelineDriver editor;
        editor.key(Qt::Key_J);
        editor.hover({700, 100});
        const QImage bare = editor.canvasImage();
        editor.hover({180, 395});
        QVERIFY(editor.canvasImage() != bare);
        editor.hover({700, 100});
        QVERIFY(editor.canvasImage() == bare);
    }

    void pinnedArcsRideTheirPlatform() {
        TimelineDriver editor;
        JumpTool tool(editor.canvasEditor().context());
        tool.click({.at = {340, 404}});
        editor.playback().seek(60);
        QCOMPARE(tool.arcs().size(), 8);
        LEDGE_NEAR(tool.arcs().front().feet.front(), (Vec2{460, 400}), 1e-6);
    }

    void aReplayIsSavedAndOpened() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("naïve <b>.json");
        TimelineDriver editor;
        QVERIFY(!editor.action("Save Replay").isEnabled());
        editor.playHolding(Qt::Key_A, 25);
        editor.chooseFile(file);
        editor.action("Save Replay").trigger();
        QVERIFY(loadReplay(toPath(file)) == replayOf({{25, "left"}}));

        editor.action("Forget the Last Run").trigger();
        editor.chooseFile(file);
        editor.action("Open Replay").trigger();
        QCOMPARE(editor.summaryOf("Last run"), "ends at 0:00.42");
    }

    void aRunFromElsewhereIsNotSaved() {
        TimelineDriver editor;
        editor.playback().playFrom({330, 400});
        editor.playback().advance(10);
        editor.answer("OK");
        editor.action("Save Replay").trigger();
        QVERIFY(editor.lastMessage().contains("from the spawn"));
    }

    void aRefusedReplayLeavesTheLastRun_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("broken") << QByteArray("{");
        QTest::newRow("endless") << QByteArray::fromStdString(formatReplay(replayOf({{100'000'000}})));
    }

    void aRefusedReplayLeavesTheLastRun() {
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        writeFile(toPath(folder.filePath("replay.json")), text.toStdString());
        TimelineDriver editor;
        editor.playback().showRun(replayOf({{60}}));
        editor.chooseFile(folder.filePath("replay.json"));
        editor.answer("OK");
        editor.action("Open Replay").trigger();
        QCOMPARE(editor.playback().run()->lastTick(), 60);
    }
};

LEDGE_SUITE(TimelineTest)
#include "timeline_test.moc"
