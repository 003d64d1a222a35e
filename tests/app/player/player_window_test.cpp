#include <QTemporaryDir>
#include <QTest>

#include "app/clocks.h"
#include "app/view/real_keys.h"
#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "player/player_window.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class PlayerWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path fileNamed(const char* name) const { return toPath(folder_.filePath(name)); }
    PlayerOptions recording() const { return {.game = fileNamed("level.json"), .record = fileNamed("run.json")}; }

    static void hold(PlayerWindow& window, Qt::Key key, int ticks) {
        QTest::keyPress(&window.view(), key);
        window.advance(ticks);
        QTest::keyRelease(&window.view(), key);
    }

    static Card cardOf(const PlayerWindow& window) { return window.card().value_or(Card()); }

    static std::uint64_t hashIn(const PlayerWindow& window) {
        return sim::hashOf(window.playthrough().world(), window.playthrough().state());
    }

private slots:
    /// Spikes to the left, and the goal a second's run to the right.
    void init() {
        std::filesystem::remove(fileNamed("run.json"));
        const std::vector<Object> objects{
            ground(), {"spikes", Rect{-40, -10, 20, 10}, Hazard{}}, {"exit", Rect{209, -64, 32, 64}, Goal{}}};
        writeFile(fileNamed("level.json"), formatLevel(sceneOf(objects, instantHero())));
    }

    void aReplayGivesTheSimulationsHashOnEveryTick() {
        const Replay replay = replayOf({{10, "left"}, {40}, {20, "right jump"}, {60, "right"}});
        writeFile(fileNamed("script.json"), formatReplay(replay));
        PlayerWindow window({fileNamed("level.json"), fileNamed("script.json")});
        QTest::keyPress(&window.view(), Qt::Key_Left);  // which a replay ignores
        const sim::World world(loadLevel(fileNamed("level.json")));
        for (sim::State state = sim::start(world); state.tick < 150; sim::step(world, state, replay.at(state.tick))) {
            QCOMPARE(hashIn(window), sim::hashOf(world, state));
            window.advance(1);
        }
        QCOMPARE(cardOf(window).results.at(1).value, "1");
    }

    void theFinishShowsTheTimeAndKeepsIt() {
        PlayerWindow window(recording());
        hold(window, Qt::Key_Right, 200);
        QCOMPARE(cardOf(window).heading, "Finished!");
        QCOMPARE(cardOf(window).results.at(0).value, "0:01.00");
    }

    void aPauseStopsTheClockAndForgetsTaps() {
        PlayerWindow window(recording());
        hold(window, Qt::Key_P, 10);
        QCOMPARE(cardOf(window).heading, "Paused");
        hold(window, Qt::Key_Space, 10);
        QCOMPARE(window.playthrough().state().tick, 0);
        hold(window, Qt::Key_P, 10);
        QCOMPARE(window.playthrough().inputs(), replayOf({{10}}));
        QVERIFY(!window.card());
    }

    void rewindingAndRestartingGoBackExactly() {
        PlayerWindow window(recording());
        const std::uint64_t atStart = hashIn(window);
        hold(window, Qt::Key_Right, 20);
        const std::uint64_t underWay = hashIn(window);
        hold(window, Qt::Key_Space, 15);
        hold(window, Qt::Key_Backspace, 15);
        QCOMPARE(hashIn(window), underWay);
        hold(window, Qt::Key_R, 0);
        QCOMPARE(hashIn(window), atStart);
        hold(window, Qt::Key_Backspace, 5);
        QCOMPARE(hashIn(window), atStart);
    }

    void keysGoByTheirPlace_data() {
        QTest::addColumn<QString>("letters");  // in the places of Q, W, A, S, D and X
        QTest::newRow("US") << "qwasdx";
        QTest::newRow("French") << "azqsdx";
        QTest::newRow("Russian") << "йцфывч";
        QTest::newRow("Dvorak") << "',aoeq";
    }

    void keysGoByTheirPlace() {
        QFETCH(QString, letters);
        PlayerWindow window(recording());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));
        qsizetype next = 0;
        for (const UsPlace place : {UsPlace::q, UsPlace::w, UsPlace::a, UsPlace::s, UsPlace::d, UsPlace::x}) {
            RealKey(place, letters[next++]).tap();
            window.advance(1);
        }
        QCOMPARE(window.playthrough().inputs(),
                 replayOf({{1}, {1, "jump"}, {1, "left"}, {1, "down"}, {1, "right"}, {1, "dash"}}));
    }

    void aKeyComesUpThoughTheLayoutHasChanged() {
        PlayerWindow window(recording());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));
        RealKey(UsPlace::d, u'd').press();
        window.advance(2);
        RealKey(UsPlace::d, u'в').release();
        window.advance(2);
        QCOMPARE(window.playthrough().inputs(), replayOf({{2, "right"}, {2}}));
    }

    void aKeyThatRepeatsStaysHeldAndIsNotPressedAgain() {
        PlayerWindow window(recording());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));
        const auto holdFor = [&](const RealKey& key, int repeats) {
            key.press();
            for (int count = 0; count < repeats; ++count) {
                key.repeat();
                window.advance(1);
            }
            key.release();
        };
        holdFor({UsPlace::w, u'w'}, 5);
        holdFor({UsPlace::backspace, Qt::Key_Backspace}, 2);
        QCOMPARE(window.playthrough().inputs(), replayOf({{3, "jump"}}));
        holdFor({UsPlace::p, u'p'}, 1);
        QVERIFY(window.isPaused());
    }

    void recordsOnQuitting() {
        PlayerWindow window(recording());
        window.show();
        hold(window, Qt::Key_Space, 12);
        hold(window, Qt::Key_D, 5);
        hold(window, Qt::Key_Escape, 0);
        QVERIFY(!window.isVisible());
        QCOMPARE(loadReplay(fileNamed("run.json")), replayOf({{12, "jump"}, {5, "right"}}));
    }

    void aRecordingIsVersion2OnlyIfItClimbs() {
        const auto versionAfterPressing = [&](Qt::Key key) {
            PlayerWindow window(recording());
            window.show();
            hold(window, key, 12);
            window.close();
            return parseJson(readFile(fileNamed("run.json")), "run.json").find("version")->number();
        };
        QCOMPARE(versionAfterPressing(Qt::Key_Up), 1);
        writeFile(fileNamed("level.json"),
                  formatLevel(sceneOf({ground(), {"ladder", Rect{-16, -99, 32, 99}, Ladder{}}})));
        QCOMPARE(versionAfterPressing(Qt::Key_Space), 1);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_W}) {
            QCOMPARE(versionAfterPressing(key), 2);
            QCOMPARE(loadReplay(fileNamed("run.json")), replayOf({{12, "up"}}));
        }

        PlayerWindow watching({fileNamed("level.json"), fileNamed("run.json")});
        watching.advance(12);
        QCOMPARE(watching.playthrough().state().hero.state, HeroState::climbing);
    }

    void aFinishedRecordingOutlivesARunGivenUp() {
        PlayerWindow window(recording());
        window.show();
        hold(window, Qt::Key_Right, 100);
        hold(window, Qt::Key_R, 5);
        window.close();
        QCOMPARE(loadReplay(fileNamed("run.json")), replayOf({{60, "right"}}));
    }

    void aRecordingThatFailsIsReported() {
        PlayerWindow window({.game = fileNamed("level.json"), .record = fileNamed("gone/run.json")});
        hold(window, Qt::Key_Right, 100);
        QVERIFY(window.notice().contains("gone/run.json"));
    }

    void playsByItselfOnceStarted() {
        PlayerWindow window(recording());
        window.start();
        QTRY_VERIFY_WITH_TIMEOUT(window.playthrough().state().tick > 2, patienceMs);
    }
};

LEDGE_SUITE(PlayerWindowTest)
#include "player_window_test.moc"
