#include <QTest>
#include <algorithm>

#include "core/analysis/explore/dead_end_checks.h"
#include "support/mirror.h"
#include "support/pits.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr std::int64_t ticksForAnyCase = 20'000'000;

/// In order of name, with "|" between traps.
QString stuckOn(const sim::World& world, const Exploration& found) {
    QStringList traps;
    for (const Trap& trap : found.traps) {
        QStringList names;
        for (const DeadEnd& end : trap.deadEnds) names << QString::fromStdString(world.find(end.object)->name);
        names.sort();
        traps << names.join(' ');
    }
    traps.sort();
    return traps.join('|');
}

QString unreachedIn(const sim::World& world, const Exploration& found) {
    QStringList names;
    for (const sim::BodyId id : found.unreached) names << QString::fromStdString(world.find(id)->name);
    return names.join(' ');
}

Object pitSpikes() { return {"spikes", Rect{296, 148, 24, 12}, Hazard{}}; }
Object flagAt(const Rect& rect) { return {"flag", rect, Checkpoint{}}; }
Object coinIn(std::string id, Vec2 corner) { return {std::move(id), Rect{corner.x, corner.y, 16, 16}, Pickup{}}; }
Object gapFilled() { return solid("bridge", Rect{200, 0, 120, 20}); }

Object lockAt(std::string id, double x) {
    return with(solid(std::move(id), Rect{x, -400, 10, 400}), &Solid::lock, "key");
}

/// The only way up a cliff before the goal.
Level liftToCliff(Path path) {
    Level level = banksWith({gapFilled(), solid("cliff", Rect{400, -220, 120, 220}),
                             platform("lift", {350, -16}, std::move(path), {80, 16})});
    level.objects.back().shape = Rect{480, -284, 32, 64};
    return level;
}

/// A key between a lock on the way to the goal and a lock on nothing.
Level closetAndGate(std::vector<Object> objects) {
    objects.insert(objects.end(), {gapFilled(), lockAt("closet", 0), lockAt("gate", 400), pickupAt("key", 120, "key")});
    return banksWith(std::move(objects));
}

/// With moving platforms that never line up again, well away from the pit.
Level withDriftingPlatforms(Level level) {
    level.settings.bounds = {-1200, -400, 1720, 800};
    level.objects.push_back(solid("plain", Rect{-1200, 0, 1200, 400}));
    level.objects.push_back(platform("slow", {-1100, -60}, shuttle({100, 0}, 31.3)));
    level.objects.push_back(platform("quick", {-1100, -120}, shuttle({100, 0}, 97.1)));
    return level;
}

/// A spring throws the hero into a cup whose floor is 160 px above the bounds.
Level cupInTheSky(double viewHeight) {
    Level level = banksWith({gapFilled(), with(solid("spring", Rect{80, -8, 30, 8}), &Solid::bounce, 760),
                             solid("cup", Polygon{{160, -720},
                                                  {161, -720},
                                                  {170, -560},
                                                  {250, -560},
                                                  {259, -720},
                                                  {260, -720},
                                                  {260, -540},
                                                  {160, -540}})});
    level.settings.view.y = viewHeight;
    return level;
}

}  // namespace

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void findsJustTheDeadEnds_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("stuck");
        const auto row = [](const char* name, const Level& level, const char* stuck) {
            QTest::newRow(name) << level << stuck;
        };
        row("a deep pit", banksWith({pitFloor(160)}), "pit");
        row("the same, mirrored", mirrorImage(banksWith({pitFloor(160)})), "pit");
        row("a pit that is only just too deep", banksWith({pitFloor(106)}), "pit");
        row("a pit that is only just shallow enough", banksWith({pitFloor(98)}), "");
        row("a pit of terrain", banksWith({terrain("land", {200, 160}, {"########"}, {15, 15})}), "land");
        row("a pit with spikes", banksWith({pitFloor(160), pitSpikes()}), "");
        row("spikes, and a checkpoint beside them", banksWith({pitFloor(160), pitSpikes(), flagAt({200, 120, 24, 40})}),
            "pit");
        row("a checkpoint that is entered above the pit and respawns in it",
            banksWith({pitFloor(160), pitSpikes(), flagAt({200, -20, 24, 180})}), "pit");
        row("a checkpoint before the pit", banksWith({pitFloor(160), pitSpikes(), flagAt({190, -40, 10, 40})}), "");
        row("the only enemy in a pit can be stomped",
            banksWith({pitFloor(260), {"slug", Rect{250, 240, 20, 20}, Enemy{}}}), "pit");
        row("one that cannot be", banksWith({pitFloor(260), {"slug", Rect{250, 240, 20, 20}, Enemy{.stomp = false}}}),
            "");
        row("a portal out of the pit",
            banksWith({pitFloor(160), {"door", Rect{300, 120, 20, 40}, Portal{"west", true}}}), "");

        const Path boarded = shuttle({0, -204}, 200, Start::onBoard);
        row("a lift that leaves for good", liftToCliff(with(boarded, &Path::repeat, Repeat::once)), "bridge east west");
        row("a lift that comes back", liftToCliff(with(boarded, &Path::returnAfter, 0.5)), "");
        row("a lift that leaves by itself", liftToCliff(steady({0, -34}, 6)), "bridge east west");

        row("a key spent on the wrong lock", closetAndGate({}), "bridge east west");
        row("a spare key", closetAndGate({pickupAt("spare", 160, "key")}), "");
        row("a death that gives the key back", closetAndGate({{"saw", Rect{300, -120, 20, 20}, Hazard{}}}), "");
        row("a checkpoint that saves the loss",
            closetAndGate({{"saw", Rect{300, -120, 20, 20}, Hazard{}}, flagAt({220, -300, 20, 300})}),
            "bridge east west");

        Level fast = banksWith({pitFloor(160)});
        fast.settings.tickRate = 144;
        row("another tick rate", fast, "pit");
        fast.settings.hero.wallJump = true;
        row("a hero that climbs walls", fast, "");
        Level aimless = banksWith({});
        aimless.objects.pop_back();
        row("no goal", aimless, "east west");
        row("a cup less than a view above the bounds", cupInTheSky(540), "cup");
        row("one that is more", cupInTheSky(100), "");
    }

    void findsJustTheDeadEnds() {
        QFETCH(Level, level);
        QFETCH(QString, stuck);
        const sim::World world(level);
        const Exploration found = exploreFor(world, ticksForAnyCase);
        QStringList objects = stuckOn(world, found).replace('|', ' ').split(' ');
        objects.sort();
        objects.removeDuplicates();
        QCOMPARE(objects.join(' '), stuck);
        QVERIFY(found.isComplete());
        for (const Trap& trap : found.traps)
            for (const DeadEnd& end : trap.deadEnds) QCOMPARE(faultOfWayIn(world, end), "");
    }

    void twoPitsOnOneFloorAreTwoTraps() {
        const sim::World world(banksWith({pitFloor(160), solid("fence", Rect{258, 0, 4, 160})}));
        const Exploration found = exploreFor(world, ticksForAnyCase);
        QCOMPARE(stuckOn(world, found), "pit|pit");
        for (const Trap& trap : found.traps) {
            QCOMPARE(trap.footings.size(), 1U);
            QCOMPARE(trap.footings[0].feet.left < 260, trap.footings[0].feet.right() < 260);
            QVERIFY(!trap.canDie);
        }
    }

    void aWayInMayTakeADeath() {
        // The lever cannot be missed, and only a respawn shuts the gate that it opens.
        Path opening = with(shuttle({0, -100}, 600, Start::onSwitch), &Path::repeat, Repeat::once);
        Level level = banksWith({solid("cellar", Rect{200, 160, 320, 20}),
                                 block("gate", {440, -140, 20, 300}, opening),
                                 {"lever", Rect{100, -400, 10, 400}, Switch{.targets = {"gate"}}},
                                 flagAt({240, -400, 20, 560}),
                                 {"spikes", Rect{380, 148, 24, 12}, Hazard{}}});
        std::erase_if(level.objects, [](const Object& object) { return object.id == "east"; });
        level.objects.back().shape = Rect{480, 96, 32, 64};
        const sim::World world(level);
        const Exploration found = exploreFor(world, ticksForAnyCase);
        QCOMPARE(stuckOn(world, found), "cellar");
        QVERIFY(found.traps[0].canDie);
        QCOMPARE(stateAfterWay(world, found.traps[0].deadEnds[0].way).deaths, 1);
    }

    void platformsThatAreFarFromATrapDoNotStopItsProof() {
        // The jump graph takes the enemy to be there, and its bounce to lead out.
        const sim::World world(
            withDriftingPlatforms(banksWith({pitFloor(130), {"slug", Rect{250, 110, 20, 20}, Enemy{.bounce = 150}}})));
        QCOMPARE(stuckOn(world, exploreFor(world, ticksForAnyCase)), "pit");
    }

    void listsJustWhatIsUnreached_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("unreached");
        const auto row = [](const char* name, std::vector<Object> objects, const char* unreached) {
            QTest::newRow(name) << banksWith(std::move(objects)) << unreached;
        };
        row("too high", {coinIn("low", {100, -144}), coinIn("high", {100, -200}), flagAt({20, -300, 20, 40})},
            "flag high");
        row("on the way to a death", {coinIn("coin", {250, 300})}, "");
        row("behind a goal", {{"finish", Rect{100, -400, 20, 400}, Goal{}}, coinIn("coin", {160, -20})}, "coin");
        row("behind a lock with no key", {lockAt("vault", 10), coinIn("coin", {-10, -20})}, "coin");
        row("never there", {onlyWhen("coin", 2, coinIn("bonus", {160, -20})), coinIn("coin", {100, -20})}, "bonus");
        // The checkpoint is entered through the roof of a closed cell, and respawns the hero inside.
        row("only after a respawn",
            {solid("roof", Rect{200, 0, 120, 10}),
             pitFloor(80),
             flagAt({240, -10, 20, 90}),
             coinIn("coin", {290, 60}),
             {"saw", Rect{380, -120, 20, 20}, Hazard{}}},
            "");
        row("the same with no way to die",
            {solid("roof", Rect{200, 0, 120, 10}), pitFloor(80), flagAt({240, -10, 20, 90}), coinIn("coin", {290, 60})},
            "coin");
    }

    void listsJustWhatIsUnreached() {
        QFETCH(Level, level);
        QFETCH(QString, unreached);
        const sim::World world(level);
        const Exploration found = exploreFor(world, ticksForAnyCase);
        QCOMPARE(unreachedIn(world, found), unreached);
        QVERIFY(found.isComplete());
    }

    void withAPropInReachItListsWhatIsCertainAndIsNotComplete() {
        const Object crate{"crate", Rect{400, -24, 24, 24}, Prop{}};
        const sim::World fenced(banksWith({pitFloor(300), solid("kerb", Rect{330, -60, 10, 60}), crate}));
        const Exploration found = exploreFor(fenced, ticksForAnyCase);
        QCOMPARE(found.shortfall, Shortfall::props);
        QCOMPARE(stuckOn(fenced, found), "pit");

        // From this one's top the hero gets out.
        const sim::World step(banksWith({pitFloor(116), {"crate", Rect{240, 92, 24, 24}, Prop{}}}));
        QCOMPARE(stuckOn(step, exploreFor(step, 300'000)), "");
    }

    void aSearchThatIsCutShortSaysSo() {
        const sim::World world(banksWith({pitFloor(160), coinIn("high", {100, -300})}));
        const Exploration stopped = explore(world, [](const ExploreProgress& so) { return so.places < 3; });
        QCOMPARE(stopped.shortfall, Shortfall::stopped);
        QCOMPARE(formatExploration(world, stopped),
                 json("{'complete': false, 'reason': 'stopped', 'deadEnds': [], 'unreached': []}"));

        const Exploration cramped = explore(
            world, [](const ExploreProgress&) { return true; }, 1000);
        QCOMPARE(cramped.shortfall, Shortfall::memory);
    }

    void theAnswerDoesNotDependOnTheOrderOfObjects() {
        Level level = closetAndGate({coinIn("high", {100, -300})});
        const sim::World world(level);
        std::ranges::reverse(level.objects);
        const sim::World reversed(level);
        QCOMPARE(formatExploration(reversed, exploreFor(reversed, ticksForAnyCase)),
                 formatExploration(world, exploreFor(world, ticksForAnyCase)));
    }
};

LEDGE_SUITE(ExploreTest)
#include "explore_test.moc"
