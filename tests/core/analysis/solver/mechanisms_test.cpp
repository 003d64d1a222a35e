#include <QTest>
#include <set>

#include "analysis/solver/proofs/jump_graph.h"
#include "analysis/solver/proofs/mechanisms.h"
#include "analysis/solver/solve.h"
#include "level/tables.h"
#include "sim/step.h"
#include "support/course.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// For each table, the fields that play depends on and that the proofs have been checked against.
const QMap<QString, QString> fieldsThoughtAbout{
    {"ledge-level", "format version bounds spawn tickRate hero clocks objects"},
    {"clock", "period on phase"},
    {"hero",
     "size runSpeed accelTime accelEasing brakeTime brakeEasing airControl gravity maxFallSpeed jumpHeight jumpCut "
     "jumpEasing jumpTime coyoteTime jumpBuffer cornerNudge stepHeight maxSlope inherit airJumps wallJump "
     "wallSlideSpeed dashDistance dashTime climbSpeed"},
    {"any object", "id rect polygon position size motion parent upright when"},
    {"solid", "type oneWay bounce grip lock breaks"},
    {"hazard", "type"},
    {"prop", "type density friction"},
    {"platform", "type oneWay angle spin belt harmful bounce grip lock breaks"},
    {"enemy", "type stomp bounce"},
    {"ladder", "type"},
    {"prefab", "type"},
    {"region", "type wind swim hero"},
    {"portal", "type to press"},
    {"terrain", "type cell firstCell legend rows"},
    {"legend entry", "shape polygon bounce grip"},
    {"path", "kind nodes speed easing repeat start delay returnAfter phase period while"},
    {"node", "at in out speed time easing wait"},
    {"ellipse", "kind radii period speed clockwise phase"},
    {"looping", "kind direction speed span phase period"},
    {"pendulum", "kind length swing period phase"},
    {"vanishing", "kind delay speed returnAfter"},
    {"falling", "kind speed riseSpeed depth partner"},
    {"seesaw", "kind maxAngle speed"},
    {"elevator", "kind floors startFloor speed easing delay"},
    {"floor", "at call"},
};

/// All that such a role does is known from its promise, its links and its counters.
bool isOnlyAZoneWithAPromise(std::string_view name) {
    return std::any_of(allRoles().begin(), allRoles().end(), [name](const Role& role) {
        const Capabilities can = infoOf(role).can;
        return infoOf(role).name == name && can.leavesHeroAlone && !can.holdsHero && !can.kills;
    });
}

void findNewFields(const Layouts& layouts, bool areObjects, std::set<QString>& found) {
    for (const auto& layout : layouts) {
        const QString table = QString::fromUtf8(layout->name.data(), std::ssize(layout->name));
        QStringList known = fieldsThoughtAbout[table == "overrides" ? "hero" : table].split(' ');
        if (areObjects) known += fieldsThoughtAbout["any object"].split(' ');
        for (const Key& key : layout->keys) {
            if (!key.affectsPlay) continue;
            const QString name = QString::fromUtf8(key.info.key.data(), std::ssize(key.info.key));
            // Such a zone may still gain a way to read a counter, which would change what matters.
            const bool isPromised = isOnlyAZoneWithAPromise(layout->name) && key.info.type != FieldType::condition;
            if (!known.contains(name) && !isPromised) found.insert(table + "." + name);
            if (name != "objects") findNewFields(key.layouts, false, found);
        }
    }
}

/// The level's world, with one of its bodies changed to something that no level can have yet.
sim::World worldWithChanged(const Level& level, std::string_view id, void (*change)(sim::Body&)) {
    std::vector<sim::Body> bodies;
    sim::World(level).forEachBody([&](const sim::Body& body) {
        bodies.push_back(body);
        if (body.name == id) change(bodies.back());
    });
    return {level.settings, bodies};
}

Verdict verdictIn(const sim::World& world) {
    return solve(world, [](const SolveProgress& progress) { return progress.ticksTried < 3'000'000; },
                 {.natural = false});
}

}  // namespace

class MechanismsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldOfPlayHasBeenThoughtAbout() {
        std::set<QString> found;
        findNewFields(settingsTable().layouts, false, found);
        findNewFields(objectTable().layouts, true, found);
        QVERIFY2(found.empty(),
                 qPrintable("Make each proof model these, or give them a Mechanism that switches it off (see "
                            "analysis/solver/proofs/mechanisms.h). Then list them in this test: " +
                            QStringList(found.begin(), found.end()).join(' ')));
    }

    void everyKindOfMotionIsKnown() {
        const std::vector<Motion> motions{shuttle({100, 0}), Ellipse{}, Looping{},
                                          Vanishing{},       Falling{}, elevatorThrough({{0, 0}, {0, -99}}),
                                          Pendulum{},        Seesaw{}};
        for (const Motion& motion : motions) {
            const sim::World world(sceneOf({platform("deck", {0, 100}, motion)}));
            QVERIFY(!solver::mechanismsOf(world, *world.find("deck")).includes({solver::Mechanism::unknown}));
        }
    }

    void aZoneWithNoPromiseSwitchesEveryProofOff_data() {
        QTest::addColumn<Level>("level");
        QTest::newRow("out of reach") << Course().gap(300).level();
        QTest::newRow("stopped at one place") << Course().wall(105).level();
        Level sealed = Course().gap(0).level();
        for (const Rect& wall : {Rect{300, -100, 20, 100}, Rect{300, -120, 100, 20}})
            sealed.objects.push_back(solid("wall-" + std::to_string(sealed.objects.size()), wall));
        QTest::newRow("sealed off") << sealed;
    }

    void aZoneWithNoPromiseSwitchesEveryProofOff() {
        QFETCH(Level, level);
        level.objects.push_back({"portal", Rect{60, -40, 20, 40}, Marker{}});
        QCOMPARE(verdictIn(sim::World(level)).outcome, Outcome::unreachable);
        const Verdict verdict =
            verdictIn(worldWithChanged(level, "portal", [](sim::Body& body) { body.can.leavesHeroAlone = false; }));
        QCOMPARE(std::pair(verdict.outcome, verdict.reason), std::pair(Outcome::unknown, Reason::unmodelled));
    }

    void aNewKindOfMotionSwitchesTheJumpGraphOff() {
        const Level level = Course().ferry(300, 5, 340).level();
        const auto hasGraph = [](const sim::World& world) {
            const sim::State start = sim::start(world);
            return solver::jumpGraphOf(world, start, solver::heroGridOf(world, start), {}).has_value();
        };
        QVERIFY(hasGraph(sim::World(level)));
        QVERIFY(!hasGraph(worldWithChanged(level, "part-0", [](sim::Body& body) { body.kind = "unheard of"; })));
    }

    void aPartOfTheStateThatNoProofAllowsForIsUnknown() {
        const sim::World world(Course().gap(100).level());
        sim::State state = sim::start(world);
        for (int tick = 0; tick < 10; ++tick) sim::step(world, state, {.right = true});
        QVERIFY(solver::mechanismsOf(world, state) == solver::Mechanisms{});
        state.hero.deadTicks = 5;
        QVERIFY(solver::mechanismsOf(world, state) == solver::Mechanisms{solver::Mechanism::unknown});
    }
};

LEDGE_SUITE(MechanismsTest)
#include "mechanisms_test.moc"
