#include <QTest>
#include <set>

#include "analysis/problems/find_problems.h"
#include "analysis/tuning/tune.h"
#include "core/analysis/tuning/tuning_levels.h"
#include "level/level_file.h"
#include "support/mirror.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Tuning tuningOf(const Level& level, const TuneOptions& options = {}) {
    return tune(level, "level.json", "out.json", options, [](const TuneProgress& /*progress*/) { return true; });
}

QString objectsChangedBy(const Tuning& tuning) {
    std::set<QString> ids;
    for (const FieldChange& change : tuning.changes) ids.insert(QString::fromStdString(change.object));
    return QStringList(ids.begin(), ids.end()).join(' ');
}

/// An impossible island, a ferry that stops short, and a hard island.
Level threeBadSpots() {
    Level level = Course().gap(600).ferry(200, 4, 200).gap(520).level();
    level.objects.push_back(platform("first", {490, 0}, {}, {200, 16}));
    level.objects.push_back(platform("last", {1970, 0}, {}, {200, 16}));
    return level;
}

}  // namespace

class TuneTest : public QObject {
    Q_OBJECT

private slots:
    void aTunedLevelIsFineAndHasNoProblem_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("hero");
        QTest::addColumn<QString>("changed");
        QTest::newRow("hard island") << islandLevel(160) << false << "island";
        QTest::newRow("short ferry, mirrored") << mirrorImage(Course().ferry(200, 4, 220).level()) << false << "part-0";
        QTest::newRow("three bad spots") << threeBadSpots() << false << "first last part-0";
        QTest::newRow("high wall") << Course().wall(130).level(30) << true << "";
        QTest::newRow("key out of reach") << Course().lockedDoor(170).level() << true << "";
    }

    void aTunedLevelIsFineAndHasNoProblem() {
        QFETCH(Level, level);
        QFETCH(bool, hero);
        QFETCH(QString, changed);
        const Tuning tuning = tuningOf(level, {.hero = hero});
        QVERIFY2(tuning.result == Tuning::Result::tuned, tuning.obstacle.c_str());
        QCOMPARE(objectsChangedBy(tuning), changed);

        const LevelReading written = inspectLevel(tuning.text, "out.json");
        QVERIFY(findProblems(written, {}).empty());
        QVERIFY(leastWindowIn(written.level, fairWindow) >= fairWindow);
        QCOMPARE(written.level.settings.hero == level.settings.hero, !hero);
        QCOMPARE(written.level.objects == level.objects, hero);
    }

    void theChangeIsNoLargerThanItTakes() {
        const Tuning tuning = tuningOf(islandLevel(160));
        QCOMPARE(tuning.changes.size(), 1U);
        Level nearly = islandLevel(160);
        std::get<TopBox>(objectNamed(nearly, "island").shape).size.x = tuning.changes.front().to.number() - 12;
        QVERIFY(leastWindowIn(nearly, fairWindow) < fairWindow);
        QCOMPARE(tuningOf(islandLevel(160)).changes, tuning.changes);
    }

    void aFineLevelIsWrittenAsItIs() {
        const Level level = islandLevel(100);
        const Tuning tuning = tuningOf(level);
        QCOMPARE(formatTuning(tuning), "{\"result\": \"fine\", \"changes\": []}");
        QCOMPARE(tuning.text, formatLevel(level));
    }

    void saysWhatStoodInTheWay() {
        const Tuning hard = tuningOf(Course().gap(160).level());
        QVERIFY(hard.result == Tuning::Result::unknown && hard.text.empty());
        QVERIFY2(hard.obstacle.starts_with("found no change to a platform that gives 0.15 s"), hard.obstacle.c_str());
        QVERIFY(tuningOf(Course().gap(300).level()).obstacle.ends_with("on \"landing-0\""));
        Level halfway = Course().gap(600).gap(900).level();
        halfway.objects.push_back(platform("island", {490, 0}, {}, {200, 16}));
        QVERIFY(QString::fromStdString(tuningOf(halfway).obstacle).contains("so far it had set size.0 of \"island\""));
        QCOMPARE(tuningOf(sceneOf({ground()})).obstacle, "the level has no goal");
    }

    /// Above all, a way whose jumps have not been measured must not pass for one with no hard jump.
    void isUnknownWheneverItIsStopped() {
        const Level level = islandLevel(160);
        int total = 0;
        tune(level, "level.json", "out.json", {}, [&](const TuneProgress& /*progress*/) { return ++total > 0; });
        for (int allowed = 0; allowed < total; allowed = std::max(allowed + 1, std::min(2 * allowed, total - 1))) {
            int asked = 0;
            const Tuning tuning = tune(level, "level.json", "out.json", {},
                                       [&](const TuneProgress& /*progress*/) { return ++asked <= allowed; });
            QVERIFY2(tuning.result == Tuning::Result::unknown, qPrintable(QString::number(allowed)));
            QVERIFY(tuning.text.empty() && tuning.changes.empty());
        }
    }
};

LEDGE_SUITE(TuneTest)
#include "tune_test.moc"
