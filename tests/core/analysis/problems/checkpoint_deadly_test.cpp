#include <QTest>

#include "analysis/problems/spawn_problems.h"
#include "core/analysis/problems/hall.h"
#include "sim/hero/life.h"
#include "sim/step.h"
#include "support/dice.h"
#include "support/random_levels.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class CheckpointDeadlyTest : public QObject {
    Q_OBJECT

    static Object flagAt(Vec2 feet, const std::string& id = "flag") {
        return {id, Rect{feet.x - 16, feet.y - 64, 32, 64}, Checkpoint{}};
    }

    static Object shelf() { return solid("ledge", Rect{400, 0, 200, 20}); }

    static bool diesWhenPlayedInFull(const sim::World& world, const sim::Body& checkpoint) {
        sim::State state;
        state.checkpoint = checkpoint.id;
        sim::beginLife(world, state);
        while (state.tick < 3 * world.settings().tickRate) sim::step(world, state, {});
        return state.deaths > 0;
    }

private slots:
    void saysHowAnIdleHeroDies_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("fate");  // empty if it lives
        const auto row = [](const char* name, const std::vector<Object>& objects, const char* fate) {
            Level level = hallWith(objects);
            level.settings.bounds = {-1000, -1000, 3000, 1300};
            level.settings.clocks["beat"] = {.period = 4};
            QTest::newRow(name) << level << fate;
        };
        const Object flag = flagAt({500, 0});
        const Object spikes{"spikes", Rect{480, -10, 40, 10}, Hazard{}};
        const auto slimeAt = [](double left, double top) { return Object{"slime", Rect{left, top, 20, 20}, Enemy{}}; };
        const char* const falls = "falls out of the level";

        row("on a ledge", {flag, shelf()}, "");
        row("high over a ledge", {flagAt({500, -600}), shelf()}, "");
        row("sunk into a ledge", {flagAt({500, 5}), shelf()}, "");
        row("over a pit", {flag}, falls);
        row("on a ledge below the level", {flagAt({500, 900}), solid("ledge", Rect{400, 900, 200, 20})}, falls);
        row("in spikes", {flag, shelf(), spikes}, R"(is killed by "spikes" after 0.02 s)");
        row("in spikes that are absent", {flag, shelf(), onlyWhen("red", true, spikes)}, "");
        row("in spikes that come on a beat", {flag, shelf(), onlyWhen("beat", false, spikes)}, "after 2.02 s");
        row("on a ledge that goes on a beat", {flag, onlyWhen("beat", true, shelf())}, falls);
        row("on a lock that a key beside it opens",
            {flag, with(shelf(), &Solid::lock, "key"), pickupAt("key", 495, "key")}, falls);
        row("on a plate that removes the ledge",
            {flag, onlyWhen("red", false, shelf()), {"plate", Rect{480, -5, 40, 5}, Switch{.counter = "red"}}}, falls);
        row("on a belt", {flag, with(block("belt", {400, 0, 200, 20}), &Platform::belt, 100)}, falls);
        row("under a press", {flag, shelf(), block("press", {450, -200, 100, 20}, steady({0, 100}, 1.8))},
            R"(is crushed by "press")");
        row("on a patrol", {flag, shelf(), moving(slimeAt(700, -20), shuttle({-300, 0}))}, R"(is killed by "slime")");
        row("on a patrol that takes over 3 s to come", {flag, shelf(), moving(slimeAt(820, -20), shuttle({-400, 0}))},
            "");
        row("over an enemy, which it stomps", {flagAt({500, -100}), shelf(), slimeAt(490, -20)}, "");
        row("over one that cannot be stomped",
            {flagAt({500, -100}), shelf(), with(slimeAt(490, -20), &Enemy::stomp, false)}, R"(is killed by "slime")");
        row("in a gale", {flag, shelf(), {"gale", Rect{0, -200, 900, 200}, Region{.wind = {200, 0}}}}, falls);
        row("half way up a ladder over a pit", {flag, {"ladder", Rect{484, -100, 32, 200}, Ladder{}}}, falls);
        row("on top of that ladder", {flag, {"ladder", Rect{484, 0, 32, 200}, Ladder{}}}, "");
        row("over a portal to a ledge", {flagAt({900, 0}), shelf(), {"portal", Rect{880, 50, 40, 40}, Portal{"ledge"}}},
            "");
        row("over a portal to spikes",
            {flagAt({500, -200}),
             shelf(),
             {"spikes", Rect{900, -10, 40, 10}, Hazard{}},
             {"portal", Rect{480, -100, 40, 40}, Portal{"spikes"}}},
            R"(is killed by "spikes")");
        row("at the end of a steep see-saw",
            {flagAt({590, 0}), block("seesaw", {400, 0, 200, 12}, Seesaw{.maxAngle = 80, .speed = 120})}, falls);
        row("carried off its ledge by tick 0", {moving(flag, with(shuttle({400, 0}), &Path::phase, 0.5)), shelf()},
            falls);
        row("absent, over a pit", {onlyWhen("red", true, flag)}, falls);

        // Far more awake props than are simulated for each checkpoint.
        std::vector<Object> crowded{flag,
                                    shelf(),
                                    onlyWhen("red", true, spikes),
                                    {"plate", Rect{560, -5, 40, 5}, Switch{.counter = "red", .mode = SwitchMode::hold}},
                                    {"crate", CentredBox{{580, -100}, {20, 20}}, Prop{}}};
        for (int i = 0; i < 50; ++i)
            crowded.push_back({"box-" + std::to_string(i), CentredBox{{1900, -900.0 + 22 * i}, {20, 20}}, Prop{}});
        row("in spikes that a falling crate raises", crowded, R"(is killed by "spikes")");
    }

    void saysHowAnIdleHeroDies() {
        QFETCH(Level, level);
        QFETCH(QString, fate);
        const sim::World world(level);
        const std::optional<Problem> problem = findCheckpointDeadly(world, *world.find("flag"), [] { return true; });
        const QString message = problem ? QString::fromStdString(problem->message) : QString();
        QVERIFY2(fate.isEmpty() ? !problem : message.contains(fate), qPrintable(message));
    }

    void eachCheckpointIsJudgedByItself() {
        const Object spikes{"spikes", Rect{480, -10, 40, 10}, Hazard{}};
        const Level level =
            hallWith({shelf(), spikes, flagAt({500, 0}, "b"), flagAt({420, 0}, "safe"), flagAt({510, -90}, "a")});
        const Problems problems = problemsIn(level);
        QCOMPARE(summaryOf(problems), "checkpoint-deadly b, checkpoint-deadly a");
        QCOMPARE(problems[1].area.value(), (Rect{500, -122, 20, 32}));
        QVERIFY(!problems[1].isError());
    }

    void stoppingEarlyNeverChangesTheAnswer() {
        int deadly = 0;
        int safe = 0;
        for (std::uint32_t seed = 1; seed <= 50; ++seed) {
            Level level = randomLevel(seed, 15, seed % 4 == 0);
            Dice dice(seed);
            for (int i = 0; i < 4; ++i)
                level.objects.push_back(
                    flagAt({dice.between(-300, 300), dice.between(-200, 220)}, "extra-flag-" + std::to_string(i)));
            const sim::World world(level);
            for (const Object& object : level.objects) {
                if (!object.can().savesPlay) continue;
                const sim::Body& checkpoint = *world.find(object.id);
                const bool dies = diesWhenPlayedInFull(world, checkpoint);
                QVERIFY2(findCheckpointDeadly(world, checkpoint, [] { return true; }).has_value() == dies,
                         qPrintable(QString("seed %1, %2").arg(seed).arg(object.id.c_str())));
                ++(dies ? deadly : safe);
            }
        }
        QVERIFY2(deadly >= 20 && safe >= 20, qPrintable(QString("%1 deadly, %2 safe").arg(deadly).arg(safe)));
    }

    void aHeroAtRestIsNotPlayedOn() {
        const sim::World world(hallWith({flagAt({500, 0}), shelf()}));
        int ticks = 0;
        QVERIFY(!findCheckpointDeadly(world, *world.find("flag"), [&] { return ++ticks > 0; }));
        QCOMPARE(ticks, 1);
    }
};

LEDGE_SUITE(CheckpointDeadlyTest)
#include "checkpoint_deadly_test.moc"
