#include <QTest>
#include <set>

#include "level/links.h"
#include "motion/motion_edits.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/random_levels.h"
#include "support/random_parts.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// What a world answers to each kind of query. A body met twice counts twice.
std::multiset<std::string> answersOf(const sim::World& world) {
    std::multiset<std::string> answers = {std::to_string(world.bodyCount()), std::to_string(world.fingerprint())};
    world.forEachBody([&](const sim::Body& body) {
        answers.insert(body.name + (world.find(body.name) == &body ? " is found" : " is lost"));
        if (body.canMove()) answers.insert(body.name + (body.turns ? " turns" : " moves"));
        if (body.isConditional) answers.insert(body.name + " may be absent");
        world.forEachChild(body.id,
                           [&](const sim::Body& child) { answers.insert(body.name + " carries " + child.name); });
    });
    for (int column = -4; column < 4; ++column) {
        const Rect area{column * 80.0, 0, 30, 100};
        world.forEachPartReaching(area, [&](const sim::Body& body) {
            if (touches(body.reach, area)) answers.insert(body.name + " reaches " + std::to_string(column));
        });
    }
    return answers;
}

std::uint64_t hashAfter(const sim::World& world, const Replay& replay) {
    sim::State state = sim::start(world);
    while (state.tick < replay.ticks()) sim::step(world, state, replay.at(state.tick));
    return sim::hashOf(world, state);
}

bool isLinkedTo(const Level& level, const std::string& id) {
    bool found = false;
    for (const Object& object : level.objects)
        forEachLink(object, [&](std::string_view, const std::string& target) { found = found || target == id; });
    return found;
}

/// Makes a random edit that leaves the level valid, and returns the ids that the world must be told of.
std::vector<std::string> editAtRandom(Level& level, Dice& dice) {
    Object& object = level.objects[dice.below(static_cast<int>(level.objects.size()))];
    const std::string id = object.id;
    switch (dice.below(6)) {
        case 0:
            level.objects.push_back(
                platform("added" + std::to_string(dice.seed()), randomOffset(dice, 200), shuttle({50, 20})));
            return {level.objects.back().id};
        case 1:
            if (isLinkedTo(level, id)) return {};
            std::erase_if(level.objects, [&id](const Object& other) { return other.id == id; });
            return {id};
        case 2:
            level.settings.hero = randomHero(dice);
            return {};
        case 3: {
            level.settings.bounds = grown(level.settings.bounds, 8);
            std::vector<std::string> ids;
            for (const Object& other : level.objects)
                if (dependsOnBounds(other.placement.motion)) ids.push_back(other.id);
            return ids;
        }
        default:
            if (object.tilemap() != nullptr && dice.oneIn(2)) paintAtRandom(*object.tilemap(), dice);
            translate(object, randomOffset(dice, 40));
            if (auto* held = std::get_if<Platform>(&object.role)) held->spin = dice.pick({0.0, 30.0});
            if (!object.can().isLoose && dice.oneIn(4)) object.when.requirements["beat"] = dice.oneIn(2);
            return {id};
    }
}

sim::World follow(const sim::World& world, const Level& level, const std::vector<std::string>& ids) {
    std::vector<sim::ObjectChange> changes;
    for (const std::string& id : ids) {
        changes.push_back({id});
        for (const Object& object : level.objects)
            if (object.id == id) changes.back() = {id, &object, &object - level.objects.data()};
    }
    return world.edited(level.settings, changes);
}

}  // namespace

class EditedWorldTest : public QObject {
    Q_OBJECT

private slots:
    void equalsAFreshCompile_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("edits");
        for (int seed = 1; seed <= 12; ++seed) QTest::addRow("level %d", seed) << seed << 30;
        QTest::newRow("a long session") << 13 << 1500;
    }

    void equalsAFreshCompile() {
        QFETCH(int, seed);
        QFETCH(int, edits);
        Level level = randomLevel(seed, 24);
        const Replay replay = randomReplay(seed, 40, level.settings.tickRate);
        Dice dice(seed);
        sim::World world(level);
        for (int edit = 1; edit <= edits; ++edit) {
            world = follow(world, level, editAtRandom(level, dice));
            if (edit % (edits / 30) != 0) continue;
            const sim::World fresh(level);
            QVERIFY2(answersOf(world) == answersOf(fresh), qPrintable(QString("after edit %1").arg(edit)));
            QCOMPARE(hashAfter(world, replay), hashAfter(fresh, replay));
        }
    }

    void leavesTheOldWorldAsItWas() {
        const Level level = sceneOf({ground(), platform("deck", {0, -50})});
        const sim::World before(level);
        const sim::World after = follow(before, sceneOf({ground()}), {"deck"});
        QVERIFY(!after.find("deck"));
        QVERIFY(answersOf(before) == answersOf(sim::World(level)));
    }

    void theFingerprintFollowsPlayAndNotLooks() {
        Level level = sceneOf({ground(), platform("deck", {0, -50}, shuttle({90, 0}))});
        const std::uint64_t first = sim::World(level).fingerprint();
        level.objects[1].look.image = "deck.png";
        level.settings.name = "Renamed";
        QCOMPARE(sim::World(level).fingerprint(), first);
        std::get<Path>(level.objects[1].placement.motion).nodes[1].wait = 1;
        QCOMPARE_NE(sim::World(level).fingerprint(), first);
    }
};

LEDGE_SUITE(EditedWorldTest)
#include "edited_world_test.moc"
