#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include "editor/playback/playback.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "sim/pose.h"
#include "sim/trace.h"
#include "support/near.h"
#include "support/playground.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A document and its clock, which only the test moves.
struct Session {
    explicit Session(Level level) {
        document.reset(std::move(level), {});
        playback.setPaused(true);
    }

    void play(const Replay& inputs) {
        playback.setPaused(true);
        std::int64_t tick = 0;
        playback.setInput([&] { return inputs.at(tick++); });
        playback.advance(inputs.ticks());
        playback.setInput({});
    }

    void record(const Replay& inputs) {
        playback.playFromSpawn();
        play(inputs);
        playback.stop();
    }

    void move(const char* id, Vec2 by) {
        Object object = *document.find(id);
        translate(object, by);
        QVERIFY(!document.apply({.text = "Move", .put = {object}}));
    }

    Vec2 offsetOf(const char* id) const {
        return sim::poseOf(playback.frame().world, playback.state(), *document.world().find(id)).offset;
    }
    Vec2 feet() const { return playback.state().hero.feet; }
    std::uint64_t hash() const { return sim::hashOf(playback.frame().world, playback.state()); }

    Document document;
    Playback playback{document};
};

/// The hero's position on each tick, as `ledge run --trace` prints it.
std::vector<Vec2> positionsFromLedgeRun(const Level& level, const Replay& inputs) {
    const QTemporaryDir folder;
    writeFile(toPath(folder.filePath("level.json")), formatLevel(level));
    writeFile(toPath(folder.filePath("replay.json")), formatReplay(inputs));
    QProcess ledge;
    ledge.setWorkingDirectory(folder.path());
    ledge.start(fromPath(programFolder() / "ledge"), {"run", "level.json", "--replay", "replay.json", "--trace"});
    ledge.waitForFinished(120'000);
    std::vector<Vec2> positions;
    while (ledge.canReadLine()) {
        const QJsonArray at = QJsonDocument::fromJson(ledge.readLine())["hero"]["position"].toArray();
        positions.push_back({at[0].toDouble(), at[1].toDouble()});
    }
    return positions;
}

}  // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;  // ms

    static Replay jumpOntoTheFerry() { return replayOf({{290}, {30, "right"}, {40, "right jump"}, {60}}); }

private slots:
    void scrubbingGivesTheHashesOfStraightPlay() {
        const Replay inputs = restlessPlayer(5, 600);
        const std::vector<std::uint64_t> hashes = hashesOfPlaying(playground(true), inputs);
        Session session(playground(true));
        session.record(inputs);
        for (std::int64_t count = 0; count <= 600; ++count) {
            const std::int64_t tick = count * 257 % 601;
            session.playback.seek(tick);
            QCOMPARE(session.hash(), hashes[tick]);
        }
        session.playback.seek(0);
        session.playback.advance(600);
        QCOMPARE(session.hash(), hashes[600]);
    }

    void theTrailAfterAnEditIsThatOfLedgeRun() {
        const Replay inputs = restlessPlayer(6, 900);
        Session session(playground(true));
        session.record(inputs);
        const std::vector<TrailPoint> before = session.playback.run()->trail().points();

        for (int nudge = 0; nudge < 5; ++nudge) session.move("ferry", {7, 3});
        LevelSettings settings = session.document.settings();
        settings.hero.jumpHeight = 120;
        QVERIFY(!session.document.apply({.text = "Feel", .settings = settings}));
        QTRY_VERIFY_WITH_TIMEOUT(!session.playback.isRerunning(), patience);

        const std::vector<TrailPoint>& trail = session.playback.run()->trail().points();
        const std::vector<Vec2> positions = positionsFromLedgeRun(session.document.level(), inputs);
        QCOMPARE(positions.size(), 901);
        QVERIFY(trail != before);
        auto point = trail.begin();
        for (std::int64_t tick = 0; tick <= 900; ++tick) {
            if (point + 1 != trail.end() && (point + 1)->tick == tick) ++point;
            LEDGE_NEAR(point->feet, positions[tick], 0);
        }
        QCOMPARE(session.hash(), hashesOfPlaying(session.document.level(), inputs).back());

        session.document.undoStack().setIndex(0);
        QTRY_VERIFY_WITH_TIMEOUT(!session.playback.isRerunning(), patience);
        QVERIFY(session.playback.run()->trail().points() == before);
    }

    void playingLeavesTheDocumentAlone() {
        Session session(playground(true));
        session.move("ferry", {1, 0});
        session.move("ferry", {1, 0});
        session.document.undoStack().undo();
        session.document.undoStack().setClean();
        const std::string bytes = formatLevel(session.document.level());
        const QSignalSpy changes(&session.document, &Document::changed);

        session.record(restlessPlayer(7, 600));
        session.playback.seek(200);
        session.playback.takeOver();
        session.play(restlessPlayer(8, 100));
        session.playback.playFrom({100, -200});
        session.playback.stop();
        session.playback.trigger("lift");
        session.playback.advance(100);

        QCOMPARE(formatLevel(session.document.level()), bytes);
        QVERIFY(changes.isEmpty() && session.document.undoStack().isClean());
        QCOMPARE(session.document.undoStack().count(), 2);
        QCOMPARE(session.document.undoStack().index(), 1);
    }

    void aRiderCarriesOnThroughALiveEdit() {
        Session session(ferryCrossing());
        session.playback.playFromSpawn();
        session.play(jumpOntoTheFerry());
        QVERIFY(session.playback.state().hero.on == sim::bodyIdOf("ferry"));
        const Vec2 before = session.feet();

        session.move("ferry", {0, -50});
        QVERIFY(session.playback.isPlaying());
        LEDGE_NEAR(session.feet(), (before + Vec2{0, -50}), 1e-6);
        QCOMPARE(session.playback.run()->firstTick(), 420);
        session.play(replayOf({{10}}));
        LEDGE_NEAR(session.feet(), (before + Vec2{20, -50}), 1e-6);
    }

    void theHerosFeelAppliesAtOnce() {
        Session session(sceneOf({ground()}, instantHero()));
        session.playback.playFromSpawn();
        session.play(replayOf({{60, "right"}}));
        LevelSettings settings = session.document.settings();
        settings.hero.runSpeed = 300;
        QVERIFY(!session.document.apply({.text = "Feel", .settings = settings}));
        session.play(replayOf({{60, "right"}}));
        LEDGE_NEAR(session.feet().x, 500, 1e-6);
    }

    void anEditOfLooksKeepsTheRun() {
        Session session(ferryCrossing());
        session.playback.playFromSpawn();
        session.play(replayOf({{50}}));
        Object ferry = *session.document.find("ferry");
        ferry.look.color = "#ff0000";
        QVERIFY(!session.document.apply({.text = "Colour", .put = {ferry}}));
        QVERIFY(!session.playback.run()->take().origin);
        QCOMPARE(session.playback.frame().world.find("ferry")->details->look.color, ferry.look.color);
    }

    void takingOverReplacesTheRestOfTheRun() {
        Session session(ferryCrossing());
        session.record(replayOf({{20, "right"}, {100, "left"}}));
        session.playback.seek(30);
        session.playback.takeOver();
        session.play(replayOf({{5, "jump"}}));
        QVERIFY(session.playback.run()->take().inputs == replayOf({{20, "right"}, {10, "left"}, {5, "jump"}}));
        QVERIFY(!session.playback.run()->take().origin);
    }

    void rewindingUndoesADeath() {
        const Replay inputs = replayOf({{90, "right"}});
        Session session(ferryCrossing());
        session.playback.playFromSpawn();
        session.play(inputs);
        QCOMPARE(session.playback.state().deaths, 1);

        session.playback.setRewinding(true);
        session.playback.advance(70);
        QCOMPARE(session.hash(), hashesOfPlaying(ferryCrossing(), inputs)[20]);
        session.playback.advance(1000);
        QCOMPARE(session.playback.state().tick, 0);
        session.playback.setRewinding(false);
        session.play(replayOf({{3, "left"}}));
        QVERIFY(session.playback.run()->take().inputs == replayOf({{3, "left"}}));
    }

    void restartGoesBackToWherePlayBegan() {
        Session session(ferryCrossing());
        session.playback.seek(60);
        session.playback.playFrom({450, 400});
        const std::uint64_t began = session.hash();
        session.play(replayOf({{90, "right"}}));
        session.playback.restart();
        QCOMPARE(session.hash(), began);
    }

    void afterTheRunThePlatformsGoOnAndTheHeroWaitsAtTheSpawn() {
        Session session(ferryCrossing());
        session.record(replayOf({{20, "right"}}));
        session.playback.advance(100);
        LEDGE_NEAR(session.offsetOf("ferry").x, 240, 1e-6);
        LEDGE_NEAR(session.feet(), (Vec2{100, 400}), 0);
        QCOMPARE(session.playback.run()->lastTick(), 20);
    }

    void aTriggerIsPreviewedAndCanBeScrubbed() {
        Session session(sceneOf({ground(), platform("door", {200, -50}, shuttle({0, -100}, 100, Start::onSwitch))}));
        session.record(replayOf({{50, "left"}}));
        session.playback.seek(10);
        session.playback.trigger("door");
        QVERIFY(!session.playback.isPaused() && !session.playback.isPlaying());
        const std::int64_t triggered = session.playback.state().tick;
        session.playback.advance(200);
        LEDGE_NEAR(session.offsetOf("door").y, -100, 1e-6);
        session.playback.seek(triggered + 45);
        LEDGE_NEAR(session.offsetOf("door").y, -50, 2);
    }

    void aTriggeredFallingPlatformSinksAndRises() {
        Session session(sceneOf({ground(), platform("raft", {200, -200}, Falling{})}));
        session.playback.trigger("raft");
        session.playback.advance(60);
        LEDGE_NEAR(session.offsetOf("raft").y, 60, 1e-6);
        session.playback.advance(200);
        LEDGE_NEAR(session.offsetOf("raft").y, 0, 0);
    }

    void aOncePathStartsWhenItIsDrawn() {
        Session session(ferryCrossing());
        session.playback.seek(6000);
        QVERIFY(!session.document.apply({.text = "Draw", .put = {platform("new", {500, 200}, steady({60, 0}, 2))}}));
        session.playback.advance(30);
        LEDGE_NEAR(session.offsetOf("new").x, 30, 1e-6);
    }

    void theClockLoopsARange() {
        Session session(ferryCrossing());
        session.playback.setLoop(TickRange{100, 109});
        session.playback.advance(1);
        QCOMPARE(session.playback.state().tick, 100);
        session.playback.advance(25);
        QCOMPARE(session.playback.state().tick, 105);
    }

    void aLongReplayIsPlayedOnAnotherThread() {
        const Replay inputs = restlessPlayer(9, 20'000);
        Session session(playground(false));
        session.playback.showRun(inputs);
        QVERIFY(session.playback.isRerunning());
        session.playback.seek(15'000);
        QTRY_VERIFY_WITH_TIMEOUT(!session.playback.isRerunning(), patience);
        QCOMPARE(session.hash(), hashesOfPlaying(playground(false), inputs)[15'000]);
    }

    void anEditCancelsALongRerun() {
        Session session(playground(false));
        session.playback.showRun(restlessPlayer(10, 20'000));
        session.move("ferry", {0, -20});
        QTRY_VERIFY_WITH_TIMEOUT(!session.playback.isRerunning(), patience);
        session.playback.seek(20'000);
        QCOMPARE(session.hash(), hashesOfPlaying(session.document.level(), restlessPlayer(10, 20'000)).back());
    }

    void theWaitingHeroFollowsTheSpawn() {
        Session session(ferryCrossing());
        session.playback.advance(10);
        LevelSettings settings = session.document.settings();
        settings.spawn = {500, 100};
        QVERIFY(!session.document.apply({.text = "Spawn", .settings = settings}));
        session.playback.advance(200);
        LEDGE_NEAR(session.feet(), settings.spawn, 0);
    }

    void anotherLevelForgetsTheRunEvenInMidRerun() {
        Session session(playground(false));
        session.playback.showRun(replayOf({{100'000'000}}));
        session.document.reset(ferryCrossing(), {});
        QVERIFY(!session.playback.run() && !session.playback.isRerunning());
        QCOMPARE(session.hash(), hashesOfPlaying(ferryCrossing(), {}).front());
    }

    void theClockRunsByItselfAndIsSilentWhenPaused() {
        Session session(ferryCrossing());
        session.playback.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(session.playback.state().tick > 3, patience);
        session.playback.setPaused(true);
        const QSignalSpy frames(&session.playback, &Playback::frameChanged);
        QTest::qWait(100);
        QVERIFY(frames.isEmpty());
    }
};

LEDGE_SUITE(PlaybackTest)
#include "playback_test.moc"
