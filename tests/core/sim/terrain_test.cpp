#include <QTest>
#include <set>

#include "core/sim/trials.h"
#include "level/level_file.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/near.h"
#include "support/random_parts.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// 40 x 16 cells round the corner of four chunks: a floor, and clumps of every kind of cell.
Object wildTerrain(Dice& dice) {
    const Legend legend({{"_", {.polygon = cornersOf({0, 0.5, 1, 0.5})}},
                         {"b", {.material = "brick"}},
                         {"o", {CellShape::oneWay, {{0, 1}, {1, 0}, {1, 1}}}},
                         {"r", {.polygon = {{0, 1}, {1, 0.5}, {1, 1}}}},
                         {"|", {.polygon = cornersOf({0.25, 0, 0.5, 1})}},
                         {"~", {CellShape::none}}});
    std::vector<std::string> rows(16, std::string(40, '.'));
    rows.back() = std::string(40, '#');
    const std::string codes = "####bb--//\\\\HHH__|ro~^";
    for (int clump = 0; clump < 36; ++clump) {
        const char code = codes[dice.below(static_cast<int>(codes.size()))];
        const CellRect area{dice.below(37), 3 + dice.below(11), 1 + dice.below(4), 1 + dice.below(code == '^' ? 1 : 3)};
        for (int row = area.row; row < area.endRow(); ++row)
            rows[row].replace(area.column, area.columns, area.columns, code);
    }
    const Vec2 cell = dice.pick<Vec2>({{16, 16}, {24, 24}, {32, 16}, {20.5, 30.25}});
    return terrain("land", {-20 * cell.x, -15 * cell.y}, rows, cell, {-12 - dice.below(16), -6 - dice.below(8)},
                   legend);
}

/// Leaves one wild terrain, which may move, and may wrap onto the hero.
void playOnWildTerrain(Trial& trial) {
    Dice dice(trial.seed);
    Level& level = trial.level;
    level.objects = {wildTerrain(dice)};
    level.settings.bounds = grown(boundsOf(level.objects[0]), 200);
    level.settings.spawn = {dice.between(-200, 200), dice.between(-200, 0)};
    if (const Motion motion = randomMotion(dice, anchorOf(level.objects[0].shape));
        dice.oneIn(2) && !waitsForRider(motion))
        level.objects[0].placement.motion = motion;
}

std::string_view supportName(const sim::World& world, const sim::State& state) {
    const sim::Body* support = world.find(state.hero.on);
    return support != nullptr ? std::string_view(support->name).substr(0, support->name.find(':')) : "";
}

QString playsLikeItsCells(Trial& trial) {
    playOnWildTerrain(trial);
    const sim::World apart(Level{trial.level.settings, cellByCell(trial.level.objects[0])});
    sim::State other = sim::start(apart);
    return firstFault(trial, [&](const Moment& moment) -> QString {
        if (moment.state.tick > 0) sim::step(apart, other, moment.state.hero.held);
        if (other.hero.state != moment.state.hero.state) return "the hero among separate cells does something else";
        if (supportName(apart, other) != supportName(moment.world, moment.state)) return "it stands on something else";
        return misfit(moment.feet(), other.hero.feet, 1e-6);
    });
}

sim::World withObject(const sim::World& world, const Object& object) {
    const sim::ObjectChange change{object.id, &object};
    return world.edited(world.settings(), {&change, 1});
}

QString playsLikeAFreshOneAfterStrokes(Trial& trial) {
    playOnWildTerrain(trial);
    Dice dice(trial.seed);
    Object& land = trial.level.objects[0];
    sim::World edited(trial.level);
    for (int stroke = 0; stroke < 20; ++stroke) {
        sim::start(edited);  // so that it has parts which a stroke could leave stale
        paintAtRandom(*land.tilemap(), dice);
        edited = withObject(edited, land);
    }
    trial.level = parseLevel(formatLevel(trial.level), "saved.json");
    sim::State other = sim::start(edited);
    return firstFault(trial, [&](const Moment& moment) {
        if (moment.state.tick > 0) sim::step(edited, other, moment.state.hero.held);
        const bool isAlike = sim::hashOf(edited, other) == sim::hashOf(moment.world, moment.state) &&
                             edited.fingerprint() == moment.world.fingerprint();
        return isAlike ? "" : "the edited terrain plays differently";
    });
}

sim::State playedFor(const sim::World& world, int ticks, Buttons buttons = {}) {
    sim::State state = sim::start(world);
    while (state.tick < ticks) sim::step(world, state, buttons);
    return state;
}

Vec2 placeIn(const sim::World& world, const sim::State& state, std::string_view id) {
    return sim::positionOf(*world.find(id), sim::poseOf(world, state, *world.find(id)));
}

/// Eight cells wide with its top at 0, and cut into three parts by a joint between chunks and a patch of ice.
Object raft(Motion motion = {}) {
    return moving(terrain("raft", {-64, 0}, {"######ii"}, {16, 16}, {28, 0}, Legend({{"i", {.grip = 0.5}}})),
                  std::move(motion));
}

}  // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void noJointBetweenCellsOrChunksCanBeFelt() { checkProperty(playsLikeItsCells); }
    void anEditedTerrainPlaysLikeOneLoadedAfresh() { checkProperty(playsLikeAFreshOneAfterStrokes); }

    /// A head that has been nudged to a corner once looked for a second nudge among the floor's joints.
    void aJointInTheFloorNudgesNoHead() {
        HeroSettings hero = instantHero();
        hero.cornerNudge = 9;
        hero.runSpeed = 360;
        hero.jumpHeight = 12;
        const auto feetAfterJump = [&](std::vector<Object> objects, double postLeft) {
            objects.push_back(solid("post", Rect{postLeft, -200, 12, 200 - hero.size.y - 6}));
            return playedFor(sim::World(sceneOf(objects, hero)), 6, {.right = true, .jump = true}).hero.feet;
        };
        const Object tiles = terrain("floor", {-64, 0}, {std::string(100, '#')}, {3, 16});
        for (int left = 14; left < 40; ++left)
            QCOMPARE(misfit(feetAfterJump(cellByCell(tiles), left), feetAfterJump({ground()}, left), 1e-9), "");
    }

    void aJointBetweenOneWayTopsIsNoStep() {
        const Object shelf = terrain("shelf", {-32, -3}, {"--------"}, {16, 16}, {28, 0});
        const sim::World world(sceneOf({ground(), shelf}, instantHero()));
        QCOMPARE(playedFor(world, 20, {.right = true}).hero.feet.y, 0);
    }

    void everyPartIsFoundByItsIdAndNamedLikeTheTerrain() {
        Dice dice(3);
        const Object land = wildTerrain(dice);
        const sim::World world =
            withObject(sim::World(sceneOf({raft(), ground(), platform("a", {}), platform("b", {})})), land);
        std::set<sim::BodyId> ids;
        world.forEachPartReaching(boundsOf(land), [&](const sim::Body& part) {
            QVERIFY(ids.insert(part.id).second);
            QCOMPARE(world.find(part.id), &part);
            QCOMPARE(world.objectOf(part).name, part.name);
        });
        QCOMPARE_GT(ids.size(), 40U);
    }

    void steppingFromPartToPartIsNoNewBoarding() {
        const Object lift = raft(elevatorThrough({{0, 0}, {0, -40}}, 400));
        Level level = sceneOf({lift}, instantHero());
        level.settings.spawn = {-50, 0};
        const sim::World world(level);
        sim::State state = playedFor(world, 90);
        QCOMPARE(state.hero.feet.y, -40);
        while (state.tick < 240) sim::step(world, state, {.right = state.hero.feet.x < 50});
        QCOMPARE(state.hero.feet.y, -40);
    }

    void aStrokeInPlayLeavesItsRiderWhereItIs() {
        Object ship = raft(steady({60, 0}));
        const sim::World world(sceneOf({ship}));
        sim::State state = playedFor(world, 30);
        const Vec2 feet = state.hero.feet;
        ship.tilemap()->paint(std::vector<CellChange>{{{20, -9}, 1}});
        const sim::World edited = withObject(world, ship);
        sim::adapt(world, edited, state);
        QCOMPARE(state.hero.feet, feet);
        QVERIFY(!state.hero.boarded);
        sim::step(edited, state, {});
        QCOMPARE(misfit(state.hero.feet, feet + Vec2{1, 0}, 1e-9), "");
    }

    void itAppearsAsOneOnceTheHeroIsClear() {
        const Object wall = onlyWhen("coin", true, terrain("wall", {0, -16}, {"##....##"}));
        const sim::World world(sceneOf({ground(), pickupAt("coin", -8), wall}, instantHero()));
        const auto isFarEndThere = [&](const sim::State& state) {
            bool isThere = false;
            world.forEachPartReaching(
                {120, -8, 0, 0}, [&](const sim::Body& part) { isThere = sim::poseOf(world, state, part).present; });
            return isThere;
        };
        QVERIFY(!isFarEndThere(playedFor(world, 20)));
        QVERIFY(isFarEndThere(playedFor(world, 20, {.left = true})));
    }

    void aVanishedTerrainStaysAwayWhileTheHeroIsInItsCells() {
        const Object crumb = raft(Vanishing{.delay = 0.05, .returnAfter = 0.2});
        const sim::World world(sceneOf({crumb, ground(20)}));
        sim::State state = playedFor(world, 240);
        QCOMPARE(state.hero.feet.y, 20);
        QVERIFY(!sim::poseOf(world, state, *world.find("raft")).present);
        while (state.tick < 360) sim::step(world, state, {.left = true});
        QVERIFY(sim::poseOf(world, state, *world.find("raft")).present);
    }

    void aGameCanRemoveIt() {
        const sim::World world(sceneOf({raft(), ground(100), {"crate", CentredBox{{40, -16}}, Prop{}}}));
        sim::State state = playedFor(world, 5);
        sim::remove(world, state, sim::bodyIdOf("raft"));
        while (state.tick < 90) sim::step(world, state, {});
        QCOMPARE(state.hero.feet.y, 100);
        QCOMPARE(misfit(placeIn(world, state, "crate"), {40, 84}, 1), "");
    }

    void aPropAcrossTwoPartsRidesAndWeighsAsOnOneSurface() {
        const Object crate{"crate", CentredBox{{32, -16}}, Prop{3}};
        Level level = sceneOf({raft(shuttle({90, -30})), crate, solid("bank", Rect{-900, 0, 100, 9})});
        level.settings.spawn = {-850, 0};
        const sim::World ferry(level);
        const sim::State ridden = playedFor(ferry, 100);
        QCOMPARE(misfit(placeIn(ferry, ridden, "crate") - placeIn(ferry, ridden, "raft"), {32, -16}, 1e-9), "");

        level.objects[0] = raft(Seesaw{});
        const sim::World seesaw(level);
        QCOMPARE_GT(sim::poseOf(seesaw, playedFor(seesaw, 10), *seesaw.find("raft")).angle, 0.5);
    }

    void aPushedPropSlidesOverJointsAsOverOneSolid() {
        const auto pushedOn = [](const Object& floor) {
            const sim::World world(sceneOf({floor, {"crate", CentredBox{{40, -16}}, Prop{}}}));
            return placeIn(world, playedFor(world, 300, {.right = true}), "crate");
        };
        const Vec2 overJoints = pushedOn(terrain("floor", {-64, 0}, {std::string(600, '#')}, {2, 16}));
        QCOMPARE_GT(overJoints.x, 200);
        QCOMPARE(misfit(overJoints, pushedOn(solid("floor", Rect{-64, 0, 1200, 16})), 2), "");
    }
};

LEDGE_SUITE(TerrainTest)
#include "terrain_test.moc"
