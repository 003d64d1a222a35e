#include <QTest>
#include <algorithm>
#include <random>
#include <set>

#include "core/sim/expectations.h"
#include "core/sim/invariants.h"
#include "core/sim/trials.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/mirror.h"
#include "support/near.h"
#include "support/random_parts.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Leaves one platform, with the hero at rest somewhere on it.
void seatOnOnePlatform(Trial& trial) {
    Dice dice(trial.seed);
    LevelSettings& settings = trial.level.settings;
    settings.bounds = sceneOf({}).settings.bounds;
    const TopBox box{{}, {randomLength(dice, 48, 200), randomLength(dice, 2, 48)}};
    const Platform deck{.oneWay = dice.oneIn(2), .angle = dice.oneIn(2) ? 0 : dice.between(-19, 19)};
    trial.level.objects = {{"deck", box, deck, {randomMotion(dice, {})}}};
    const Vec2 start = makeMover(trial.level.objects[0], settings.bounds)->offsetAt({}, {});
    settings.spawn = start + Vec2{dice.between(-20, 20), deck.angle == 0 ? 0.0 : -16.0};
    trial.replay = replayOf({{trial.replay.ticks()}});
}

/// Leaves a gondola at the end of a chain of moving and turning ancestors, with the hero at rest on it.
void seatOnAGondola(Trial& trial) {
    Dice dice(trial.seed);
    Level& level = trial.level;
    level.settings.bounds = {-1e6, -1e6, 2e6, 2e6};
    level.objects.clear();
    for (int depth = 1 + dice.below(8); depth > 0; --depth) {
        const Vec2 at = randomOffset(dice, 100);
        const Platform arm{.angle = dice.between(-180, 180), .spin = dice.oneIn(3) ? 0 : dice.between(-90, 90)};
        const Motion motion = dice.oneIn(2) ? Motion() : Ellipse{{dice.between(8, 80), dice.between(8, 80)}};
        level.objects.push_back({"arm" + std::to_string(depth), TopBox{at, {1, 1}}, arm, {motion}});
        if (level.objects.size() > 1)
            level.objects.back() = childOf("arm" + std::to_string(depth + 1), level.objects.back(), dice.oneIn(4));
    }
    level.objects.push_back(childOf("arm1", block("cabin", {0, -3000, 200, 20}, shuttle({50, 20})), true));
    const sim::World world(level);
    level.settings.spawn = sim::positionOf(*world.find("cabin"), sim::poseOf(world, {}, *world.find("cabin")));
    trial.replay = replayOf({{trial.replay.ticks()}});
}

/// Leaves a narrow room with belts for a floor, and drops props into it.
void dropPropsOnTheHero(Trial& trial) {
    Dice dice(trial.seed);
    LevelSettings& settings = trial.level.settings;
    settings.bounds = {-200, -2000, 400, 2100};
    settings.spawn = {dice.between(-150, 150), 0};
    trial.level.objects = {ground(8)};
    for (const double x : {-150, 150})
        trial.level.objects.push_back(with(platform(x < 0 ? "west" : "east", {x, 0}, {}, {300, 8}), &Platform::belt,
                                           dice.oneIn(3) ? 0 : dice.between(-300, 300)));
    for (int i = 0; i < 4; ++i)
        trial.level.objects.push_back(
            {"prop" + std::to_string(i),
             CentredBox{{std::clamp(settings.spawn.x + dice.between(-60, 60), -160.0, 160.0), -200.0 - 90 * i},
                        {dice.between(12, 60), dice.between(12, 60)}},
             Prop{dice.between(0.25, 8), dice.between(0, 1.5)}});
}

sim::BodyId supportOf(const sim::World& world, const sim::State& state) {
    const sim::Body* support = world.find(state.hero.on);
    return support != nullptr ? support->objectId() : sim::BodyId::none;
}

QString playsMirrored(Trial& trial) {
    trial.replay.truncate(4 * trial.level.settings.tickRate);
    const sim::World world(mirrorImage(trial.level));
    sim::State image = sim::start(world);
    return firstFault(trial, [&](const Moment& moment) -> QString {
        if (moment.state.tick > 0) sim::step(world, image, mirrorImage(moment.state.hero.held));
        // The one rule that favours a side: a hero spawns facing right.
        if (image.tick == image.respawnTick) image.hero.facing = static_cast<std::int8_t>(-moment.state.hero.facing);
        if (supportOf(world, image) != supportOf(moment.world, moment.state))
            return "its image stands on something else";
        const QString fault = misfit(mirrorImage(image.hero.feet), moment.feet(), 1e-6);
        return fault.isEmpty() ? fault : "its image" + fault;
    });
}

QString playsAlikeInAnyOrder(Trial& trial) {
    Level shuffled = trial.level;
    std::shuffle(shuffled.objects.begin(), shuffled.objects.end(), std::mt19937(trial.seed));
    const sim::World world(shuffled);
    sim::State other = sim::start(world);
    return firstFault(trial, [&](const Moment& moment) {
        if (moment.state.tick > 0) sim::step(world, other, trial.replay.at(other.tick));
        const bool isAlike =
            other.hero == moment.state.hero && sim::hashOf(world, other) == sim::hashOf(moment.world, moment.state);
        return isAlike ? "" : "the shuffled level plays differently";
    });
}

/// Keeps every state of a run, then goes back to some, in a world compiled afresh.
QString rewindsExactly(Trial& trial) {
    std::vector<sim::State> states;
    std::vector<std::uint64_t> hashes;
    firstFault(trial, [&](const Moment& moment) {
        states.push_back(moment.state);
        hashes.push_back(sim::hashOf(moment.world, moment.state));
        return QString();
    });
    const sim::World world(trial.level);
    Dice dice(trial.seed);
    for (int rewinds = 0; rewinds < 4; ++rewinds) {
        const int from = dice.below(static_cast<int>(states.size()));
        for (sim::State state = states[from]; state.tick < std::min<std::int64_t>(from + 100, trial.replay.ticks());) {
            sim::step(world, state, trial.replay.at(state.tick));
            if (sim::hashOf(world, state) != hashes[state.tick])
                return QString("from tick %1, tick %2 differs").arg(from).arg(state.tick);
        }
    }
    return {};
}

QString keepsTheInvariants(const Moment& moment) {
    return numbersAreFinite(moment) + heroIsOutsideSolids(moment) + heroCrossesNoBarrier(moment) +
           propsAreBetweenTheSides(moment);
}

/// Checks the invariants on each tick of a run. Then plays every tick of it again from a kept state, in short stretches
/// from the last to the first, and in a world compiled from the objects in another order.
QString playsSoundlyAndAlikeAgain(Trial& trial) {
    constexpr std::int64_t stretch = 50;  // ticks
    std::vector<sim::State> starts;
    std::vector<std::uint64_t> hashes;
    QString fault = firstFault(trial, [&](const Moment& moment) {
        if (moment.state.tick % stretch == 0) starts.push_back(moment.state);
        hashes.push_back(sim::hashOf(moment.world, moment.state));
        return keepsTheInvariants(moment) + stillRiderKeepsItsSeat(moment);
    });
    if (!fault.isEmpty()) return fault;

    Level shuffled = trial.level;
    std::shuffle(shuffled.objects.begin(), shuffled.objects.end(), std::mt19937(trial.seed));
    const sim::World world(shuffled);
    starts.front() = sim::start(world);
    for (; !starts.empty(); starts.pop_back()) {
        sim::State& state = starts.back();
        for (const std::int64_t end = std::min(state.tick + stretch, trial.replay.ticks()); state.tick < end;) {
            sim::step(world, state, trial.replay.at(state.tick));
            if (sim::hashOf(world, state) != hashes[state.tick]) return QString("tick %1 differs").arg(state.tick);
        }
    }
    return {};
}

}  // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void randomLevelsAreValid() {
        for (std::uint32_t seed = 0; seed < 50; ++seed) {
            const Level level = randomLevel(seed, 24);
            QCOMPARE(parseLevel(formatLevel(level), "random.json"), level);
        }
    }

    void theHeroIsNeverInOrThroughASolidAndNoNumberOrPropIsLost() {
        checkProperty([](Trial& trial) { return firstFault(trial, keepsTheInvariants); });
    }

    void randomLevelsUseAllOfVersionTwo() {
        std::set<std::string> used;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Level level = randomLevel(seed, 24);
            for (const Object& object : level.objects)
                for (const Value written = toValue(object); const Member& member : written.members())
                    used.insert(std::string(object.info().name) + " " + member.key);
            firstFault({level, randomReplay(seed, 400, level.settings.tickRate)}, [&](const Moment& moment) {
                if (!moment.state.waiting.empty()) used.insert("a surface waits");
                if (moment.state.happened(EventType::respawned) && moment.state.gone.saved > 0) used.insert("a save");
                for (const sim::Event& event : moment.state.events) used.emplace(sim::nameOf(event.type));
                used.emplace(sim::nameOf(moment.state.hero.state));
                const sim::Body* support = moment.world.find(moment.state.hero.on);
                const sim::Body* parent = support ? moment.world.parentOf(*support) : nullptr;
                if (parent && parent->canMove()) used.insert("a child is ridden");
                if (!moment.state.whileRuns.empty()) used.insert("a while path runs");
                for (const sim::Triggered& triggered : moment.state.triggered) {
                    const sim::Body& body = *moment.world.find(triggered.id);
                    if (body.isSeesaw()) used.insert("a see-saw tips");
                    if (moment.world.partnerOf(body) != nullptr) used.insert("a pulley moves");
                }
                return QString();
            });
        }
        for (const Role& role : allRoles())
            for (const char* key : {" motion", " parent", " upright", " when"})
                if (const std::string use = std::string(infoOf(role).name) + key;
                    infoOf(role).can.holdsHero || infoOf(role).can.canBeGone)
                    QVERIFY2(used.contains(use) != infoOf(role).can.isLoose, use.c_str());
        for (const char* use : {"hazard motion", "switch mode", "a surface waits", "a save", "a child is ridden",
                                "stomped", "teleported", "unlocked", "broke", "climbing", "swimming", "region wind",
                                "solid grip", "a while path runs", "a see-saw tips", "a pulley moves"})
            QVERIFY2(used.contains(use), use);
    }

    void theIndexFindsEverythingThatMoves() {
        checkProperty([](Trial& trial) {
            trial.replay.truncate(100);
            return firstFault(trial, everyBodyIsFoundWhereItIs);
        });
    }

    void aGondolaCarriesItsRiderExactlyThroughAnyDepthOfTurningParents() {
        checkProperty([](Trial& trial) {
            seatOnAGondola(trial);
            return firstFault(trial, rides("cabin"));
        });
    }

    void aStillRiderDoesNotSlip() {
        checkProperty([](Trial& trial) {
            if (trial.seed % 2 == 0) seatOnOnePlatform(trial);
            return firstFault(trial, stillRiderKeepsItsSeat);
        });
    }

    void loosePropsStayInTheLevelAndNeitherEnterNorCrushTheHero() {
        checkProperty([](Trial& trial) {
            dropPropsOnTheHero(trial);
            return firstFault(trial, [](const Moment& moment) {
                return propsAreBetweenTheSides(moment) + propsAreOutOfTheHero(moment, 4) +
                       (moment.state.deaths > 0 ? "the hero has died" : "");
            });
        });
    }

    void propsThatMeetTheHeroRewindExactly() {
        checkProperty([](Trial& trial) {
            dropPropsOnTheHero(trial);
            return trial.seed % 2 == 0 ? rewindsExactly(trial) : playsAlikeInAnyOrder(trial);
        });
    }

    void aMirroredLevelPlaysMirrored() { checkProperty(playsMirrored, false); }
    void theOrderOfObjectsDoesNotMatter() { checkProperty(playsAlikeInAnyOrder); }
    void anEarlierStatePlaysOnAlike() { checkProperty(rewindsExactly); }

    /// For long runs: it costs far less than the four properties that it stands for.
    void solidsSlipOrderAndRewindingTogether() { checkProperty(playsSoundlyAndAlikeAgain); }
};

LEDGE_SUITE(PropertiesTest)
#include "properties_test.moc"
