#include <QTest>
#include <ledge/ledge.h>

#include "support/dice.h"
#include "support/near.h"
#include "support/random_levels.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class PoseListTest : public QObject {
    Q_OBJECT

    static State startOf(const Level& level) { return State(World::parse(formatLevel(level))); }

    /// The id of the first whose pose is not exactly its view's.
    static std::string firstMisplaced(PoseList& list, const State& state, double share) {
        for (const ObjectPose& pose : list.of(state, share)) {
            const ObjectView view = state.find(pose.id).value().blended(share);
            if (pose.position != view.position() || pose.angle != view.angle() || pose.present != view.isPresent())
                return std::string(pose.id);
        }
        return {};
    }

private slots:
    void listsWhatMovesOrVanishesInTheLevelsOrder() {
        const State state = startOf(room({platform("z", {0, -90}, shuttle({50, 0})), platform("still", {0, -190}),
                                          pickupAt("coin", 90), childOf("z", platform("a", {0, -290}))}));
        PoseList list;
        std::string ids;
        for (const ObjectPose& pose : list.of(state)) ids.append(pose.id).append(" ");
        QCOMPARE(ids, "z coin a ");
    }

    void blendsPlatformsAndTheHeroBetweenTicks() {
        State state = startOf(room({platform("ferry", {0, -200}, shuttle({600, 0}, 60))}));
        for (int tick = 0; tick < 10; ++tick) state.step({.right = true});
        const Vec2 before = state.hero().position;
        state.step({.right = true});
        PoseList list;
        LEDGE_NEAR(list.of(state, 0.25)[0].position, Vec2(Vec2{10.25, -200}), 1e-9);
        LEDGE_NEAR(state.find("ferry")->blended(0).box().centre().x, 10, 1e-9);
        QCOMPARE(state.blendedHero(0).position, before);
        LEDGE_NEAR(state.blendedHero(0.5).box.centre().x, (before.x + state.hero().position.x) / 2, 1e-9);
    }

    void aLeapIsNotBlended() {
        State state = startOf(room({platform("paternoster", {0, -200}, Looping{.span = Interval{-400, -100}})}));
        PoseList list;
        int leaps = 0;
        for (int tick = 0; tick < 3000 && leaps == 0; ++tick) {
            const Vec2 before = list.of(state)[0].position;
            state.step({});
            const Vec2 after = list.of(state)[0].position;
            const bool leapt = distance(before, after) > 50;
            QCOMPARE(list.of(state, 0)[0].position, leapt ? after : before);
            leaps += leapt;
        }
        QCOMPARE(leaps, 1);
    }

    void givesTheViewsPosesWhateverCameBefore() {
        PoseList list;
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            Dice dice(seed);
            State state = startOf(randomLevel(seed, 25));
            State kept = state;
            const Replay replay = randomReplay(seed, 200, 60);
            for (std::int64_t turn = 0; turn < replay.ticks(); ++turn) {
                for (int steps = dice.pick({0, 1, 1, 1, 2}); steps > 0; --steps) state.step(replay.at(turn));
                if (dice.oneIn(40)) std::swap(state, kept);
                if (dice.oneIn(60)) state.kill();
                if (const auto poses = list.of(kept.tick() % 2 == 0 ? state : kept); !poses.empty() && dice.oneIn(50))
                    state.remove(poses[dice.below(static_cast<int>(poses.size()))].id);
                const std::string id = firstMisplaced(list, state, dice.pick({0.0, 0.3, 0.9, 1.0}));
                QVERIFY2(id.empty(), qPrintable(QString("%1, seed %2, turn %3").arg(id.c_str()).arg(seed).arg(turn)));
            }
        }
    }

    void straightLegsGiveTheSameBitsOverManyLaps() {
        Dice dice(1);
        std::vector<Object> ferries;
        for (int i = 0; i < 40; ++i) {
            Path path = pathThrough({{}, {dice.between(1, 90), 0}, {7, dice.between(-60, 60)}}, dice.between(30, 400),
                                    dice.pick({Repeat::pingPong, Repeat::cycle}));
            path.phase = dice.between(0, 1);
            if (dice.oneIn(3)) path.period = dice.pick({0.5, 1.0, 2.5});
            for (PathNode& node : path.nodes) node.wait = dice.pick({0.0, 0.0, 0.1});
            ferries.push_back(platform("ferry" + std::to_string(i), {0, -300}, path));
        }
        State state = startOf(room(std::move(ferries)));
        PoseList list;
        for (int tick = 0; tick < 1200; ++tick) {
            state.step({});
            QCOMPARE(firstMisplaced(list, state, tick % 3 == 0 ? 0.5 : 1), "");
        }
    }

    void theRevisionChangesOnlyWithTheLevel() {
        State state = startOf(room({platform("old", {0, -90}, shuttle({50, 0}))}));
        PoseList list;
        list.of(state);
        const std::uint64_t first = list.revision();
        state.step({});
        list.of(State(state), 0.5);
        QCOMPARE(list.revision(), first);
        state.swapLevel(World::parse(formatLevel(room({platform("new", {0, -90}, shuttle({0, -50}))}))));
        QCOMPARE(list.of(state, 0.5)[0].id, "new");
        QVERIFY(list.revision() > first && firstMisplaced(list, state, 0.5).empty());
    }
};

LEDGE_SUITE(PoseListTest)
#include "pose_list_test.moc"
