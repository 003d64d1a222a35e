#include <QTest>

#include "analysis/tuning/fixes.h"
#include "core/analysis/tuning/tuning_levels.h"
#include "support/mirror.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// For the tightest jump, or for where the hero is stopped.
Fixes fixesFor(const Level& level, bool goesOn = true) {
    const sim::World world(level);
    const Verdict verdict = naturalVerdictOn(level);
    const auto goOn = [goesOn] { return goesOn; };
    if (verdict.outcome != Outcome::solved) return fixBlockage(level, world, verdict, fairWindow, goOn);
    return fixJump(level, world, verdict.replay, tightestOf(verdict.jumps).value().tick, fairWindow, goOn);
}

Level withFix(Level level, const Fix& fix) {
    for (const Object& object : fix.objects) objectNamed(level, object.id) = object;
    level.settings = fix.settings.value_or(level.settings);
    return level;
}

/// The island has little water before it, so only the jump off it is hard.
Level oneHardJump(double water, int tickRate = 60) {
    Level level = islandLevel((water + 40) / 2, {}, tickRate);
    std::get<TopBox>(objectNamed(level, "island").shape).position.x = 190 + 40 + 100;
    return level;
}

Level gapInTerrain() {
    Level level = Course().gap(160).level();
    std::erase_if(level.objects, [](const Object& object) { return object.can().holdsHero; });
    level.objects.push_back(terrain("land", {0, 0}, {"############..........############"}));
    return level;
}

}  // namespace

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFixGivesTheWindow_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("first");
        QTest::newRow("hard") << oneHardJump(160) << "Widen \"island\" from 200 to 2";
        QTest::newRow("hard, at 120 ticks a second") << oneHardJump(160, 120) << "Widen \"island\" from 200 to 2";
        QTest::newRow("impossible") << oneHardJump(200) << "Widen \"island\" from 200 to 3";
        QTest::newRow("between solids") << Course().gap(160).level() << "Move the ";
        QTest::newRow("mirrored") << mirrorImage(Course().gap(200).level()) << "Move the ";
        QTest::newRow("in terrain") << gapInTerrain() << "Raise the ";
    }

    void eachFixGivesTheWindow() {
        QFETCH(Level, level);
        QFETCH(QString, first);
        QVERIFY(leastWindowIn(level, fairWindow) < fairWindow);
        const std::vector<Fix> fixes = fixesFor(level).fixes;
        QCOMPARE(fixes.size(), 3U);
        QVERIFY2(QString::fromStdString(fixes.front().description).startsWith(first),
                 fixes.front().description.c_str());
        for (const Fix& fix : fixes) {
            QVERIFY2(fix.window.value_or(1) >= fairWindow, fix.description.c_str());
            QVERIFY2(leastWindowIn(withFix(level, fix), fairWindow) >= fairWindow, fix.description.c_str());
            QVERIFY(!fix.trail.empty());
        }
    }

    void saysByHowMuchTheHeroFallsShort() {
        const Fixes found = fixesFor(Course().wall(120).level());
        const auto higher = std::ranges::find_if(found.fixes, [](const Fix& fix) { return fix.settings.has_value(); });
        QVERIFY(higher != found.fixes.end());
        const double more = higher->settings->hero.jumpHeight - 100;
        QVERIFY2(more >= 16 && more <= 24, higher->description.c_str());
        QCOMPARE(found.shortfall, "needs a jump " + std::to_string(static_cast<int>(more)) + " px higher");
        QCOMPARE(fixesFor(oneHardJump(200)).shortfall, "");
    }

    void aFairJumpGetsMoreRoom() {
        const Level level = oneHardJump(130);
        const double before = leastWindowIn(level, fairWindow);
        QVERIFY(before >= fairWindow);
        const std::vector<Fix> fixes = fixesFor(level).fixes;
        QVERIFY(!fixes.empty());
        QVERIFY(leastWindowIn(withFix(level, fixes.front()), fairWindow) > before);
    }

    /// Each jump follows a landing at once, so part of its window lies before the landing.
    void noFixLeavesLessThanTheJumpHasOrChangesWhatDoesNotMatter() {
        const Level level = Course().crumblingBridge(3).level();
        const sim::World world(level);
        const Verdict verdict = naturalVerdictOn(level);
        int offered = 0;
        for (const JumpSlack& jump : verdict.jumps) {
            for (const Fix& fix :
                 fixJump(level, world, verdict.replay, jump.tick, fairWindow, [] { return true; }).fixes) {
                ++offered;
                QVERIFY2(fix.window.value_or(1) > world.secondsAt(jump.window()), fix.description.c_str());
                QVERIFY2(fix.description.find("time to return") == std::string::npos, fix.description.c_str());
            }
        }
        QVERIFY(offered > 0);
    }

    void stopsWhenAsked() {
        QVERIFY(fixesFor(oneHardJump(160), false).fixes.empty());
        QVERIFY(fixesFor(oneHardJump(200), false).fixes.empty());
    }

    void aTickOutsideTheWayHasNoFix() {
        const Level level = oneHardJump(160);
        const Replay way = naturalVerdictOn(level).replay;
        for (const std::int64_t tick : {std::int64_t{0}, way.ticks() + 1})
            QVERIFY(fixJump(level, sim::World(level), way, tick, fairWindow, [] { return true; }).fixes.empty());
    }
};

LEDGE_SUITE(FixesTest)
#include "fixes_test.moc"
