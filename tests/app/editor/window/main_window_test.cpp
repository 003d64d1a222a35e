#include <QDockWidget>
#include <QSettings>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTextBrowser>
#include <QToolButton>

#include "app/clocks.h"
#include "app/editor/panels/form_driver.h"
#include "app/view/pictures.h"
#include "io/qt_io.h"
#include "support/near.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

Level playedLevel() {
    Level level = sceneOf({ground(), platform("ferry", {300, -200}, shuttle({200, 0}))}, instantHero());
    level.settings.bounds = {-200, -500, 1200, 600};
    return level;
}

/// Stops the clock, so that only the test moves it on.
void startPlay(EditorDriver& editor, Qt::KeyboardModifiers modifiers = {}) {
    editor.key(Qt::Key_F5, modifiers);
    editor.playback().setPaused(true);
}

/// Counts the widgets that are painted.
class PaintCounter final : public QObject {
public:
    PaintCounter() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

}  // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void playTakesTheKeyboardAndEscGivesItBack() {
        EditorDriver editor(playedLevel());
        startPlay(editor);
        editor.press(Qt::Key_D);
        editor.playback().advance(30);
        editor.release(Qt::Key_D);
        LEDGE_NEAR(editor.playback().state().hero.feet.x, 100, 1e-6);
        editor.key(Qt::Key_X);
        QVERIFY(!editor.action("Goal").isChecked());

        const std::int64_t tick = editor.playback().state().tick;
        editor.press(Qt::Key_Backspace);
        editor.playback().setPaused(false);
        editor.wallClock().advance(std::chrono::milliseconds(50));
        QTRY_VERIFY_WITH_TIMEOUT(editor.playback().state().tick < tick, patienceMs);
        editor.release(Qt::Key_Backspace);
        editor.key(Qt::Key_R);
        QCOMPARE(editor.playback().state().hero.feet.x, 0.0);

        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.playback().isPlaying() && editor.canvas().hasFocus());
        editor.key(Qt::Key_X);
        QVERIFY(editor.action("Goal").isChecked());
        QVERIFY(!editor.window().isWindowModified());
    }

    void playsFromTheCursorOrTheSelectedPlatform() {
        EditorDriver editor(playedLevel());
        editor.hover({700, -300});
        startPlay(editor, Qt::ShiftModifier);
        LEDGE_NEAR(editor.playback().state().hero.feet.x, 700, 3);
        editor.key(Qt::Key_Escape);
        editor.selection().set({"ferry"});
        editor.playback().seek(90);
        startPlay(editor, Qt::ShiftModifier);
        QCOMPARE(editor.playback().state().hero.on, sim::bodyIdOf("ferry"));
    }

    void editsInPlayLeaveTheKeyboardWithTheGame() {
        FormDriver editor(playedLevel());
        editor.clickOn(editor.find<QToolButton>("playOnCanvas"));
        editor.clickOn(editor.find<QToolButton>("playButton"));
        editor.playback().setPaused(true);
        editor.press(Qt::Key_D);
        editor.click({600, 20});
        QCOMPARE(editor.selection().ids(), Ids{"ground"});
        QVERIFY(editor.window().preview().takeButtons().right && editor.window().preview().takeButtons().right);
        editor.release(Qt::Key_D);

        editor.typeInto(editor.control("bounce"), "40");
        editor.key(Qt::Key_Tab);
        QCOMPARE(std::get<Solid>(editor.document().find("ground")->role).bounce, 40.0);
        QVERIFY(editor.playback().isPlaying() && editor.window().preview().hasFocus());
        editor.clickOn(editor.find<QToolButton>("playButton"));
        QVERIFY(!editor.playback().isPlaying());
    }

    void previewFillsTheWindowOrFloats() {
        EditorDriver editor(playedLevel());
        const QSize canvasSize = editor.canvas().size();
        const PlayWidget& preview = editor.window().preview();
        startPlay(editor);
        editor.key(Qt::Key_F11);
        QTRY_COMPARE_WITH_TIMEOUT(preview.width(), editor.window().width(), patienceMs);
        QVERIFY(preview.hasFocus());
        editor.key(Qt::Key_F11);
        QTRY_COMPARE_WITH_TIMEOUT(editor.canvas().size(), canvasSize, patienceMs);
        QVERIFY(preview.isVisible() && preview.hasFocus());

        editor.key(Qt::Key_F11);
        editor.key(Qt::Key_Escape);
        QVERIFY(!editor.playback().isPlaying() && !editor.canvas().isVisible());
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.canvas().hasFocus());
        editor.action("Preview Floats").trigger();
        startPlay(editor);
        QVERIFY(preview.window() != &editor.window());
        QTRY_VERIFY_WITH_TIMEOUT(preview.hasFocus(), patienceMs);
        editor.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(editor.canvas().hasFocus(), patienceMs);
    }

    void playShowsTheCameraInPlaceOfTheCanvasUntilToldOtherwise() {
        EditorDriver editor(playedLevel());
        const PlayWidget& game = editor.window().preview();
        const int width = editor.canvas().width();
        startPlay(editor);
        QVERIFY(!editor.canvas().isVisible() && game.isVisible() && game.hasFocus());
        QCOMPARE(game.width(), width);
        editor.key(Qt::Key_F4);
        QVERIFY(editor.playback().isPlaying() && editor.canvas().isVisible() && game.hasFocus());
        editor.key(Qt::Key_F4);
        QVERIFY(!editor.canvas().isVisible() && game.hasFocus());
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.canvas().isVisible() && editor.canvas().hasFocus());

        startPlay(editor);
        editor.action("Goal").trigger();
        QVERIFY(!editor.playback().isPlaying() && editor.canvas().isVisible());
        editor.key(Qt::Key_F4);
        QVERIFY(editor.window().close());
        QVERIFY(MainWindow().findChild<QToolButton*>("playOnCanvas")->isChecked());
    }

    void noTwoActionsShareAKey() {
        EditorDriver editor;
        QMap<QKeySequence, QString> owners;
        for (const ListedAction& listed : editor.window().menus().listActions())
            for (const QKeySequence& keys : listed.action->shortcuts()) {
                QVERIFY2(!owners.contains(keys), qPrintable(listed.text + " and " + owners.value(keys)));
                owners.insert(keys, listed.text);
            }
        QVERIFY(owners.size() > 40);
    }

    void actionIsFoundByAFewLetters() {
        EditorDriver editor;
        editor.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        editor.type("eleva");
        editor.key(Qt::Key_Return);
        QVERIFY(editor.action("Elevator").isChecked());
    }

    void playsOnTheFirstOfSeveralSelectedPlatforms() {
        EditorDriver editor(playedLevel());
        editor.document().apply({.text = "Add", .put = {platform("lift", {700, -100}, shuttle({0, -100}))}});
        editor.selection().set({"ground", "lift", "ferry"});
        startPlay(editor, Qt::ShiftModifier);
        QCOMPARE(editor.playback().state().hero.on, sim::bodyIdOf("lift"));
    }

    void theStatusBarSaysWhyAnImageIsNotShown() {
        const ImageFolder art;
        writeFile(art.images.folder() / "huge.ppm", "P6 20000 20000 255\n");
        Level level = playedLevel();
        level.objects.front().look.image = art.folder.filePath("huge.ppm").toStdString();
        EditorDriver editor;
        const QSignalSpy messages(editor.window().statusBar(), &QStatusBar::messageChanged);
        editor.document().reset(level, editor.document().folder());
        QTRY_VERIFY_WITH_TIMEOUT(!messages.isEmpty(), patienceMs);
        QVERIFY(messages[0][0].toString().contains("is too large (20000 x 20000 px"));
    }

    void helpListsTheKeys() {
        EditorDriver editor;
        QString page;
        editor.expectDialog([&](QDialog& dialog) {
            page = dialog.findChild<QTextBrowser*>()->toPlainText();
            dialog.accept();
        });
        editor.key(Qt::Key_F1);
        for (const char* keys : {"Ctrl+Shift+S", "Shift+F5", "Ctrl+Y", "Backspace"})
            QVERIFY2(page.contains(keys), keys);
    }

    void pausedEditorDoesNothing() {
        EditorDriver editor(playedLevel());
        editor.selection().set({"ferry"});
        const auto doesNothing = [&] {
            const PaintCounter paints;
            editor.settle();
            return paints.count == 0 && editor.isIdle();
        };
        QTRY_VERIFY_WITH_TIMEOUT(doesNothing(), patienceMs);
        editor.key(Qt::Key_F6);
        QVERIFY(!doesNothing());
    }
};

LEDGE_SUITE(MainWindowTest)

}  // namespace ledge::test

#include "main_window_test.moc"
