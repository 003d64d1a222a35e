#include <QTest>

#include "analysis/solver/game/solve_game.h"
#include "core/analysis/solver/game/rooms.h"
#include "fields/json.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace ledge::test::rooms {
namespace {

struct KnownGame {
    const char* name = "";
    const char* answer = "";  // the levels of the route, or the outcome and the level where it is stuck
    std::vector<Room> all = {};
};

Object lever(double x, SwitchMode mode) { return {"lever", columnAt(x), Switch{.counter = "key", .mode = mode}}; }

std::vector<KnownGame> gamesOfLinks() {
    const Room plain{door("exit", 100)};
    return {
        {"one after another", "0 1 2", {plain, plain, plain}},
        {"a wall in the second", "unreachable 1", {plain, {wallAt(50), door("exit", 100)}, plain}},
        {"a level with no goal", "unreachable 1", {plain, {}, plain}},
        {"a ring with no end", "unreachable", {plain, {door("exit", 100, 0)}}},
        {"the nearer goal leads to a trap",
         "0 2",
         {{door("near", 40), door("far", -120, 2)}, {wallAt(50), door("exit", 100)}, plain}},
        {"a goal in the way of another",
         "unreachable 0",
         {{door("near", 40, 1), door("far", 120, 2)}, {door("back", 100, 0)}, plain}},
        {"arriving past a wall",
         "0 1",
         {{door("exit", 100, 1, "porch")}, {wallAt(50), spotAt("porch", 100), door("exit", 200)}}},
        {"arriving behind a wall",
         "unreachable 1",
         {{door("exit", 100, 1, "porch")}, {wallAt(-50), spotAt("porch", -100), door("exit", 100)}}},
        {"arriving in a door that leads back",
         "0 1",
         {{door("exit", 100, 1, "back")}, {door("back", -100, 0), door("exit", 100)}}},
        {"round a wall through another level",
         "0 1 0 2",
         {{door("cave", -60, 1), wallAt(50), spotAt("yard", 100), door("exit", 200, 2)},
          {door("out", 100, 0, "yard")},
          plain}},
    };
}

std::vector<KnownGame> gamesOfCounters() {
    const Room plain{door("exit", 100)};
    const Room locked{lockAt(50), door("exit", 100)};
    const Room keyBehind{loot("key", -100), door("exit", 100)};
    const Room coins{loot("a", -40, 0, "coin"), loot("b", -100, 45, "coin"), loot("high", 40, 150, "coin"),
                     door("exit", 100)};
    return {
        {"a key off the way, for a later door", "0 1 2", {keyBehind, plain, locked}},
        {"a key out of reach", "unreachable 1", {{loot("key", -100, 150), door("exit", 100)}, locked}},
        {"a key behind the goal", "unreachable 1", {{loot("key", 200), door("exit", 100)}, locked}},
        {"a key after its door", "unreachable 0", {locked, keyBehind}},
        {"one key for two doors", "unknown 2", {keyBehind, locked, locked}},
        {"all the coins in reach", "0 1 2", {coins, coins, {tollAt(100, 4)}}},
        {"a coin too many", "unreachable 2", {coins, coins, {tollAt(100, 7)}}},
        {"a coin to leave lying",
         "0 1",
         {{loot("coin", 50, 0, "coin"), door("exit", 150)}, {onlyWhen("coin", true, wallAt(50)), door("exit", 100)}}},
        {"one coin, but not two",
         "0 1",
         {{loot("a", 40, 0, "coin"), loot("b", 120, 0, "coin"), door("exit", 200)},
          {onlyWhen("coin", 2, wallAt(50)), tollAt(100, 1)}}},
        {"a lever for a later gate",
         "0 1",
         {{lever(-100, SwitchMode::toggle), door("exit", 100)},
          {onlyWhen("key", false, wallAt(50)), door("exit", 100)}}},
        {"a timer that runs on",
         "0 1",
         {{lever(-40, SwitchMode::timer), door("exit", 60)}, {onlyWhen("key", false, wallAt(50)), door("exit", 100)}}},
        {"a key brought to a level that has a timer for it",
         "0 1",
         {keyBehind, {lockAt(50), lever(150, SwitchMode::timer), door("exit", 200)}}},
        {"a hub with a key in a side room",
         "0 1 0 2",
         {{door("side", -100, 1, "back"), lockAt(50), door("exit", 100, 2)},
          {door("back", -100, 0, "side"), loot("key", 150)},
          plain}},
        {"a hub whose side room is shut",
         "unreachable 0",
         {{door("side", -100, 1), lockAt(50), door("exit", 100, 2)},
          {door("back", -100, 0), wallAt(50), loot("key", 150)},
          plain}},
        {"a key that does not come back",
         "unreachable 0",
         {{door("side", -100, 1), onlyWhen("key", 2, door("exit", 100, 2))},
          {loot("key", 50), door("back", 100, 0)},
          plain}},
    };
}

std::vector<KnownGame> knownGames() {
    std::vector<KnownGame> games = gamesOfLinks();
    for (KnownGame& game : gamesOfCounters()) games.push_back(std::move(game));
    return games;
}

QString answerOf(const GameVerdict& verdict) {
    QStringList words;
    for (const Stay& stay : verdict.stays) words << QString::number(stay.entrance.level);
    if (verdict.outcome != Outcome::solved) words << (verdict.outcome == Outcome::unknown ? "unknown" : "unreachable");
    if (verdict.stuckIn) words << QString::number(*verdict.stuckIn);
    return words.join(' ');
}

constexpr auto noLimit = [](const GameProgress& /*progress*/) { return true; };

Outcome outcomeOf(const std::vector<Room>& all, std::size_t level) {
    return solveLevelOf(gameOf(all), level, noLimit).verdict.outcome;
}

}  // namespace
}  // namespace ledge::test::rooms

class SolveGameTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data() {
        QTest::addColumn<int>("row");
        int row = 0;
        for (const rooms::KnownGame& game : rooms::knownGames()) QTest::newRow(game.name) << row++;
    }

    void answers() {
        QFETCH(int, row);
        const rooms::KnownGame known = rooms::knownGames()[static_cast<std::size_t>(row)];
        const sim::Game game = rooms::gameOf(known.all);
        const GameVerdict verdict = solveGame(game, rooms::noLimit);
        QCOMPARE(rooms::answerOf(verdict), known.answer);
        QCOMPARE(rooms::finishes(game, verdict.replay), verdict.outcome == Outcome::solved);
    }

    void aCounterThatIsNotKeptOpensNothing() {
        using namespace rooms;
        const sim::Game game = gameOf({{loot("key", 50), door("exit", 100)}, {lockAt(50), door("exit", 100)}}, {});
        QCOMPARE(answerOf(solveGame(game, noLimit)), "unreachable 1");
    }

    void stopsWhenAskedAndSaysWhere() {
        using namespace rooms;
        const Room plain{door("exit", 100)};
        const sim::Game game = gameOf({plain, plain, plain});
        double share = 0;
        const GameVerdict verdict = solveGame(game, [&](const GameProgress& progress) {
            share = progress.share;
            return progress.level == 0;
        });
        QCOMPARE(answerOf(verdict), "unknown 1");
        QCOMPARE(verdict.reason, Reason::stopped);
        QCOMPARE(share, 1.0 / 3);
        QCOMPARE(solveLevelOf(game, 2, [](const GameProgress&) { return false; }).verdict.reason, Reason::stopped);
    }

    void printsTheRouteWithTheTicksOfTheGame() {
        using namespace rooms;
        const sim::Game game = gameOf({{door("out", 100)}, {solid("step", Rect{50, -20, 200, 20}), door("end", 150)}});
        const GameVerdict verdict = solveGame(game, noLimit);
        const Value printed = parseJson(formatVerdict(game, verdict), "");
        const double arrival = static_cast<double>(verdict.stays[0].way.replay.ticks() + 1);
        QVERIFY(printed.find("route")->items()[1] ==
                Value(Members{{"level", "1.json"}, {"tick", arrival}, {"goal", "end"}}));
        QCOMPARE(printed.find("seconds")->number(), static_cast<double>(verdict.replay.ticks()) / 30);
        QCOMPARE(printed.find("tightest")->find("level")->text(), "1.json");
        QVERIFY(printed.find("tightest")->find("tick")->number() >= arrival);
    }

    void aLevelIsJudgedWithWhatCanBeBrought() {
        using namespace rooms;
        const Room locked{lockAt(50), door("exit", 100)};
        const Room walled{wallAt(50), loot("key", -100), door("exit", 100)};
        QCOMPARE(outcomeOf({{loot("key", -100), door("exit", 100)}, locked}, 1), Outcome::solved);
        QCOMPARE(outcomeOf({{loot("key", -100, 150), door("exit", 100)}, locked}, 1), Outcome::unreachable);
        QCOMPARE(outcomeOf({locked, {loot("key", -100), door("exit", 100)}}, 0), Outcome::unreachable);
        QCOMPARE(outcomeOf({walled, locked}, 1), Outcome::unknown);
        QCOMPARE(outcomeOf({walled, {door("exit", 100)}}, 1), Outcome::solved);

        const Object unavoidable{"coin", columnAt(50), Pickup{}};
        const Room shutByCoins{onlyWhen("coin", true, wallAt(50)), door("exit", 100)};
        QVERIFY(outcomeOf({{unavoidable, door("exit", 100)}, shutByCoins}, 1) != Outcome::solved);
    }

    void aLevelIsJudgedFromWhereItIsEntered() {
        using namespace rooms;
        const Room first{door("exit", 100, 1, "porch")};
        QCOMPARE(outcomeOf({first, {wallAt(50), spotAt("porch", 100), door("exit", 200)}}, 1), Outcome::solved);
        QCOMPARE(outcomeOf({first, {wallAt(-50), spotAt("porch", -100), door("exit", 100)}}, 1), Outcome::unreachable);

        const auto leadsOnlyBack = [&](const Room& room) {
            const LevelVerdict judged = solveLevelOf(gameOf({first, room}), 1, noLimit);
            return judged.verdict.outcome == Outcome::solved ? std::optional(judged.leadsOnlyBack) : std::nullopt;
        };
        QCOMPARE(leadsOnlyBack({door("porch", -100, 0), door("exit", 100)}), std::optional(false));
        QCOMPARE(leadsOnlyBack({door("porch", -100, 0)}), std::optional(false));
        QCOMPARE(leadsOnlyBack({door("porch", -100, 0), wallAt(50), door("exit", 100)}), std::optional(true));
    }
};

LEDGE_SUITE(SolveGameTest)
#include "solve_game_test.moc"
