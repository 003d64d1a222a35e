#include <QTest>
#include <algorithm>
#include <cmath>

#include "fields/files.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/versions.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string frozenLevelText() { return readTextFile(sourceFolder() / "tests/frozen/level-v1.json"); }

/// The frozen level with the first `from` in its text changed.
std::string frozenWith(const QString& from, const QString& to) {
    std::string text = frozenLevelText();
    const std::string old = json(from.toStdString());
    return text.replace(text.find(old), old.size(), json(to.toStdString()));
}

void reverseKeys(Value& value) {
    if (value.isList()) std::for_each(value.items().begin(), value.items().end(), reverseKeys);
    if (!value.isObject()) return;
    std::reverse(value.members().begin(), value.members().end());
    for (Member& member : value.members()) reverseKeys(member.value);
}

}  // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneIsWrittenBackByteForByte() {
        QCOMPARE(QString::fromStdString(formatLevel(parseLevel(frozenLevelText(), ""))).split('\n'),
                 QString::fromStdString(frozenLevelText()).split('\n'));
    }

    void versionOneMeansWhatItSays() {
        const Level level = parseLevel(frozenLevelText(), "");
        const HeroSettings hero = {{18, 30},
                                   212.5,
                                   0.2,
                                   Easing::quadOut,
                                   0.15,
                                   Easing::sineIn,
                                   0.75,
                                   2000,
                                   800,
                                   90,
                                   0.4,
                                   Easing::cubicOut,
                                   0.3,
                                   0.08,
                                   0.12,
                                   3,
                                   6,
                                   45,
                                   Inherit::all,
                                   2,
                                   true,
                                   90,
                                   80,
                                   0.2,
                                   120,
                                   {},
                                   {{"x-cape", "red"}}};
        QVERIFY(level.settings.hero == hero);

        const Path lap = {.nodes = {{{0, 0}}, {{100, 0.1 + 0.2}}}, .repeat = Repeat::cycle, .phase = 0.875};
        QVERIFY(level.objects[11].shape == Shape(TopBox{{1700, 100}, {96, 16}}));
        QVERIFY(level.objects[11].role == Role(Platform{true, 10, -45, 30, true, 20}));
        QVERIFY(level.objects[11].placement == Placement{lap});
        const auto motionAt = [&level](int index) { return level.objects[index].placement.motion; };
        QVERIFY(motionAt(12) == Motion(Ellipse{{120, 60}, 3.5, {}, false, 0.25}));
        QVERIFY(motionAt(14) == Motion(Looping{Direction::up, 75.5, Interval{100, 500}, 0.5}));
        QVERIFY(motionAt(15) == Motion(Vanishing{0.5, 0, 1}));
        QVERIFY(motionAt(16) == Motion(Falling{50, 80, 25}));

        const TileChunk chunk = {-2, 3, 3, {0, 1, 2, cellFlipX | 1, cellFlipY | 2, cellFlipDiagonal | 1}};
        QVERIFY(std::get<TileGrid>(level.settings.art->layers[1].content).chunks == std::vector{chunk});
    }

    void theOrderOfKeysDoesNotMatter() {
        Value reversed = parseJson(frozenLevelText(), "");
        reverseKeys(reversed);
        QVERIFY(parseLevel(toJson(reversed), "") == parseLevel(frozenLevelText(), ""));
    }

    void aMoveChangesAtMostTwoLines() {
        const Level level = parseLevel(frozenLevelText(), "");
        const QStringList before = QString::fromStdString(formatLevel(level)).split('\n');
        for (std::size_t i = 0; i < level.objects.size(); ++i) {
            Level moved = level;
            translate(moved.objects[i], {1e6 / 3, 1e6 / 7});
            const QStringList after = QString::fromStdString(formatLevel(moved)).split('\n');
            QCOMPARE(after.size(), before.size());
            const auto changed =
                std::count_if(after.begin(), after.end(), [&](const QString& line) { return !before.contains(line); });
            QVERIFY2(changed == 1 || changed == 2, level.objects[i].id.c_str());
        }
    }

    void namesEachFault_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        row("ledge-level", "map", "field format: must be 'ledge-level', but is 'map'");
        row("'version': 1", "'version': 3",
            "field version: is 3, but this program reads only up to version 2; update Ledge to open it");
        row("'spawn'", "'spawned'", "field spawn: is missing");
        row("[64, 600]", "[64, 10000001]", "field spawn[1]: must be at most 10000000, but is 10000001");
        row("'tickRate': 120", "'tickRate': 60.5", "field tickRate: must be a whole number, but is 60.5");
        row("'dashTime': 0.2", "'dashTime': 1e-300", "field hero.dashTime: must be at least 1e-09, but is 1e-300");
        row("'all'", "'some'", "field hero.inherit: must be upward, all or none, but is 'some'");
        row("'id': 'ramp', ", "", "field objects[1].id: is missing");
        row("'id': 'ramp'", "'id': 'bank'", "object 'bank', field id: is already that of an earlier object");
        row("[0, 600, 400, 120]", "[0, 600, 0, 120]", "object 'bank', field rect[2]: must be above 0, but is 0");
        row("'rect': [0, 600, 400, 120]", "'rect': null", "object 'bank', field rect: is missing, and so is polygon");
        row("[500, 580.5]", "[450, 600]",
            "object 'ramp', field polygon: must have an area, and no edge that crosses another");
        row("'speed': 80", "'speed': -120", "object 'gate', field motion.nodes[0].speed: must be above 0, but is -120");
        row("'speed': 70", "'speed': 70, 'period': 2",
            "object 'orbit', field motion.speed: cannot be given together with period");
        row("[100, 500]", "[500, 100]",
            "object 'hoist', field motion.span: must be [low, high] with low below high, but is [500, 100]");
        row("'startFloor': 1", "'startFloor': 3",
            "object 'lift', field motion.startFloor: must be a floor from 0 to 2, but is 3");
        row("'parent': 'sinker'", "'parent': 'bank'",
            "object 'spikes', field parent: 'bank' is not a platform, and any other parent needs version 2 of the "
            "format");
        row("['gate']", "['ghost']", "object 'plate', field targets: there is no object 'ghost'");
        row("0,1,2", "0,1,3", "field art.layers[1].chunks: use tile 3, but art.tiles has only 2");
        row("0,1,2", "0,1", "field art.layers[1].chunks[0].rows[1]: must have as many cells as the first row");
        row("0,1,2", "0,1,",
            "field art.layers[1].chunks[0].rows[0]: must be cells with commas between them, but is '0,1,'");
    }

    void namesEachFault() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        QCOMPARE(errorOf([&] { parseLevel(frozenWith(from, to), "x.json"); }), "x.json: " + message.replace('\'', '"'));
    }

    void inspectingListsEveryFaultAndLeavesAValidLevel() {
        const LevelReading reading =
            inspectLevel(frozenWith("'speed': 150, 'easing': 'quadOut'", "'speed': 0, 'easing': 7"), "");
        QCOMPARE(reading.errors.size(), 2U);
        QCOMPARE(reading.errors[1].place().field, "motion.easing");
        QCOMPARE(reading.level.objects.size(), 17U);
        QVERIFY(validate(reading.level).empty());
    }

    void aLevelInMemoryIsJudgedLikeAFile() {
        QVERIFY(validate(sceneOf({ground()})).empty());
        QCOMPARE(validate(sceneOf({ground(), ground()})).at(0).place().field, "id");
        QCOMPARE(validate(platform("deck", {std::nan(""), 0})).at(0).place().field, "position[0]");

        Object deep = ground();
        deep.properties = {{"pile", parseJson(std::string(61, '[') + std::string(61, ']'), "")}};
        QCOMPARE(validate(deep).at(0).place().field, "properties");
        deep.properties[0].value = Value(deep.properties[0].value.items()[0]);
        QVERIFY(validate(deep).empty());
        QVERIFY(parseLevel(formatLevel(sceneOf({deep})), "").objects[0] == deep);
    }

    void listsUnknownKeys() {
        QStringList found;
        for (const auto& [place, since] : unknownKeys(parseLevel(frozenLevelText(), "")))
            found << (place.object + ":" + place.field).c_str();
        QCOMPARE(found.join(' '), ":hero.x-cape :x-tool gate:motion.nodes[1].x-note lift:x-owner");
    }

    void aHeroMayHaveAFileOfItsOwn() {
        const Scratch scratch;
        const auto file = scratch.write("levels/a.json", json("{'format': 'ledge-level', 'version': 1, 'bounds': [0, "
                                                              "0, 9, 9], 'spawn': [1, 1], 'hero': '../hero.json'}"));
        scratch.write("hero.json", json("{'runSpeed': -1}"));
        QVERIFY(errorOf([&] { loadLevel(file); }).contains("hero.json: field runSpeed: must be above 0"));

        scratch.write("hero.json", json("{'runSpeed': 310}"));
        Level level = loadLevel(file);
        QCOMPARE(level.settings.hero.runSpeed, 310.0);
        rebasePaths(level, scratch / "levels", scratch.folder());
        QVERIFY(formatLevel(level).find(json("'hero': 'hero.json'")) != std::string::npos);
    }
};

LEDGE_SUITE(LevelFileTest)
#include "level_file_test.moc"
