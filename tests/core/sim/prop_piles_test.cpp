#include <QTest>

#include "geometry/polygon.h"
#include "sim/pose.h"
#include "sim/props/prop_states.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/piles.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

bool hasAwakeProps(const sim::State& state) {
    return std::ranges::any_of(state.props->props,
                               [](const sim::PropState& prop) { return prop.mode == sim::PropMode::awake; });
}

void playFor(const sim::World& world, sim::State& state, double seconds, Buttons buttons = {}) {
    for (const double end = world.secondsAt(state.tick) + seconds; world.secondsAt(state.tick) < end;)
        sim::step(world, state, buttons);
}

/// Names a prop that is deep in another surface, or that hangs with nothing near its underside.
QString faultInPile(const sim::World& world, const sim::State& state) {
    constexpr double deepest = 4;  // px
    constexpr double widestGap = 2;
    QString fault;
    world.forEachProp([&](const sim::Body& prop) {
        sim::Pose pose = sim::poseOf(world, state, prop);
        const Polygon outline = sim::outlineOf(prop, pose);
        pose.offset.y += widestGap;
        const Polygon lowered = sim::outlineOf(prop, pose);
        bool isHeld = false;
        sim::forEachBodyIn(world, state, sim::boundsOf(prop, pose), [&](const sim::Body& other) {
            if (&other == &prop) return;
            const Polygon shape = sim::outlineOf(other, sim::poseOf(world, state, other));
            isHeld = isHeld || convexOverlap(lowered, shape, 0);
            if (convexOverlap(outline, shape, deepest))
                fault = QString::fromStdString(prop.name + " is inside " + other.name);
        });
        if (!isHeld) fault = QString::fromStdString(prop.name + " hangs in the air");
    });
    return fault;
}

/// The mean of the props' centres.
Vec2 middleOfProps(const sim::World& world, const sim::State& state) {
    Vec2 sum;
    double count = 0;
    world.forEachProp([&](const sim::Body& prop) {
        sum += sim::positionOf(prop, sim::poseOf(world, state, prop));
        ++count;
    });
    return sum / count;
}

/// Lifts the floor of the bin onto a platform.
Level pileOnAPlatform(const Pile& pile, const Motion& motion) {
    Level level = levelOf(pile);
    level.objects[0] = ground(400);
    level.settings.spawn = {-2000, 400};
    level.objects.push_back(platform("floor", {100 + pile.columns * 20.0, 0}, motion, {pile.columns * 40.0, 16}));
    return level;
}

}  // namespace

class PropPilesTest : public QObject {
    Q_OBJECT

private slots:
    void comesToRest_data() {
        QTest::addColumn<Pile>("pile");
        QTest::addColumn<int>("tickRate");
        QTest::newRow("a small one") << Pile{40, 6} << 60;
        QTest::newRow("a tower") << Pile{18, 1} << 60;
        for (const int rate : {30, 60, 240}) QTest::addRow("500 at %d Hz", rate) << Pile{500, 22} << rate;
        QTest::newRow("deep") << Pile{300, 6} << 60;
        QTest::newRow("wide") << Pile{400, 80} << 60;
        QTest::newRow("tumbled") << Pile{.count = 300, .columns = 16, .staggered = true} << 60;
        QTest::newRow("of many sizes") << Pile{.count = 300, .columns = 16, .smallestSide = 12} << 60;
        QTest::newRow("of many weights") << Pile{.count = 300, .columns = 16, .greatestDensity = 30} << 60;
        QTest::newRow("slippery") << Pile{.count = 300, .columns = 16, .friction = 0.05} << 60;
    }
    void comesToRest() {
        QFETCH(Pile, pile);
        QFETCH(int, tickRate);
        const sim::World world(levelOf(pile, tickRate));
        sim::State state = sim::start(world);
        playFor(world, state, 6);
        QVERIFY(!hasAwakeProps(state));
        QCOMPARE(faultInPile(world, state), "");
    }

    void fallsWhenItsFloorDoes() {
        const sim::World world(pileOnAPlatform({120, 10}, afterAWait(4, {0, 900}, 3000)));
        sim::State state = sim::start(world);
        playFor(world, state, 3.9);
        QVERIFY(!hasAwakeProps(state));
        playFor(world, state, 8);
        QVERIFY(middleOfProps(world, state).y > 200);
        QCOMPARE(faultInPile(world, state), "");
    }

    void ridesALift() {
        const sim::World world(pileOnAPlatform({120, 10}, afterAWait(4, {0, -300}, 150)));
        sim::State state = sim::start(world);
        playFor(world, state, 3.9);
        const double height = middleOfProps(world, state).y;
        playFor(world, state, 6);
        QVERIFY(std::abs(middleOfProps(world, state).y - (height - 300)) < 20);
        QVERIFY(!hasAwakeProps(state));
        QCOMPARE(faultInPile(world, state), "");
    }

    void settlesAgainWhenItsFootIsPushedAway() {
        Level level = levelOf({10, 1, 30});
        level.objects.erase(level.objects.begin() + 1, level.objects.begin() + 3);
        const sim::World world(level);
        sim::State state = sim::start(world);
        playFor(world, state, 4);
        QVERIFY(std::ranges::any_of(state.props->props, &sim::PropState::buried));
        playFor(world, state, 3, buttonsOf("right"));
        QVERIFY(sim::poseOf(world, state, *world.find("crate0")).offset.x > 20);
        playFor(world, state, 2, buttonsOf("left"));
        playFor(world, state, 4);
        QCOMPARE(faultInPile(world, state), "");
    }

    void rewindsExactlyWhateverTheOrderOfObjects() {
        Level level = levelOf({.count = 100, .columns = 8, .staggered = true});
        const sim::World world(level);
        sim::State state = sim::start(world);
        playFor(world, state, 0.8);
        sim::State copy = state;
        playFor(world, state, 2);

        std::ranges::reverse(level.objects);
        const sim::World reversed(level);
        playFor(reversed, copy, 2);
        QCOMPARE(sim::hashOf(reversed, copy), sim::hashOf(world, state));
    }
};

LEDGE_SUITE(PropPilesTest)
#include "prop_piles_test.moc"
