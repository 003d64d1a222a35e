#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QTest>

#include "app/clocks.h"
#include "frame/shown_counters.h"
#include "player/ask_for_game.h"
#include "sim/game_trace.h"
#include "support/rooms.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class ProjectPlayerTest : public QObject {
    Q_OBJECT

    static void hold(GameWidget& game, Qt::Key key, int ticks) {
        QTest::keyPress(&game.view(), key);
        game.advance(ticks);
        QTest::keyRelease(&game.view(), key);
    }
    static QString textOf(const std::optional<Card>& card) {
        if (!card) return {};
        QString text = card->heading;
        for (const Card::Pair& result : card->results) text += ", " + result.value + ' ' + result.label;
        return text;
    }
    static std::uint64_t hashIn(const GameWidget& game) {
        return sim::hashOf(game.playthrough().game(), game.playthrough().now());
    }
    static bool has(const GameWidget& game, std::string_view id) { return game.playthrough().world().find(id); }

    static std::vector<Level> twoRooms() {
        std::vector<Level> levels{room({pickupAt("gold", 50, "coin", 3)}), room({pickupAt("n", 50, "chest/.n")})};
        levels[1].settings.name = "<b>Caves";
        return levels;
    }
    static Level roomWithWall() { return room({solid("wall", Rect{150, -500, 10, 500})}); }

private slots:
    void goesFromTheTitleThroughEachLevelToTheEnd() {
        GameWidget game(gameOfRooms(twoRooms(), {"coin"}));
        game.advance(10);
        QCOMPARE(textOf(game.card()), "Rooms");
        hold(game, Qt::Key_Space, 3);
        QCOMPARE(game.playthrough().inputs(), replayOf({{3}}));
        QCOMPARE(game.levelTitle(), "a");
        hold(game, Qt::Key_Right, 70);
        QCOMPARE(game.levelTitle(), "<b>Caves");
        game.advance(150);
        QVERIFY(game.levelTitle().isEmpty() && !game.card());
        hold(game, Qt::Key_Right, 200);
        QCOMPARE(textOf(game.card()), "The End, 0:04.57 time, 0 deaths, 3 coin");
        hold(game, Qt::Key_Return, 0);
        QVERIFY(!game.card() && game.playthrough().now().tick() == 0);
    }

    void theTitleListsOnlyTheKeysThatSomeLevelHasAUseFor() {
        const auto keysWith = [](const std::vector<Object>& objects) {
            QStringList labels;
            for (const Card::Pair& key : titleCard(gameOfRooms({room(), room(objects)})).keys) labels << key.label;
            return labels.join('/');
        };
        const auto land = [](const std::string& row) {
            return parseLevel(json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 99, 99], 'spawn': [0, 0], "
                                   "'objects': [{'id': 'land', 'type': 'terrain', 'position': [0, 0], 'rows': ['" +
                                   row + "']}]}"),
                              "land.json")
                .objects;
        };
        const Region boots{.hero = HeroOverrides().set(&HeroSettings::dashDistance, 90)};
        QCOMPARE(keysWith(land("##")), "run/jump/pause");
        QCOMPARE(keysWith(land("#H")), "run/jump/climb, enter/pause");
        QCOMPARE(keysWith({{"boots", Rect{0, 0, 9, 9}, boots}}), "run/jump/dash/pause");
    }

    void aCarriedCounterKeepsItsPictureInAnotherFolder() {
        Object gold = pickupAt("gold", 50);
        gold.look.image = "art/gold.png";
        const Scratch scratch;
        const sim::Game game({.levels = {"a.json", "caves/b.json"}, .keep = {"coin", "flag"}}, scratch / "project.json",
                             {sim::World(room({gold})), sim::World(room())});
        QVERIFY(countersCarriedInto(game, 0).empty());
        const std::vector<CarriedCounter> carried = countersCarriedInto(game, 1);
        QCOMPARE(carried.size(), 1U);
        QCOMPARE(carried[0].pickup.details->look.image, "../art/gold.png");
    }

    void theButtonOfACardCanBeClicked() {
        GameWidget game(gameOfRooms(twoRooms()));
        game.resize(480, 270);
        game.grab();
        QTest::mouseClick(&game, Qt::LeftButton, {}, {5, 5});
        QVERIFY(game.card());
        QTest::mouseClick(&game, Qt::LeftButton, {}, game.rect().center() + QPoint(0, 8));
        QVERIFY(!game.card());
    }

    void rewindsBackThroughAGoalExactly() {
        GameWidget game(gameOfRooms(twoRooms(), {"coin"}), {.showsTitle = false});
        hold(game, Qt::Key_Right, 45);
        const std::uint64_t inFirst = hashIn(game);
        hold(game, Qt::Key_Right, 50);
        hold(game, Qt::Key_Backspace, 50);
        QCOMPARE(hashIn(game), inFirst);
    }

    void startsAndRestartsInTheLevelAskedFor() {
        GameWidget game(gameOfRooms(twoRooms()), {.firstLevel = 1, .showsTitle = false});
        hold(game, Qt::Key_Right, 20);
        hold(game, Qt::Key_R, 0);
        QCOMPARE(game.levelTitle(), "<b>Caves");
    }

    void oneRecordingReplaysTheWholeGame() {
        const Scratch scratch;
        const auto file = writeRooms(scratch, twoRooms(), {"coin"});
        PlayerWindow played({.game = file, .record = scratch / "run.json"});
        hold(played, Qt::Key_Right, 200);
        PlayerWindow watched({file, scratch / "run.json"});
        watched.advance(200);
        QCOMPARE(loadReplay(scratch / "run.json"), replayOf({{121, "right"}}));
        QCOMPARE(textOf(watched.card()), textOf(played.card()));
        QVERIFY(errorOf([&] { loadForPlay({.game = file, .record = scratch / "b.json"}); }).contains("is used by"));
    }

    void followsASaveAndPlaysOnThroughABrokenOne() {
        const Scratch scratch;
        PlayerWindow window({writeRooms(scratch, twoRooms(), {"coin"})});
        hold(window, Qt::Key_Right, 70);
        scratch.write("b.json", "{ oops");
        QTRY_VERIFY_WITH_TIMEOUT(window.notice().startsWith("b.json"), patienceMs);
        hold(window, Qt::Key_Right, 5);
        const Vec2 feet = window.playthrough().state().hero.feet;

        scratch.write("b.json", formatLevel(roomWithWall()));
        QTRY_VERIFY_WITH_TIMEOUT(has(window, "wall"), patienceMs);
        QVERIFY(!window.notice().contains("b.json") && window.playthrough().state().hero.feet == feet);
        hold(window, Qt::Key_Right, 100);
        QVERIFY(!window.playthrough().isFinished());
        hold(window, Qt::Key_Backspace, 200);
        QCOMPARE(window.playthrough().now().tick(), 75);
    }

    void followsAPrefabAndAHeroThatComeLaterThanTheLevel() {
        const Scratch scratch;
        Level level = room({{"it", Vec2{-300, 0}, Instance{.source = "part.json"}}});
        level.settings.heroFile = "hero.json";
        PlayerWindow window({scratch.write("a.json", formatLevel(room()))});
        scratch.write("a.json", formatLevel(level));
        window.reload();
        QVERIFY(!has(window, "it"));

        const auto savePrefab = [&](const std::string& id) {
            scratch.write("part.json", json("{'format': 'ledge-prefab', 'version': 1, 'objects': [{'id': '" + id +
                                            "', 'type': 'solid', 'rect': [0, 0, 9, 9]}]}"));
        };
        scratch.write("hero.json", json("{'runSpeed': 50}"));
        savePrefab("old");
        QTRY_VERIFY_WITH_TIMEOUT(has(window, "it/old"), patienceMs);
        savePrefab("newer");
        QTRY_VERIFY_WITH_TIMEOUT(has(window, "it/newer"), patienceMs);
        scratch.write("hero.json", json("{'runSpeed': 350}"));
        QTRY_COMPARE_WITH_TIMEOUT(window.playthrough().world().hero().runSpeed, 350, patienceMs);
    }

    void anEditWaitsForTheRunThatIsBeingRecorded() {
        const Scratch scratch;
        PlayerWindow window({.game = writeRooms(scratch, twoRooms()), .record = scratch / "run.json"});
        hold(window, Qt::Key_Right, 10);
        scratch.write("a.json", formatLevel(roomWithWall()));
        window.reload();
        QVERIFY(!has(window, "wall") && window.notice().contains("recorded"));
        hold(window, Qt::Key_R, 0);
        QVERIFY(has(window, "wall"));
    }

    void aReplayStartsAgainAfterAnEditThatAffectsPlay() {
        GameWidget game(gameOfRooms({room()}), {.script = replayOf({{99, "right"}})});
        game.advance(20);
        game.swapIn(gameOfRooms({room()}));
        QCOMPARE(game.playthrough().now().tick(), 20);
        game.swapIn(gameOfRooms({roomWithWall()}));
        QCOMPARE(game.playthrough().now().tick(), 0);
    }

    void asksForAFileUntilOneCanBeRead() {
        const Scratch scratch;
        std::vector<std::filesystem::path> answers{writeRooms(scratch, twoRooms()), scratch.write("bad.json", "{")};
        QString complaint;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                complaint = box->text();
                box->accept();
            } else if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                if (answers.empty()) return dialog->reject();
                if (QWidget* typedIn = dialog->focusWidget()) typedIn->clearFocus();  // or `selectFile` leaves it be
                dialog->selectFile(fromPath(answers.back()));
                answers.pop_back();
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        user.start(10);
        PlayerOptions options;
        QVERIFY(askForGame(options));
        QCOMPARE(options.game, scratch / "project.json");
        QVERIFY(complaint.contains("bad.json"));
        QVERIFY(!askForGame(options));
    }
};

LEDGE_SUITE(ProjectPlayerTest)
#include "project_player_test.moc"
