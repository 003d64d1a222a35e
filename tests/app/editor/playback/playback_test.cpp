#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include "app/clocks.h"
#include "editor/playback/playback.h"
#include "io/qt_io.h"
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
struct ClockRig {
    explicit ClockRig(Level level) {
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
    ledge.waitForFinished(patienceMs);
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

    static Replay jumpOntoTheFerry() { return replayOf({{290}, {30, "right"}, {40, "right jump"}, {60}}); }

private slots:
    void scrubbingGivesTheHashesOfStraightPlay() {
        const Replay inputs = restlessPlayer(5, 600);
        const std::vector<std::uint64_t> hashes = hashesOfPlaying(playground(true), inputs);
        ClockRig rig(playground(true));
        rig.record(inputs);
        for (std::int64_t count = 0; count <= 600; ++count) {
            const std::int64_t tick = count * 257 % 601;
            rig.playback.seek(tick);
            QCOMPARE(rig.hash(), hashes[tick]);
        }
        rig.playback.seek(0);
        rig.playback.advance(600);
        QCOMPARE(rig.hash(), hashes[600]);
    }

    void theTrailAfterAnEditIsThatOfLedgeRun() {
        const Replay inputs = restlessPlayer(6, 900);
        ClockRig rig(playground(true));
        rig.record(inputs);
        const std::vector<TrailPoint> before = rig.playback.run()->trail().points();

        for (int nudge = 0; nudge < 5; ++nudge) rig.move("ferry", {7, 3});
        LevelSettings settings = rig.document.settings();
        settings.hero.jumpHeight = 120;
        QVERIFY(!rig.document.apply({.text = "Feel", .settings = settings}));
        QTRY_VERIFY_WITH_TIMEOUT(!rig.playback.isRerunning(), patienceMs);

        const std::vector<TrailPoint>& trail = rig.playback.run()->trail().points();
        const std::vector<Vec2> positions = positionsFromLedgeRun(rig.document.level(), inputs);
        QCOMPARE(positions.size(), 901);
        QVERIFY(trail != before);
        auto point = trail.begin();
        for (std::int64_t tick = 0; tick <= 900; ++tick) {
            if (point + 1 != trail.end() && (point + 1)->tick == tick) ++point;
            LEDGE_NEAR(point->feet, positions[tick], 0);
        }
        QCOMPARE(rig.hash(), hashesOfPlaying(rig.document.level(), inputs).back());

        rig.document.undoStack().setIndex(0);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.playback.isRerunning(), patienceMs);
        QVERIFY(rig.playback.run()->trail().points() == before);
    }

    void playingLeavesTheDocumentAlone() {
        ClockRig rig(playground(true));
        rig.move("ferry", {1, 0});
        rig.move("ferry", {1, 0});
        rig.document.undoStack().undo();
        rig.document.undoStack().setClean();
        const std::string bytes = formatLevel(rig.document.level());
        const QSignalSpy changes(&rig.document, &Document::changed);

        rig.record(restlessPlayer(7, 600));
        rig.playback.seek(200);
        rig.playback.takeOver();
        rig.play(restlessPlayer(8, 100));
        rig.playback.playFrom({100, -200});
        rig.playback.stop();
        rig.playback.trigger("lift");
        rig.playback.advance(100);

        QCOMPARE(formatLevel(rig.document.level()), bytes);
        QVERIFY(changes.isEmpty() && rig.document.undoStack().isClean());
        QCOMPARE(rig.document.undoStack().count(), 2);
        QCOMPARE(rig.document.undoStack().index(), 1);
    }

    void aRiderCarriesOnThroughALiveEdit() {
        ClockRig rig(ferryCrossing());
        rig.playback.playFromSpawn();
        rig.play(jumpOntoTheFerry());
        QVERIFY(rig.playback.state().hero.on == sim::bodyIdOf("ferry"));
        const Vec2 before = rig.feet();

        rig.move("ferry", {0, -50});
        QVERIFY(rig.playback.isPlaying());
        LEDGE_NEAR(rig.feet(), (before + Vec2{0, -50}), 1e-6);
        QCOMPARE(rig.playback.run()->firstTick(), 420);
        rig.play(replayOf({{10}}));
        LEDGE_NEAR(rig.feet(), (before + Vec2{20, -50}), 1e-6);
    }

    void theHerosFeelAppliesAtOnce() {
        ClockRig rig(sceneOf({ground()}, instantHero()));
        rig.playback.playFromSpawn();
        rig.play(replayOf({{60, "right"}}));
        LevelSettings settings = rig.document.settings();
        settings.hero.runSpeed = 300;
        QVERIFY(!rig.document.apply({.text = "Feel", .settings = settings}));
        rig.play(replayOf({{60, "right"}}));
        LEDGE_NEAR(rig.feet().x, 500, 1e-6);
    }

    void anEditOfLooksKeepsTheRun() {
        ClockRig rig(ferryCrossing());
        rig.playback.playFromSpawn();
        rig.play(replayOf({{50}}));
        Object ferry = *rig.document.find("ferry");
        ferry.look.color = "#ff0000";
        QVERIFY(!rig.document.apply({.text = "Colour", .put = {ferry}}));
        QVERIFY(!rig.playback.run()->attempt().origin);
        QCOMPARE(rig.playback.frame().world.find("ferry")->details->look.color, ferry.look.color);
    }

    void takingOverReplacesTheRestOfTheRun() {
        ClockRig rig(ferryCrossing());
        rig.record(replayOf({{20, "right"}, {100, "left"}}));
        rig.playback.seek(30);
        rig.playback.takeOver();
        rig.play(replayOf({{5, "jump"}}));
        QVERIFY(rig.playback.run()->attempt().inputs == replayOf({{20, "right"}, {10, "left"}, {5, "jump"}}));
        QVERIFY(!rig.playback.run()->attempt().origin);
    }

    void rewindingUndoesADeath() {
        const Replay inputs = replayOf({{90, "right"}});
        ClockRig rig(ferryCrossing());
        rig.playback.playFromSpawn();
        rig.play(inputs);
        QCOMPARE(rig.playback.state().deaths, 1);

        rig.playback.setRewinding(true);
        rig.playback.advance(70);
        QCOMPARE(rig.hash(), hashesOfPlaying(ferryCrossing(), inputs)[20]);
        rig.playback.advance(1000);
        QCOMPARE(rig.playback.state().tick, 0);
        rig.playback.setRewinding(false);
        rig.play(replayOf({{3, "left"}}));
        QVERIFY(rig.playback.run()->attempt().inputs == replayOf({{3, "left"}}));
    }

    void restartGoesBackToWherePlayBegan() {
        ClockRig rig(ferryCrossing());
        rig.playback.seek(60);
        rig.playback.playFrom({450, 400});
        const std::uint64_t began = rig.hash();
        rig.play(replayOf({{90, "right"}}));
        rig.playback.restart();
        QCOMPARE(rig.hash(), began);
    }

    void afterTheRunThePlatformsGoOnAndTheHeroWaitsAtTheSpawn() {
        ClockRig rig(ferryCrossing());
        rig.record(replayOf({{20, "right"}}));
        rig.playback.advance(100);
        LEDGE_NEAR(rig.offsetOf("ferry").x, 240, 1e-6);
        LEDGE_NEAR(rig.feet(), (Vec2{100, 400}), 0);
        QCOMPARE(rig.playback.run()->lastTick(), 20);
    }

    void aTriggerIsPreviewedAndCanBeScrubbed() {
        ClockRig rig(sceneOf({ground(), platform("door", {200, -50}, shuttle({0, -100}, 100, Start::onSwitch))}));
        rig.record(replayOf({{50, "left"}}));
        rig.playback.seek(10);
        rig.playback.trigger("door");
        QVERIFY(!rig.playback.isPaused() && !rig.playback.isPlaying());
        const std::int64_t triggered = rig.playback.state().tick;
        rig.playback.advance(100);
        LEDGE_NEAR(rig.offsetOf("door").y, -100, 1e-6);
        rig.playback.seek(triggered + 45);
        LEDGE_NEAR(rig.offsetOf("door").y, -50, 2);
    }

    void aTriggeredFallingPlatformSinksAndRises() {
        ClockRig rig(sceneOf({ground(), platform("raft", {200, -200}, Falling{})}));
        rig.playback.trigger("raft");
        rig.playback.advance(60);
        LEDGE_NEAR(rig.offsetOf("raft").y, 60, 1e-6);
        rig.playback.advance(200);
        LEDGE_NEAR(rig.offsetOf("raft").y, 0, 0);
    }

    void aTriggeredPlatformGoesBackAfterItsTrip_data() {
        QTest::addColumn<Motion>("motion");
        const Path door = shuttle({0, -100}, 100, Start::onSwitch);
        QTest::newRow("elevator") << Motion(elevatorThrough({{}, {0, -100}, {0, -200}}));
        QTest::newRow("switched path") << Motion(door);
        QTest::newRow("boarded path") << Motion(with(door, &Path::start, Start::onBoard));
        QTest::newRow("once path") << Motion(with(door, &Path::repeat, Repeat::once));
        QTest::newRow("falling") << Motion(Falling{});
        QTest::newRow("vanishing") << Motion(Vanishing{});
    }

    void aTriggeredPlatformGoesBackAfterItsTrip() {
        QFETCH(Motion, motion);
        ClockRig rig(sceneOf({ground(), platform("deck", {200, -200}, motion)}));
        rig.playback.trigger("deck");
        rig.playback.advance(40);
        rig.move("ground", {0, 1});  // an edit on the way
        rig.playback.advance(20);
        const std::uint64_t underWay = rig.hash();
        QVERIFY(!rig.playback.state().triggered.empty());
        rig.playback.advance(600);
        QVERIFY(rig.playback.state().triggered.empty());
        rig.playback.seek(60);
        QCOMPARE(rig.hash(), underWay);
        rig.playback.seek(600);
        QVERIFY(rig.playback.state().triggered.empty());
    }

    void aPathThatReturnsByItselfIsLeftToDoSo() {
        Path door = shuttle({0, -100}, 100, Start::onSwitch);
        door.returnAfter = 5;
        ClockRig rig(sceneOf({ground(), platform("door", {200, -200}, door)}));
        rig.playback.trigger("door");
        rig.playback.advance(330);
        LEDGE_NEAR(rig.offsetOf("door").y, -100, 1e-6);
    }

    void aOncePathStartsWhenItIsDrawn() {
        ClockRig rig(ferryCrossing());
        rig.playback.seek(6000);
        QVERIFY(!rig.document.apply({.text = "Draw", .put = {platform("new", {500, 200}, steady({60, 0}, 2))}}));
        rig.playback.advance(30);
        LEDGE_NEAR(rig.offsetOf("new").x, 30, 1e-6);
    }

    void theClockLoopsARange() {
        ClockRig rig(ferryCrossing());
        rig.playback.setLoop(TickRange{100, 109});
        rig.playback.advance(1);
        QCOMPARE(rig.playback.state().tick, 100);
        rig.playback.advance(25);
        QCOMPARE(rig.playback.state().tick, 105);
    }

    void aLongReplayIsPlayedOnAnotherThread() {
        const Replay inputs = restlessPlayer(9, 20'000);
        ClockRig rig(playground(false));
        rig.playback.showRun(inputs);
        QVERIFY(rig.playback.isRerunning());
        rig.playback.seek(15'000);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.playback.isRerunning(), patienceMs);
        QCOMPARE(rig.hash(), hashesOfPlaying(playground(false), inputs)[15'000]);
    }

    void anEditCancelsALongRerun() {
        ClockRig rig(playground(false));
        rig.playback.showRun(restlessPlayer(10, 20'000));
        rig.move("ferry", {0, -20});
        QTRY_VERIFY_WITH_TIMEOUT(!rig.playback.isRerunning(), patienceMs);
        rig.playback.seek(20'000);
        QCOMPARE(rig.hash(), hashesOfPlaying(rig.document.level(), restlessPlayer(10, 20'000)).back());
    }

    void theWaitingHeroFollowsTheSpawn() {
        ClockRig rig(ferryCrossing());
        rig.playback.advance(10);
        LevelSettings settings = rig.document.settings();
        settings.spawn = {500, 100};
        QVERIFY(!rig.document.apply({.text = "Spawn", .settings = settings}));
        rig.playback.advance(200);
        LEDGE_NEAR(rig.feet(), settings.spawn, 0);
    }

    void anotherLevelForgetsTheRunEvenInMidRerun() {
        ClockRig rig(playground(false));
        rig.playback.showRun(replayOf({{100'000'000}}));
        rig.document.reset(ferryCrossing(), {});
        QVERIFY(!rig.playback.run() && !rig.playback.isRerunning());
        QCOMPARE(rig.hash(), hashesOfPlaying(ferryCrossing(), {}).front());
    }

    void theClockRunsByItselfAndIsSilentWhenPaused() {
        ClockRig rig(ferryCrossing());
        rig.playback.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(rig.playback.state().tick > 3, patienceMs);
        rig.playback.setPaused(true);
        QCOMPARE(timersDueSoon(), 0);
    }
};

LEDGE_SUITE(PlaybackTest)
#include "playback_test.moc"
