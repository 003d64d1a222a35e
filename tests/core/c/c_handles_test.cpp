#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <future>
#include <set>

#include "core/c/owned_game.h"
#include "support/allocations.h"
#include "support/random_levels.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

// NOLINTBEGIN(performance-unnecessary-copy-initialization): copies of handles are what is tested
class CHandlesTest : public QObject {
    Q_OBJECT

    static OwnedGame crowded() { return OwnedGame::parse(formatLevel(randomLevel(5, 25))); }

    static std::string levelWithFerries(const std::vector<std::string>& ids) {
        std::vector<Object> ferries;
        ferries.reserve(ids.size());
        for (const std::string& id : ids) ferries.push_back(platform(id, {0, -200}, shuttle({100, 0})));
        return formatLevel(room(std::move(ferries)));
    }

    static bool knows(const OwnedGame& game, ledge_text text) {
        const char* utf8 = nullptr;
        std::uint32_t size = 0;
        return ledge_game_text(game, text, &utf8, &size) == LEDGE_OK;
    }

    /// Plays, draws, and makes and frees handles all the while. Returns the hash at the end.
    static std::string playBusily(const OwnedGame& game) {
        for (std::uint32_t turn = 0; turn < 60; ++turn) {
            game.hold(5, turn);
            const OwnedGame copy = game;
            copy.hold(2);
            copy.poses(0.5);
            const auto view = valueFrom<ledge_rect>(ledge_game_follow, game.handle(), 1, 0);
            if (turn % 10 == 0) listFrom<ledge_draw_item>(ledge_game_frame, game.handle(), &view, 1, 0);
        }
        return game.hash();
    }

private slots:
    void noHandleIsGivenOutTwice() {
        const OwnedGame game = crowded();
        std::set<std::uint32_t> given;
        for (int i = 0; i < 100; ++i) {
            const auto replay = valueFrom<ledge_replay>(ledge_replay_create);
            QVERIFY(given.insert(OwnedGame(game).handle()).second && given.insert(replay).second);
            must(ledge_replay_free(replay));
        }
    }

    void aSavedStatePlaysOnExactlyInAnotherGame() {
        const OwnedGame original = crowded();
        const OwnedGame restored = crowded();
        original.hold(100, LEDGE_RIGHT | LEDGE_JUMP);
        const std::string saved = original.save();
        must(ledge_game_restore(restored, saved.data(), sizeOf(saved)));
        QCOMPARE(restored.poses(0.25).at(0).position.x, original.poses(0.25).at(0).position.x);
        for (const OwnedGame* game : {&original, &restored}) game->hold(100, LEDGE_LEFT);
        QCOMPARE(restored.hash(), original.hash());
    }

    void aCopyIsIndependentAndOutlivesItsOriginal() {
        const OwnedGame copy = [] {
            const OwnedGame original = crowded();
            OwnedGame made = original;
            original.hold(10);
            return made;
        }();
        QCOMPARE(copy.hash(), crowded().hash());
    }

    void assigningTakesTheLevelsAndKeepsTheTexts() {
        const OwnedGame game = OwnedGame::parse(levelWithFerries({"first"}));
        const OwnedGame other = OwnedGame::parse(levelWithFerries({"second"}));
        const ledge_text first = game.poses().at(0).id;
        other.hold(30);
        must(ledge_game_assign(game, other));
        must(ledge_game_assign(game, game));
        QCOMPARE(game.hash(), other.hash());
        QCOMPARE(game.spell(game.poses().at(0).id), "second");
        QCOMPARE(game.spell(first), "first");
    }

    void steppingPosingAndGoingBackAllocateNothing() {
        const OwnedGame game = OwnedGame::parse(levelWithFerries({"a", "b", "c"}));
        const OwnedGame kept = game;
        game.hold(5);
        std::vector<ledge_pose> poses = game.poses(0.5);
        std::uint32_t count = 0;
        const auto before = allocationCount();
        for (int frame = 0; frame < 5; ++frame) {
            game.hold(3);
            must(ledge_game_poses(game, 0.5, poses.data(), 3, &count));
            must(ledge_game_assign(game, kept));
        }
        QCOMPARE(allocationCount(), before);
    }

    void aTextEndsInNulAndZeroIsEmpty() {
        const OwnedGame game = OwnedGame::parse(levelWithFerries({"bac à câble 🚡"}));
        const char* utf8 = nullptr;
        std::uint32_t size = 0;
        must(ledge_game_text(game, game.poses().at(0).id, &utf8, &size));
        QCOMPARE(utf8, "bac à câble 🚡");
        QCOMPARE(game.spell(valueFrom<ledge_object>(ledge_game_find, game.handle(), utf8, 1).id), utf8);
        must(ledge_game_text(game, 0, &utf8, &size));
        QVERIFY(size == 0 && *utf8 == '\0');
    }

    void playAndSwapsOfTheSameObjectsAddNoTexts() {
        const std::string level = levelWithFerries({"a", "b"});
        const OwnedGame game = OwnedGame::parse(level);
        for (int i = 0; i < 50; ++i) {
            game.hold(10);
            game.swapIn(level);
            QCOMPARE(game.poses().at(1).id, 2U);
        }
        QVERIFY(!knows(game, 3));
    }

    void endlessSwapsKeepOnlyTheTextsInUse() {
        const OwnedGame game = OwnedGame::parse(levelWithFerries({"always"}));
        const ledge_text always = game.poses().at(0).id;
        std::set<ledge_text> given;
        for (int swap = 0; swap < 300; ++swap) {
            const std::string id = std::to_string(swap) + std::string(20'000, 'x');
            game.swapIn(levelWithFerries({"always", id}));
            const std::vector<ledge_pose> poses = game.poses();
            QVERIFY(poses.at(0).id == always && game.spell(poses.at(1).id) == id && given.insert(poses[1].id).second);
        }
        QCOMPARE(game.spell(always), "always");
        QVERIFY(std::count_if(given.begin(), given.end(), [&](ledge_text text) { return knows(game, text); }) < 110);
    }

    void anObjectIsDescribedInJson() {
        const OwnedGame game = OwnedGame::parse(
            json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 99, 99], 'spawn': [0, 0], 'objects': ["
                 "{'id': 'sign', 'type': 'marker', 'position': [5, 5], 'text': 'Say \\'hi\\'', 'color': '#f00',"
                 " 'properties': {'tune': [1, 2]}},"
                 "{'id': 'gem', 'type': 'pickup', 'rect': [50, 50, 8, 8], 'amount': 5}]}"));
        const auto described = [&](const char* id) {
            return QJsonDocument::fromJson(stringFrom(ledge_game_describe, game.handle(), id).c_str());
        };
        const QJsonDocument sign = described("sign");
        QCOMPARE(sign["type"].toString(), "marker");
        QCOMPARE(sign["text"].toString(), "Say \"hi\"");
        QCOMPARE(sign["layer"].toString(), "ground");
        QCOMPARE(sign["look"]["color"].toString(), "#f00");
        QCOMPARE(sign["look"]["opacity"].toDouble(), 1);
        QCOMPARE(sign["properties"]["tune"][1].toInt(), 2);
        QCOMPARE(described("gem")["settings"]["counter"].toString(), "coin");
    }

    void copiesPlayOnManyThreadsAtOnce() {
        const OwnedGame original = crowded();
        const std::vector<OwnedGame> games(4, original);
        std::vector<std::future<std::string>> hashes;
        hashes.reserve(games.size());
        for (const OwnedGame& game : games)
            hashes.push_back(std::async(std::launch::async, playBusily, std::cref(game)));
        const std::string expected = playBusily(original);
        for (auto& hash : hashes) QCOMPARE(hash.get(), expected);
    }

    void eachThreadHasItsOwnLastError() {
        QCOMPARE(ledge_game_step(0, 0), LEDGE_BAD_HANDLE);
        const auto otherThread = [] {
            const std::string atFirst = ledge_last_error();
            ledge_replay_create(nullptr);
            return atFirst + ledge_last_error();
        };
        QCOMPARE(std::async(std::launch::async, otherThread).get(), "replay must not be NULL");
        crowded().hold(1);
        QCOMPARE(ledge_last_error(), "Handle 0 is not a game: it was never given out");
    }

    void aGameFreedDuringACallEndsInAnError() {
        const auto game = valueFrom<ledge_game>(ledge_game_copy, crowded().handle());
        std::promise<void> started;
        auto last = std::async(std::launch::async, [&] {
            ledge_status status = ledge_game_step(game, 0);
            started.set_value();
            while (status == LEDGE_OK) status = ledge_game_step(game, 0);
            return status;
        });
        started.get_future().wait();
        must(ledge_game_free(game));
        QCOMPARE(last.get(), LEDGE_BAD_HANDLE);
    }
};
// NOLINTEND(performance-unnecessary-copy-initialization)

LEDGE_SUITE(CHandlesTest)
#include "c_handles_test.moc"
