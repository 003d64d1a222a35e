#include <QTest>
#include <QToolButton>

#include "app/clocks.h"
#include "app/editor/editor_driver.h"
#include "editor/checking/problems_panel.h"
#include "sim/pose.h"
#include "support/course.h"
#include "support/maps.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

QString verdictIn(EditorDriver& editor) { return editor.find<QToolButton>("verdict").text(); }

int problemCount(EditorDriver& editor) { return editor.find<ProblemsPanel>().model()->rowCount(); }

/// The panel's last column.
QString codesIn(EditorDriver& editor) {
    const QAbstractItemModel& model = *editor.find<ProblemsPanel>().model();
    QStringList codes;
    for (int row = 0; row < model.rowCount(); ++row) codes << model.index(row, 2).data().toString();
    return codes.join(' ');
}

void put(EditorDriver& editor, const Object& object) { QVERIFY(!editor.document().apply({"Put", {object}})); }

}  // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private slots:
    void problemsFollowEditsAndUndo() {
        EditorDriver editor(Course().gap(100).level());
        put(editor, solid("<b>wall</b>", Rect{20, -50, 20, 50}));
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 1, patienceMs);
        QCOMPARE(editor.find<ProblemsPanel>().model()->index(0, 0).data().toString(), "<b>wall</b>");
        QCOMPARE(editor.find<QToolButton>("problemCount").text(), "1 problem");

        editor.document().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 0, patienceMs);
        QVERIFY(!editor.find<QToolButton>("problemCount").isVisible());
    }

    void unknownKeysComeAndGoWithTheirObjects() {
        Level level = Course().gap(100).level();
        level.objects.push_back({.id = "odd", .shape = Vec2{9, -9}, .role = Marker{}, .unknown = {{"colour", "red"}}});
        level.settings.unknown = {{"music", "waltz"}};
        EditorDriver editor(level);
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 2, patienceMs);
        QVERIFY(!editor.document().apply({.text = "Delete", .remove = {"odd"}}));
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 1, patienceMs);
        editor.document().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 2, patienceMs);
    }

    void listsTheProblemsOfThePieces() {
        const Scratch scratch;
        EditorDriver editor(Course().gap(100).level());
        Object vault = with(solid("vault", Rect{0, -300, 20, 20}), &Solid::lock, "key");
        vault.look.image = scratch.write("torn.png", "no picture").string();
        put(editor, vault);
        put(editor, platform("deck", {100, -300}, shuttle({})));
        put(editor, {"flag", Rect{240, -64, 20, 64}, Checkpoint{}});
        QTRY_COMPARE_WITH_TIMEOUT(codesIn(editor), "checkpoint-deadly goes-nowhere unknown-counter unreadable-image",
                                  patienceMs);
        editor.key(Qt::Key_F8);
        QCOMPARE(editor.selection().ids(), Ids{"flag"});
        const auto& panel = editor.find<ProblemsPanel>();
        QVERIFY(panel.columnWidth(2) >= panel.sizeHintForIndex(panel.model()->index(0, 2)).width());

        // The vault itself is not edited.
        scratch.write("torn.png", blankPng(8, 8));
        put(editor, pickupAt("key", 100, "key"));
        put(editor, platform("deck", {100, -300}, shuttle({50, 0})));
        QTRY_COMPARE_WITH_TIMEOUT(codesIn(editor), "checkpoint-deadly", patienceMs);
        for (int edit = 0; edit < 2; ++edit) editor.document().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(codesIn(editor), "checkpoint-deadly goes-nowhere unknown-counter", patienceMs);
    }

    void aClickGoesToTheObjectAndTheMoment_data() {
        QTest::addColumn<Start>("start");
        QTest::newRow("timed") << Start::always;
        QTest::newRow("triggered") << Start::onBoard;
    }

    void aClickGoesToTheObjectAndTheMoment() {
        QFETCH(Start, start);
        const Rect post{400, -220, 10, 60};
        EditorDriver editor(Course().gap(100).level());
        put(editor, solid("post", post));
        put(editor, platform("deck", {60, -200}, shuttle({360, 0}, 100, start)));
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 1, patienceMs);

        editor.playback().setPaused(false);
        QTest::mouseClick(&editor.find<QToolButton>("problemCount"), Qt::LeftButton);
        auto& panel = editor.find<ProblemsPanel>();
        QTest::mouseClick(panel.viewport(), Qt::LeftButton, {}, panel.visualRect(panel.model()->index(0, 1)).center());
        QCOMPARE(editor.selection().ids(), Ids{"deck"});
        QVERIFY(editor.playback().isPaused());
        const sim::World& world = editor.document().world();
        const sim::Body& deck = *world.find("deck");
        QVERIFY(overlaps(sim::boundsOf(deck, sim::poseOf(world, editor.playback().state(), deck)), post));
    }

    void nextProblemShowsAnIdleHerosDeath() {
        Level level = Course().gap(100).level();
        level.settings.spawn = {240, -50};
        EditorDriver editor(level);
        QTRY_COMPARE_WITH_TIMEOUT(problemCount(editor), 1, patienceMs);
        editor.key(Qt::Key_F8);
        QVERIFY(editor.playback().state().happened(EventType::died));
    }

    void theVerdictFollowsEdits() {
        EditorDriver editor(Course().gap(100).level());
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(editor), "Beatable", patienceMs);
        put(editor, solid("wall", Rect{100, -300, 20, 300}));
        QCOMPARE(verdictIn(editor), "Checking…");
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(editor), "Not beatable", patienceMs);
        editor.document().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(editor), "Beatable", patienceMs);
        QVERIFY(!editor.playback().run());

        Object repainted = *editor.document().find("goal");
        repainted.look.color = "#123456";
        put(editor, repainted);
        QCOMPARE(verdictIn(editor), "Beatable");
    }

    void theVerdictFollowsTheSettingsOfATriggeredPlatform() {
        EditorDriver editor(Course().lift(true).level());
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(editor), "Beatable", patienceMs);
        put(editor, with(*editor.document().find("part-0"), &Object::placement,
                         Placement{shuttle({0, -340}, 150, Start::onBoard)}));
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(editor), "Beatable", patienceMs);
        put(editor, with(*editor.document().find("part-0"), &Object::placement,
                         Placement{shuttle({0, -340}, 150, Start::onSwitch)}));
        QCOMPARE(verdictIn(editor), "Checking…");
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(editor), "Not beatable", patienceMs);
    }

    void solveLoadsTheRunAndMarksTheCanvasUntilTheNextEdit() {
        EditorDriver editor(Course().gap(100).ferry(300, 5).level());
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.playback().run(), patienceMs);
        QVERIFY(editor.playback().run()->finishTick());

        editor.playback().setPaused(true);
        QAction& marks = editor.action("Show Reached Surfaces");
        const QImage marked = editor.canvas().grab().toImage();
        marks.trigger();
        QVERIFY(editor.canvas().grab().toImage() != marked);
        marks.trigger();
        put(editor, solid("pebble", Rect{0, -300, 5, 5}));
        QVERIFY(!marks.isChecked());
    }

    void solvingCanBeCancelled() {
        EditorDriver editor(Course().gap(100).level());
        editor.action("Solve").trigger();
        QCOMPARE(verdictIn(editor), "Solving…");
        editor.find<QToolButton>("cancelSolving").click();
        QTRY_VERIFY_WITH_TIMEOUT(editor.isIdle(), patienceMs);
        QCOMPARE(verdictIn(editor), "Not checked");
        QVERIFY(!editor.playback().run());
    }
};

LEDGE_SUITE(CheckingTest)
#include "checking_test.moc"
