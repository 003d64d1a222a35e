#include <QTest>
#include <ledge/ledge.h>

#include "sim/game_trace.h"
#include "sim/trace.h"
#include "support/allocations.h"
#include "support/near.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ProjectApiTest : public QObject {
    Q_OBJECT

    template <typename Played>
    static void hold(Played& played, std::int64_t ticks, std::string_view buttons = {}) {
        for (; ticks > 0; --ticks) played.step(buttonsOf(buttons));
    }
    static World compiled(const Level& level) { return World::parse(formatLevel(level)); }

    /// The second room leads back to the first.
    static std::vector<Level> ring() { return {room({pickupAt("gold", 50)}), room({}, {"a.json"})}; }

    /// The hero starts on a lift that leaves when it is boarded.
    static Level shaft(std::vector<Object> objects) {
        objects.push_back(platform("lift", {0, -50}, shuttle({0, -900}, 100, Start::onBoard)));
        Level level = room(std::move(objects));
        level.settings.spawn = {0, -50};
        return level;
    }

private slots:
    void stepsAcrossLevelsLikeTheSimulation() {
        const Scratch scratch;
        const auto file = writeRooms(scratch, {room({pickupAt("gold", 50)}), room()}, {"coin"});
        Game game = Game::load(file);
        const sim::Game reference = sim::loadGame(file);
        std::vector<std::int64_t> finishes;
        for (sim::GameState now = sim::start(reference); now.tick() < 130;) {
            game.step({.right = true});
            sim::step(reference, now, {.right = true});
            QCOMPARE(game.hash(), sim::hashText(sim::hashOf(reference, now)));
            QCOMPARE(game.nextLevel().has_value(), game.tick() == ticksToExit);
            for (const Event& event : game.events())
                if (event.type == EventType::finished) finishes.push_back(game.tick());
        }
        QCOMPARE(finishes, std::vector<std::int64_t>{121});
        QVERIFY(game.isFinished() && game.name() == "Rooms" && game.fileOf(game.level()) == scratch / "b.json");
        QCOMPARE(game.state().counter("coin"), 1);
        game.restart();
        QCOMPARE(game.hash(), Game::load(file).hash());
    }

    void aSavedGamePlaysOnExactly() {
        const Scratch scratch;
        const auto file = writeRooms(scratch, ring(), {"coin"});
        for (const std::int64_t ticks : {0, 60, 61, 90}) {
            Game original = Game::load(file);
            Game restored = original;
            hold(original, ticks, "right");
            restored.restore(original.save());
            QCOMPARE(restored.hash(), original.hash());
            for (Game* game : {&original, &restored}) hold(*game, 150 - ticks, "right");
            QCOMPARE(restored.hash(), original.hash());
            QCOMPARE(restored.state().counter("coin"), 1);
        }
    }

    void bytesOfAnotherGameAreRefusedAndChangeNothing() {
        const Scratch scratch;
        const std::vector<std::byte> other = Game::load(writeRooms(scratch, ring())).save();
        Game game = Game::load(writeRooms(scratch, ring(), {"coin"}));
        hold(game, 70, "right");
        const std::string before = game.hash();
        QVERIFY(errorOf([&] { game.restore(other); }).contains("another game"));
        QVERIFY(errorOf([&] { game.restore(std::span(other).first(40)); }).contains("damaged"));
        Game lone = Game::load(scratch / "a.json");
        QVERIFY(errorOf([&] { lone.restore(lone.state().save()); }).contains("another game"));
        QCOMPARE(game.hash(), before);
    }

    void rollingBackAllocatesNothing() {
        const Scratch scratch;
        Game game = Game::load(writeRooms(scratch, ring(), {"coin"}));
        hold(game, 70, "right");
        const Game kept = game;
        const auto before = allocationCount();
        game.step({.right = true});
        game = kept;
        QCOMPARE(allocationCount(), before);
    }

    void aRiderPlaysOnInAnEditedLevel() {
        State edited(compiled(shaft({})));
        hold(edited, 90);
        State untouched = edited;
        edited.swapLevel(compiled(shaft({solid("sign", Rect{300, -300, 10, 10})})));
        for (State* state : {&edited, &untouched}) hold(*state, 30);
        QVERIFY(edited.find("sign") && edited.hero().position.y < -150);
        QCOMPARE(edited.hero().on, "lift");
        QCOMPARE(edited.hero().position, untouched.hero().position);
    }

    void swappingInALevelThatPlaysAlikeChangesNothing() {
        State state(compiled(shaft({})));
        hold(state, 90);
        const std::string before = state.hash();
        state.swapLevel(compiled(shaft({})));
        QCOMPARE(state.hash(), before);
    }

    void anyLevelOfAGameCanBeSwappedUnlessThatBreaksALink() {
        const Scratch scratch;
        Game game = Game::load(writeRooms(scratch, {room({pickupAt("gold", 50)}), room()}, {"coin"}));
        hold(game, 30, "right");
        const std::string ofLevel = game.state().hash();
        game.swapLevel(1, compiled(room({solid("wall", Rect{100, -500, 10, 500})})));
        QCOMPARE(game.state().hash(), ofLevel);
        QVERIFY(errorOf([&] { game.swapLevel(0, compiled(room({}, {.arrive = "porch"}))); }).contains("porch"));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, game.swapLevel(2, game.world()));
        hold(game, 200, "right");
        QVERIFY(game.level() == 1 && !game.isFinished());
        game.swapLevel(1, compiled(room()));
        hold(game, 60, "right");
        QVERIFY(game.isFinished());
        QCOMPARE(game.state().counter("coin"), 1);
    }

    void reloadingFollowsLevelsToTheirNewPlacesInTheList() {
        const Scratch scratch;
        Game game = Game::load(writeRooms(scratch, ring(), {"coin"}));
        hold(game, 70, "right");
        scratch.write("project.json", formatProject({.levels = {"b.json", "a.json"}, .keep = {"coin"}}));
        game.reload();
        QVERIFY(game.level() == 0 && game.tick() == 70);
        hold(game, 60, "right");
        QVERIFY(game.level() == 1 && !game.state().find("gold")->isPresent());

        scratch.write("project.json", "{");
        QVERIFY(!errorOf([&] { game.reload(); }).isEmpty());
        QCOMPARE(game.tick(), 130);
        scratch.write("c.json", formatLevel(room()));
        scratch.write("project.json", formatProject({.levels = {"c.json"}}));
        game.reload();
        QCOMPARE(game.tick(), 0);
    }
};

LEDGE_SUITE(ProjectApiTest)
#include "project_api_test.moc"
