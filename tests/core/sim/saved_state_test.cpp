#include <QTest>

#include "sim/saved_state.h"
#include "sim/state_members.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

struct Trio {
    int first = 0;
    int second = 0;
    Vec2 third;
};

static_assert(sim::listsEachMemberOnce<Trio>(std::tuple(&Trio::first, &Trio::second, &Trio::third)));
static_assert(!sim::listsEachMemberOnce<Trio>(std::tuple(&Trio::first, &Trio::second)));
static_assert(!sim::listsEachMemberOnce<Trio>(std::tuple(&Trio::first, &Trio::first, &Trio::third)));

Level tumblingCrate() { return sceneOf({ground(), {"crate", CentredBox{{90, -200}}, Prop{}}}); }

sim::State stateAfter(const sim::World& world, const Replay& replay) {
    sim::State state = sim::start(world);
    while (state.tick < replay.ticks()) sim::step(world, state, replay.at(state.tick));
    return state;
}

}  // namespace

class SavedStateTest : public QObject {
    Q_OBJECT

private slots:
    void aRunThatIsSavedAndRestoredOnEveryTickIsTheSameRun() {
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            const Level level = randomLevel(seed, 24);
            const sim::World world(level);
            const sim::World loadedAgain(level);
            const Replay replay = randomReplay(seed, 200, level.settings.tickRate);
            sim::State state = sim::start(world);
            std::vector<std::byte> bytes = sim::saveState(world, {state, state});
            while (state.tick < replay.ticks()) {
                sim::State restored = sim::restoreState(loadedAgain, bytes).after;
                sim::step(loadedAgain, restored, replay.at(restored.tick));
                sim::step(world, state, replay.at(state.tick));
                bytes = sim::saveState(loadedAgain, {{}, restored});
                QVERIFY2(restored.hero == state.hero && sim::hashOf(world, restored) == sim::hashOf(world, state),
                         qPrintable(QString("level %1 differs on tick %2").arg(seed).arg(state.tick)));
            }
        }
    }

    void anyChangedBitOrLengthIsRefused() {
        const sim::World world(tumblingCrate());
        const std::vector<std::byte> sound = sim::saveState(world, {{}, stateAfter(world, replayOf({{30, "right"}}))});
        const auto errorIn = [&](std::span<const std::byte> bytes) {
            return errorOf([&] { sim::restoreState(world, bytes); });
        };
        for (std::size_t bit = 0; bit < 8 * sound.size(); ++bit) {
            std::vector<std::byte> bytes = sound;
            bytes[bit / 8] ^= std::byte{1} << (bit % 8);
            QCOMPARE(errorIn(bytes), "the saved state is damaged");
        }
        for (std::size_t length = 0; length < sound.size(); ++length)
            QCOMPARE(errorIn(std::span(sound).first(length)),
                     length < 8 ? "the saved state is cut short" : "the saved state is damaged");
        std::vector<std::byte> longer = sound;
        longer.emplace_back();
        QCOMPARE(errorIn(longer), "the saved state is damaged");
    }

    void onlyAChangeOfPlayMakesItAnotherLevel() {
        Level level = tumblingCrate();
        const sim::World world(level);
        const std::vector<std::byte> bytes = sim::saveState(world, {{}, stateAfter(world, replayOf({{9}}))});
        level.objects[1].look.color = "#123456";
        QCOMPARE(sim::restoreState(sim::World(level), bytes).after.tick, 9);
        level.objects.pop_back();
        QVERIFY(errorOf([&] { sim::restoreState(sim::World(level), bytes); }).contains("is of another level"));
    }
};

LEDGE_SUITE(SavedStateTest)
#include "saved_state_test.moc"
