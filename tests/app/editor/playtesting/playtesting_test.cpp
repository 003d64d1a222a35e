#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>
#include <algorithm>

#include "app/editor/editor_driver.h"
#include "editor/checking/quick_verdict.h"
#include "editor/playtesting/playtest_look.h"
#include "editor/playtesting/playtesting.h"
#include "level/level_file.h"
#include "support/course.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr double easyGap = 60;
constexpr double hardGap = 160;

/// The real window, with what these tests ask of it.
struct PlaytestDriver : EditorDriver {
    explicit PlaytestDriver(Level level) : EditorDriver(std::move(level)) {
        Playtester::of(workspace()).setPaused(false);
        pointsOut().setChecked(true);
    }

    QAction& pointsOut() { return action("Point Out the Hardest Jump"); }

    QString status() { return find<QToolButton>("clearRate").text(); }
    QAbstractButton& bar(int jitter) { return find<QAbstractButton>(QString("clearRate%1").arg(jitter)); }
    QTreeWidget& jumps() { return find<QTreeWidget>("jumps"); }
    QString heading() { return find<QLabel>("playtestHeading").text(); }
    bool offersFix() { return find<QPushButton>("fix1").isVisible(); }
    const PlaytestResult* result(int jitter = usualJitter) {
        const PlaytestResult* found = Playtester::of(workspace()).find(document().world().fingerprint(), jitter);
        return found && found->isDone ? found : nullptr;
    }

    /// The middle of the button on the canvas with that in its text, in level coordinates.
    std::optional<Vec2> onCanvas(const QString& text) {
        canvas().viewport()->repaint();
        const std::optional<QRectF> box = canvas().findChild<CanvasButtons*>()->find(text);
        return box ? std::optional(canvas().toLevel(box->center())) : std::nullopt;
    }
    void clickOnCanvas(const QString& text) {
        QVERIFY2(onCanvas(text), qPrintable(text));
        click(onCanvas(text).value_or(Vec2{}));
    }
    void clickJump(int row) {
        QTest::mouseClick(jumps().viewport(), Qt::LeftButton, {},
                          jumps().visualItemRect(jumps().topLevelItem(row)).center());
    }
    void addPebble() { QVERIFY(!document().apply({"Put", {solid("pebble", Rect{0, -400, 5, 5})}})); }
};

}  // namespace

class PlaytestingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void aPercentageHidesNoFailure() {
        QCOMPARE(percentText(199.0 / 200), "99%");
        QCOMPARE(percentText(1.0 / 200), "1%");
        QCOMPARE(percentText(0.9999), "100%");
    }

    void theRatesAreThoseOfThePlaytestAndGoWithAnEdit() {
        PlaytestDriver editor(Course().gap(hardGap).level());
        const sim::World world = editor.document().world();
        const Replay way = solve(world, [](const SolveProgress&) { return true; }).replay;
        const auto rateAt = [&](double jitter) {
            return percentText(
                playtest(world, way, {.jitter = jitter}, [](const Playtest&) { return true; }).clearRate());
        };
        const QString usual = rateAt(0.05);
        QTRY_COMPARE_WITH_TIMEOUT(editor.status(), "Model clears " + usual, patienceMs);
        QVERIFY(!editor.result(80));

        editor.key(Qt::Key_F3);
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(25) && editor.result(80), patienceMs);
        QCOMPARE(editor.bar(50).text(), usual);
        QCOMPARE(editor.bar(80).text(), rateAt(0.08));
        QVERIFY(editor.bar(25).text() != editor.bar(80).text());
        editor.bar(80).click();
        QCOMPARE(editor.status(), "Model clears " + editor.bar(80).text());
        QCOMPARE(editor.jumps().topLevelItem(0)->text(3), percentText(editor.result(80)->playtest.jumps[0].chance));

        editor.addPebble();
        QCOMPARE(editor.status(), "Playtest");
        QCOMPARE(editor.bar(80).text(), "–");
        QCOMPARE(editor.jumps().topLevelItemCount(), 0);
        QVERIFY(!editor.onCanvas("%"));
    }

    void whoeverOnlyDrawsSeesOneTagAtMost() {
        PlaytestDriver editor(Course().gap(easyGap).gap(hardGap).level());
        const QImage bare = editor.canvas().grab().toImage();
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        QVERIFY(editor.onCanvas("Hard jump"));
        QVERIFY(!editor.onCanvas("%"));
        editor.key(Qt::Key_R);
        QVERIFY(!editor.onCanvas("Hard jump"));
        editor.key(Qt::Key_S);
        editor.pointsOut().trigger();
        QCOMPARE(editor.canvas().grab().toImage(), bare);
    }

    void theHeatMapLiesWhereTheDeathsAre() {
        const Playtest playtest{.runs = 200,
                                .deaths = {{{100, 60}, DeathCause::hazard, 90}, {{300, 900}, DeathCause::fell, 2}}};
        HeatMap heat([] {});
        heat.show(&playtest, {.bounds = {0, 0, 400, 150}});
        QImage picture(400, 200, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        heat.paint(painter, {{0, 0, 400, 200}, 1, {}});
        const QColor many = picture.pixelColor(100, 45);
        const QColor few = picture.pixelColor(300, 148);
        QVERIFY(few.alpha() > 0 && many.alpha() > few.alpha() && many.lightness() > few.lightness());
        QCOMPARE(picture.pixelColor(200, 100).alpha(), 0);
    }

    void aClickShowsTheJumpUntilEscape() {
        PlaytestDriver editor(Course().gap(easyGap).gap(hardGap).level());
        editor.key(Qt::Key_F3);
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        QCOMPARE(editor.heading(), "1 hard jump");
        const JumpChance jump = editor.result()->playtest.jumps.at(1);
        Replay own;
        own.append({}, 30);
        editor.playback().showRun(own);
        editor.canvas().panBy({5000, 0});
        editor.clickJump(1);
        QVERIFY(contains(editor.canvas().visibleRect(), jump.feet));
        QVERIFY(editor.playback().loop() && !editor.playback().isPaused());
        editor.playback().advance(jump.tick - editor.playback().state().tick);
        QVERIFY(editor.playback().state().happened(EventType::jumped));

        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.playback().loop() && editor.playback().run()->attempt().inputs == own);
        editor.clickOnCanvas(percentText(jump.chance));
        QVERIFY(editor.heading().startsWith("Jump 2"));
        QVERIFY(editor.selection().ids().empty());
    }

    void aFixFromTheCanvasIsOneUndoStepAndWidensTheWindow() {
        PlaytestDriver editor(Course().gap(hardGap).level());
        const std::string before = formatLevel(editor.document().level());
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        const double rate = editor.result()->playtest.clearRate();
        editor.clickOnCanvas("Hard jump");
        QTRY_VERIFY_WITH_TIMEOUT(editor.offersFix(), patienceMs);
        QCOMPARE(editor.document().undoStack().count(), 0);
        editor.clickOnCanvas(editor.find<QPushButton>("fix1").accessibleName());
        QCOMPARE(editor.document().undoStack().count(), 1);
        QVERIFY(!editor.offersFix() && !editor.playback().loop());

        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        QVERIFY(editor.result()->playtest.jumps.at(0).window >= fairWindow);
        QVERIFY(editor.result()->playtest.clearRate() > rate);
        editor.document().undoStack().undo();
        QCOMPARE(formatLevel(editor.document().level()), before);
    }

    void theMenuFixesAWallThatIsTooHighOnceItKnowsOfIt() {
        PlaytestDriver editor(Course().wall(HeroSettings().jumpHeight + 12).level());
        editor.key(Qt::Key_F3, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor.offersFix(), patienceMs);
        QCOMPARE(editor.heading(), "No way for the model to play");
        editor.find<QPushButton>("fix1").click();
        QTRY_COMPARE_WITH_TIMEOUT(editor.find<QToolButton>("verdict").text(), "Beatable", patienceMs);
    }

    void aRightClickOffersTheNearestJumpAndAnyEditWithdrawsItsFixes() {
        PlaytestDriver editor(Course().gap(hardGap).level());
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        const QPoint pixel = editor.canvas().toPixel(editor.result()->playtest.jumps.at(0).feet).toPoint();
        QTest::mouseClick(editor.canvas().viewport(), Qt::RightButton, {}, pixel);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto fix = std::ranges::find(actions, "Fix This Jump", &QAction::text);
        QVERIFY(fix != actions.end());
        menu->close();
        (*fix)->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(editor.offersFix(), patienceMs);

        Object repainted = *editor.document().find("landing-1");
        repainted.look.color = "#123456";
        QVERIFY(!editor.document().apply({"Put", {repainted}}));
        QVERIFY(!editor.offersFix());
        QVERIFY(editor.status().startsWith("Model clears"));
    }

    void itWaitsWhileTheUserPlays() {
        PlaytestDriver editor(Course().gap(easyGap).level());
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        editor.playback().playFromSpawn();
        editor.playback().setPaused(true);
        editor.action("Show Playtest").trigger();
        editor.bar(80).click();
        editor.settle();
        QCOMPARE(editor.heading(), "Waiting…");
        QVERIFY(!Playtester::of(editor.workspace()).isBusy());
        editor.playback().stop();
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(80), patienceMs);
    }

    void withChecksOffItRunsOnlyWhenAsked() {
        setChecksAfterEdits(false);
        PlaytestDriver editor(Course().gap(easyGap).level());
        editor.key(Qt::Key_F3);
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
        editor.addPebble();
        QTRY_VERIFY_WITH_TIMEOUT(editor.isIdle(), patienceMs);
        QCOMPARE(editor.heading(), "Not playtested");
        QVERIFY(!Playtester::of(editor.workspace()).isBusy());
        editor.find<QPushButton>("playtestNow").click();
        QTRY_VERIFY_WITH_TIMEOUT(editor.result(), patienceMs);
    }
};

LEDGE_SUITE(PlaytestingTest)
#include "playtesting_test.moc"
