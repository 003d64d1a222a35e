#include <QDockWidget>

#include "app/editor/canvas_driver.h"
#include "editor/panels/counters/counters_panel.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

/// A coin on the hero's way, a gate that the counter "open" lifts, and a clock.
class CountersDriver : public CanvasDriver {
public:
    CountersDriver()
        : CanvasDriver(
              {{"coin", Rect{96, 330, 16, 16}, Pickup{}},
               moving(solid("gate", Rect{320, 256, 32, 96}),
                      with(shuttle({0, -96}, 200, Start::whileTrue), &Path::condition, Condition{{{"open", true}}}))}) {
        LevelSettings settings = document().settings();
        settings.clocks["beat"] = {};
        document().apply({.text = "Add Clock", .settings = settings});
        find<QDockWidget>("dock.counters").raise();
        settle();
    }

    QTableView& rows() { return find<QTableView>("counterRows"); }

    /// "beat 1, coin 0"
    QString listed() {
        QStringList lines;
        const QAbstractItemModel& model = *rows().model();
        for (int row = 0; row < model.rowCount(); ++row)
            lines.append(model.index(row, CountersPanel::nameColumn).data().toString() + ' ' +
                         model.index(row, CountersPanel::valueColumn).data().toString());
        return lines.join(", ");
    }

    void clickCell(int row, CountersPanel::Column column) {
        const QPoint centre = rows().visualRect(rows().model()->index(row, column)).center();
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, rows().viewport()->mapTo(&window(), centre));
        settle();
    }

    void rename(int row, const QString& name) {
        const QPoint centre = rows().visualRect(rows().model()->index(row, CountersPanel::nameColumn)).center();
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, rows().viewport()->mapTo(&window(), centre));
        settle();
        type(name);
        key(Qt::Key_Return);
        settle();
    }

    void playRight(int ticks) {
        key(Qt::Key_F5);
        playback().setPaused(true);
        press(Qt::Key_Right);
        playback().advance(ticks);
        release(Qt::Key_Right);
    }

    double lift() {
        return -sim::poseOf(document().world(), playback().state(), *document().world().find("gate")).offset.y;
    }
};

}  // namespace

class CountersPanelTest : public QObject {
    Q_OBJECT

private slots:
    void itShowsTheValuesAtThePlayhead() {
        CountersDriver editor;
        QCOMPARE(editor.listed(), "beat 1, coin 0, open 0");
        editor.playRight(70);
        QCOMPARE(editor.listed(), "beat 0, coin 1, open 0");
        editor.key(Qt::Key_Escape);
        editor.playback().seek(5);
        QCOMPARE(editor.listed(), "beat 1, coin 0, open 0");
        editor.document().apply({.text = "Delete", .remove = {"coin"}});
        QCOMPARE(editor.listed(), "beat 1, open 0");
    }

    void settingACounterMovesWhatReadsItAndNotTheLevel() {
        CountersDriver editor;
        const std::string before = editor.text();
        editor.clickCell(2, CountersPanel::moreColumn);
        editor.playback().advance(600);
        QCOMPARE(editor.lift(), 96);
        editor.clickCell(2, CountersPanel::lessColumn);
        editor.playback().advance(60);
        QCOMPARE(editor.lift(), 0);

        editor.clickCell(1, CountersPanel::valueColumn);
        editor.type("12");
        editor.key(Qt::Key_Return);
        editor.clickCell(0, CountersPanel::lessColumn);
        QCOMPARE(editor.listed(), "beat 0, coin 12, open 0");
        QCOMPARE(editor.text(), before);
    }

    void settingOneInPlayBeginsARunThatIsNotFromTheSpawn() {
        CountersDriver editor;
        editor.playRight(30);
        QVERIFY(!editor.playback().run()->attempt().origin);
        editor.clickCell(2, CountersPanel::moreColumn);
        QVERIFY(editor.playback().isPlaying() && editor.playback().run()->attempt().origin);
        editor.playback().advance(60);
        editor.playback().setRewinding(true);
        editor.playback().advance(1000);
        QCOMPARE(editor.playback().state().tick, 30);
        QVERIFY(editor.listed().endsWith("open 1"));
    }

    void renamingOneRenamesItWhereverItIsUsed() {
        CountersDriver editor;
        editor.rename(1, "open");
        QCOMPARE(editor.listed(), "beat 1, open 0");
        editor.rename(1, "beat");  // a pickup cannot fill a clock
        QCOMPARE(editor.listed(), "beat 1, open 0");
        editor.rename(1, "gem");
        QCOMPARE(editor.roleOf<Pickup>("coin").counter, "gem");
        QVERIFY(editor.motionOf<Path>("gate").condition == (Condition{{{"gem", true}}}));
        editor.rename(0, "pulse");
        QCOMPARE(editor.listed(), "gem 0, pulse 1");
        QCOMPARE(editor.steps(), 4);
    }

    void aNameSelectsWhatUsesIt() {
        CountersDriver editor;
        editor.clickCell(2, CountersPanel::nameColumn);
        QCOMPARE(editor.selection().ids(), Ids{"gate"});
    }
};

LEDGE_SUITE(CountersPanelTest)

}  // namespace ledge::test

#include "counters_panel_test.moc"
