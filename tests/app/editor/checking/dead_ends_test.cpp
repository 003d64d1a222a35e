#include <QLabel>
#include <QTest>

#include "app/editor/editor_driver.h"
#include "editor/checking/problems_panel.h"
#include "support/pits.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Each row's object and code.
QString problemsListedIn(EditorDriver& editor) {
    const QAbstractItemModel& model = *editor.find<ProblemsPanel>().model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row)
        rows << model.index(row, 0).data().toString() + ' ' + model.index(row, 2).data().toString();
    return rows.join(", ");
}

QString caveatIn(EditorDriver& editor) { return editor.find<QLabel>("problemsCaveat").text(); }

QColor canvasColorAt(EditorDriver& editor, Vec2 point) {
    const QImage image = editor.canvas().viewport()->grab().toImage();
    const Rect visible = editor.canvas().visibleRect();
    return image.pixelColor(static_cast<int>((point.x - visible.left) / visible.width * image.width()),
                            static_cast<int>((point.y - visible.top) / visible.height * image.height()));
}

}  // namespace

class DeadEndsTest : public QObject {
    Q_OBJECT

private slots:
    void areProblemsThatFollowTheEdits() {
        EditorDriver editor(banksWith({pitFloor(160), {"high", Rect{100, -300, 16, 16}, Pickup{}}}));
        QVERIFY(caveatIn(editor).startsWith("Looking"));
        QTRY_COMPARE_WITH_TIMEOUT(caveatIn(editor), "", patienceMs);
        QCOMPARE(problemsListedIn(editor), "pit dead-end, high unreached");
        const QColor tinted = canvasColorAt(editor, {215, 165});

        QVERIFY(!editor.document().apply({"Put", {oneWaySolid("step", Rect{280, 80, 40, 8})}}));
        QCOMPARE(problemsListedIn(editor), "");
        QVERIFY(canvasColorAt(editor, {215, 165}) != tinted);
        QTRY_COMPARE_WITH_TIMEOUT(caveatIn(editor), "", patienceMs);
        QCOMPARE(problemsListedIn(editor), "high unreached");
    }

    void choosingOnePlaysTheWayInAndPausesThere() {
        EditorDriver editor(banksWith({pitFloor(160)}));
        QTRY_COMPARE_WITH_TIMEOUT(problemsListedIn(editor), "pit dead-end", patienceMs);
        editor.key(Qt::Key_F8);
        Playback& playback = editor.playback();
        QCOMPARE(editor.selection().ids(), Ids{"pit"});
        QVERIFY(!playback.isPaused() && playback.state().tick == 0);
        playback.advance(600);
        QVERIFY(playback.isPaused());
        QCOMPARE(playback.state().hero.on, sim::bodyIdOf("pit"));
    }

    void areNotLookedForWhileTheUserPlaysOrHasTurnedCheckingOff() {
        EditorDriver editor(banksWith({pitFloor(160)}));
        QAction& checking = editor.action("Check After Each Edit");
        checking.trigger();
        const QString whenOff = caveatIn(editor);
        editor.playback().playFromSpawn();
        editor.action("Find Dead Ends").trigger();
        QTest::qWait(200);
        const QString whilePlaying = problemsListedIn(editor);
        editor.playback().stop();
        const bool isFound = QTest::qWaitFor([&] { return problemsListedIn(editor) == "pit dead-end"; }, patienceMs);
        checking.trigger();  // the setting outlasts the window

        QVERIFY(whenOff.contains("not been looked for"));
        QCOMPARE(whilePlaying, "");
        QVERIFY(isFound);
    }

    void aSearchThatCannotCoverTheLevelSaysSo() {
        EditorDriver editor(banksWith({{"crate", Rect{440, -24, 24, 24}, Prop{}}}));
        QTRY_VERIFY_WITH_TIMEOUT(caveatIn(editor).contains("props"), patienceMs);
    }

    void solvingTintsOnlyWhatCouldBeStoodOn() {
        EditorDriver editor(
            banksWith({solid("rock", Rect{60, 100, 100, 100}), solid("cloud", Rect{60, -300, 100, 40})}));
        const QColor rock = canvasColorAt(editor, {110, 105});
        const QColor cloud = canvasColorAt(editor, {110, -295});
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Show Reached Surfaces").isChecked(), patienceMs);
        QCOMPARE(canvasColorAt(editor, {110, 105}), rock);
        QVERIFY(canvasColorAt(editor, {110, -295}).red() > cloud.red());
    }
};

LEDGE_SUITE(DeadEndsTest)
#include "dead_ends_test.moc"
