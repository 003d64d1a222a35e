#include <QTest>
#include <map>
#include <set>
#include <utility>

#include "analysis/solver/game/arrival.h"
#include "analysis/solver/game/solve_game.h"
#include "core/analysis/solver/game/rooms.h"
#include "core/analysis/solver/won_levels.h"
#include "core/sim/trials.h"
#include "sim/trace.h"
#include "support/dice.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace ledge::test::rooms {
namespace {

constexpr int roomsInGame = 3;
constexpr std::int64_t ticksToJudge = 60'000;

Object randomDoor(Dice& dice, const std::string& id, double x) {
    return door(id, x, dice.below(roomsInGame), dice.pick<const char*>({"", "left", "right", "a", "b"}));
}

Object randomThing(Dice& dice, const std::string& id, double x) {
    const std::string counter = dice.oneIn(4) ? "coin" : "key";
    const auto mode = dice.pick({SwitchMode::once, SwitchMode::toggle, SwitchMode::timer});
    const std::vector<Object> things{
        loot(id, x, dice.pick({0, 45, 150}), counter),
        loot(id, x, 0, counter),
        {id, columnAt(x), Pickup{counter}},
        {id, Rect{x - 5, -10, 10, 10}, Switch{.counter = counter, .mode = mode, .seconds = 1}},
        lockAt(x, counter),
        onlyWhen(counter, dice.pick<Requirement>({true, false, 2}), wallAt(x)),
        onlyWhen(counter, dice.pick<Requirement>({true, false}), randomDoor(dice, id, x)),
        onlyWhen(counter, false, wallAt(x)),
    };
    return with(things[static_cast<std::size_t>(dice.below(static_cast<int>(things.size())))], &Object::id, id);
}

/// Each room leads on at its right, and perhaps anywhere at its left. What lies between may shut the way.
sim::Game randomGame(Dice& dice) {
    std::vector<Room> all;
    all.reserve(roomsInGame);
    for (int room = 0; room < roomsInGame; ++room)
        all.push_back({wallAt(-110), dice.oneIn(2) ? randomDoor(dice, "left", -80) : spotAt("left", -80),
                       randomThing(dice, "a", -40), randomThing(dice, "b", 30), randomThing(dice, "c", 55),
                       door("right", 80), wallAt(110)});
    return gameOf(all, dice.oneIn(5) ? std::vector<std::string>{"key"} : std::vector<std::string>{"key", "coin"});
}

struct RandomPlay {
    bool finished = false;
    std::set<std::size_t> levelsLeft = {};
    bool arrivesAsSolved = true;  // each arrival was the very state that the solver would start from
};

bool solverStartsAlike(const sim::Game& game, sim::GameState arrived) {
    const sim::World& world = sim::worldOf(game, arrived);
    arrived.state.hero.held = {};
    return sim::hashOf(world, solver::startOf(game, solver::arrivalOf(arrived))) == sim::hashOf(world, arrived.state);
}

RandomPlay playAtRandom(const sim::Game& game, Dice& dice, int runs) {
    RandomPlay play;
    for (int run = 0; run < runs && !play.finished; ++run) {
        sim::GameState now = sim::start(game);
        Buttons held;
        while (now.tick() < 500 && now.state.deaths == 0 && !play.finished) {
            if (dice.oneIn(8)) held = buttonsOf(dice.pick({"left", "right", "right", "left jump", "right jump"}));
            sim::step(game, now, held);
            if (now.state.tick == 0 && !solverStartsAlike(game, now)) play.arrivesAsSolved = false;
            if (now.state.finished) play.levelsLeft.insert(now.visit.level);
            play.finished = sim::isFinished(game, now);
        }
    }
    return play;
}

/// The level comes second. The hero arrives in a door that leads back, with one of each counter that the seed keeps.
sim::Game gameAround(Level level, Dice& dice) {
    const Vec2 spawn = std::exchange(level.settings.spawn, Vec2{level.settings.bounds.left, level.settings.bounds.top});
    level.objects.push_back({"porch", Rect{spawn.x - 2, spawn.y - 4, 4, 4}, Goal{"0.json"}});
    const sim::World world(level);

    Project project{.levels = {"0.json", "1.json"}};
    Room first{ground(), door("exit", 40, 1, "porch")};
    for (const sim::CounterInfo& counter : world.counters()) {
        if (dice.oneIn(2)) continue;
        project.keep.push_back(counter.name);
        first.push_back({"brought " + counter.name, columnAt(20), Pickup{counter.name}});
    }
    return {std::move(project), "rooms/project.json", {sim::World(sceneOf(first)), world}};
}

bool isWonAfterArrival(const sim::Game& game, const Replay& way) {
    sim::GameState now = sim::start(game);
    while (now.visit.level == 0) sim::step(game, now, now.state.finished ? Buttons() : buttonsOf("right"));
    while (!now.state.finished && now.state.tick < way.ticks()) sim::step(game, now, way.at(now.state.tick));
    return sim::isFinished(game, now) && now.state.deaths == 0;
}

}  // namespace
}  // namespace ledge::test::rooms

class GameHonestyTest : public QObject {
    Q_OBJECT

private slots:
    void whatRandomPlayFinishesIsNeverUnreachableAndEverySolutionFinishes() {
        const int firstSeed = settingOf("LEDGE_PROPERTY_SEED", 1);
        const int games = settingOf("LEDGE_RANDOM_GAMES", 100);
        const auto inBudget = [](const GameProgress& progress) { return progress.ticksTried < rooms::ticksToJudge; };
        std::map<Outcome, int> counts;
        QStringList missed;
        for (int seed = firstSeed; seed < firstSeed + games; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(seed);
            Dice dice(static_cast<std::uint32_t>(seed));
            const sim::Game game = rooms::randomGame(dice);
            const GameVerdict verdict = solveGame(game, inBudget);
            const rooms::RandomPlay play = rooms::playAtRandom(game, dice, verdict.outcome == Outcome::solved ? 5 : 40);

            ++counts[verdict.outcome];
            if (play.finished && verdict.outcome == Outcome::unknown) missed << QString::number(seed);
            QVERIFY2(play.arrivesAsSolved, which);
            QVERIFY2(!play.finished || verdict.outcome != Outcome::unreachable, which);
            QVERIFY2(verdict.outcome != Outcome::solved || rooms::finishes(game, verdict.replay), which);
            for (const std::size_t level : play.levelsLeft)
                QVERIFY2(solveLevelOf(game, level, inBudget).verdict.outcome != Outcome::unreachable, which);
        }
        qInfo("%d solved, %d unreachable, %d unknown; unknown but finished by random play: [%s]",
              counts[Outcome::solved], counts[Outcome::unreachable], counts[Outcome::unknown],
              qPrintable(missed.join(", ")));
        QVERIFY(counts[Outcome::solved] >= games / 10 && counts[Outcome::unreachable] >= games / 10);
    }

    void noProofRulesOutALevelOfAnyKindThatIsWonFromAnArrivalWithCounters() {
        const int firstSeed = settingOf("LEDGE_PROPERTY_SEED", 1);
        const int games = settingOf("LEDGE_RANDOM_GAMES", 100);
        const auto inBudget = [](const GameProgress& progress) {
            return progress.ticksTried < rooms::ticksToJudge / 3;
        };
        int tried = 0;
        for (int seed = firstSeed; seed < firstSeed + games / 2; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(seed);
            const std::optional<WonLevel> won = wonLevel(static_cast<std::uint32_t>(seed), 2);
            if (!won) continue;
            Dice dice(static_cast<std::uint32_t>(seed));
            const sim::Game game = rooms::gameAround(won->level, dice);
            if (!rooms::isWonAfterArrival(game, won->way)) continue;
            ++tried;
            const GameVerdict verdict = solveGame(game, inBudget);
            QVERIFY2(verdict.outcome != Outcome::unreachable, which);
            QVERIFY2(verdict.outcome != Outcome::solved || rooms::finishes(game, verdict.replay), which);
        }
        qInfo("%d were won", tried);
        QVERIFY(tried >= games / 20);
    }
};

LEDGE_SUITE(GameHonestyTest)
#include "game_honesty_test.moc"
