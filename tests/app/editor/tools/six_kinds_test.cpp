#include <QApplication>
#include <QProcess>
#include <set>

#include "app/editor/canvas_driver.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "player/player_window.h"
#include "sim/trace.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

/// Ledge's main job from end to end: draw, ride, export, and play the export.
class SixKindsTest : public QObject {
    Q_OBJECT

    using Hashes = std::vector<std::string>;

    /// Keys that are held for so many ticks.
    struct KeysHeld {
        int ticks = 0;
        std::vector<Qt::Key> keys = {};
    };

    static void play(const std::vector<KeysHeld>& script, QWidget& view, const std::function<void(int)>& advance) {
        for (const KeysHeld& stretch : script) {
            for (const Qt::Key key : stretch.keys) QTest::keyPress(&view, key);
            advance(stretch.ticks);
            for (const Qt::Key key : stretch.keys) QTest::keyRelease(&view, key);
        }
    }

    /// The tool's key, then each point as a click, and Enter if there are several. A dialog would fail the test.
    static int draw(CanvasDriver& editor, Qt::Key tool, const std::vector<Vec2>& clicks) {
        editor.key(tool);
        for (const Vec2 point : clicks) editor.click(point);
        if (clicks.size() > 1) editor.key(Qt::Key_Return);
        return static_cast<int>(clicks.size()) + (clicks.size() > 1 ? 2 : 1);
    }

    static void drawSixKinds(CanvasDriver& editor) {
        constexpr int mostActions = 6;
        QVERIFY(draw(editor, Qt::Key_V, {{96, 304}}) <= mostActions);
        QVERIFY(draw(editor, Qt::Key_F, {{192, 288}}) <= mostActions);
        QVERIFY(draw(editor, Qt::Key_E, {{288, 288}, {288, 192}, {288, 96}}) <= mostActions);
        QVERIFY(draw(editor, Qt::Key_P, {{384, 208}, {432, 208}}) <= mostActions);
        QVERIFY(draw(editor, Qt::Key_L, {{592, 64}}) <= mostActions);
        editor.key(Qt::Key_C);
        editor.drag({480, 240}, {544, 288});
    }

    static Hashes hashesFromCommandLine(const std::filesystem::path& level, const std::filesystem::path& replay) {
        QProcess ledge;
        ledge.start(fromPath(programFolder() / "ledge"),
                    {"run", fromPath(level), "--replay", fromPath(replay), "--trace"});
        Hashes hashes;
        if (!ledge.waitForFinished(300'000) || ledge.exitCode() != 0) return hashes;
        for (const QByteArray& line : ledge.readAllStandardOutput().trimmed().split('\n').mid(1))
            hashes.push_back(parseJson(line.toStdString(), "trace").find("hash")->text());
        return hashes;
    }

private slots:
    void eachKindIsRiddenOneKeyAfterItIsDrawn() {
        CanvasDriver editor;
        drawSixKinds(editor);
        for (const std::string kind : {"path", "ellipse", "looping", "vanishing", "falling", "elevator"}) {
            const sim::Body* body = editor.document().world().find(kind);
            QVERIFY2(body && body->kind == kind, kind.c_str());
            editor.selection().set({kind});
            editor.key(Qt::Key_F5, Qt::ShiftModifier);
            editor.playback().setPaused(true);
            const Vec2 boarded = editor.playback().state().hero.feet;
            const std::int64_t end = editor.playback().state().tick + 120;
            while (distance(editor.playback().state().hero.feet, boarded) < 10 &&
                   editor.playback().state().tick < end) {
                editor.playback().advance(1);
                QCOMPARE(editor.playback().state().hero.on, body->id);
            }
            QVERIFY2(editor.playback().state().tick < end, kind.c_str());
            editor.key(Qt::Key_Escape);
        }
    }

    void thePreviewThePlayerAndTheCommandLineAgreeOnEveryTick() {
        const std::vector<KeysHeld> script{{20, {Qt::Key_Right, Qt::Key_Space}},
                                           {30},
                                           {14, {Qt::Key_D}},
                                           {14, {Qt::Key_D, Qt::Key_W}},
                                           {40},
                                           {30, {Qt::Key_Right, Qt::Key_Up}},
                                           {110},
                                           {30, {Qt::Key_Right, Qt::Key_Space}},
                                           {60},
                                           {36, {Qt::Key_Right}},
                                           {80}};
        const Scratch scratch;
        const std::filesystem::path exported = scratch.folder() / "six.json";
        Hashes preview;
        std::set<sim::BodyId> ridden;
        {
            CanvasDriver editor;
            drawSixKinds(editor);
            Playback& playback = editor.playback();
            editor.key(Qt::Key_F5);
            playback.setPaused(true);
            playback.restart();  // the clock may have ticked before the pause
            playback.setPaused(true);
            connect(&playback, &Playback::stepped, this, [&](const sim::State& state) {
                preview.push_back(sim::hashText(sim::hashOf(playback.frame().world, state)));
                ridden.insert(state.hero.on);
            });
            QCOMPARE(QApplication::focusWidget(), &editor.window().preview());
            play(script, editor.window().preview(), [&](int ticks) { playback.advance(ticks); });
            editor.key(Qt::Key_Escape);
            editor.chooseFile(fromPath(exported));
            editor.key(Qt::Key_E, Qt::ControlModifier);
        }
        for (const char* id : {"vanishing", "falling", "elevator", "path"})
            QVERIFY2(ridden.contains(sim::bodyIdOf(id)), id);

        Hashes played;
        PlayerWindow player(PlayerOptions{.game = exported});
        const Playthrough& run = player.playthrough();
        play(script, player.view(), [&](int ticks) {
            for (int tick = 0; tick < ticks; ++tick) {
                player.advance(1);
                played.push_back(sim::hashText(sim::hashOf(run.world(), run.state())));
            }
        });
        writeFile(scratch.folder() / "run.json", formatReplay(run.inputs()));

        QCOMPARE(preview.size(), 464U);
        QCOMPARE(played, preview);
        QCOMPARE(hashesFromCommandLine(exported, scratch.folder() / "run.json"), preview);
    }
};

LEDGE_SUITE(SixKindsTest)
#include "six_kinds_test.moc"
