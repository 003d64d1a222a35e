#include <QTest>

#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "level/links.h"
#include "level/versions.h"
#include "sim/step.h"
#include "sim/trace.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string versionTwoText() { return readTextFile(sourceFolder() / "tests/frozen/level-v2.json"); }

std::string piecesText() { return readTextFile(sourceFolder() / "tests/frozen/level-v2-pieces.json"); }

/// Its game has its own uses for keys that version 2 knows. `version` comes last, after the objects.
Level oldLevel() {
    return parseLevel(
        json(R"({'format': 'ledge-level', 'bounds': [0, 0, 99, 99], 'spawn': [9, 9], 'clocks': 3, 'objects': [
        {'id': 'a', 'type': 'solid', 'rect': [0, 9, 9, 9], 'when': 'at night', 'motion': 7, 'upright': true, 'x-own': 1,
         'properties': {'when': 'now'}},
        {'id': 'b', 'type': 'switch', 'rect': [0, 0, 9, 9], 'mode': 'loud'}], 'version': 1})"),
        "");
}

QString unknownKeysOf(const Level& level) {
    QStringList found;
    for (const auto& [place, since] : unknownKeys(level))
        found << QString("%1:%2:%3").arg(place.object.c_str(), place.field.c_str()).arg(since);
    return found.join(' ');
}

}  // namespace

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void versionTwoIsWrittenBackByteForByte() {
        for (const std::string& text : {versionTwoText(), piecesText()})
            QCOMPARE(QString::fromStdString(formatLevel(parseLevel(text, ""))).split('\n'),
                     QString::fromStdString(text).split('\n'));
    }

    void thePiecesMeanWhatTheySay() {
        const Level level = parseLevel(piecesText(), "");
        QCOMPARE(unknownKeysOf(level), "");
        QVERIFY(level.objects[7].role ==
                Role(Platform{.oneWay = false, .grip = 2, .lock = "key", .breaks = Breaks::dash}));
        HeroSettings swimmer{.airJumps = 3};
        std::get<Region>(level.objects[10].role).hero.applyTo(swimmer);
        QVERIFY(
            (swimmer ==
             HeroSettings{.gravity = 400, .jumpEasing = Easing::sineOut, .inherit = Inherit::none, .wallJump = true}));

        const sim::World world(level);
        const Replay replay = replayOf({{85, "right"}, {200, "up"}});
        sim::State state = sim::start(world);
        while (state.tick < replay.ticks()) sim::step(world, state, replay.at(state.tick));
        QVERIFY(state.gone.contains(sim::bodyIdOf("door")) && state.hero.on == sim::bodyIdOf("ladder"));
        QCOMPARE(state.hero.feet.y, 400.0);
    }

    void versionTwoMeansWhatItSays() {
        const Level level = parseLevel(versionTwoText(), "");
        QCOMPARE(unknownKeysOf(level), "");
        QVERIFY((level.settings.clocks.at("blink") == CounterClock{0.75, 0.25, 0.5}));
        QVERIFY(level.objects[2].role == Role(Pickup{"gems", 5}));
        QVERIFY(level.objects[6].role == Role(Switch{{"gate"}, "hurry", SwitchMode::timer, 1.5}));
        QVERIFY((level.objects[10].placement == Placement{{}, "wheel", true}));
        QVERIFY((level.objects[13].when == Condition{{{"blink", false}, {"gems", 5}, {"red", true}}}));

        const sim::World world(level);
        const Replay replay = replayOf({{108, "right"}});
        sim::State state = sim::start(world);
        while (state.tick < replay.ticks()) sim::step(world, state, replay.at(state.tick));
        const Value line = parseJson(sim::traceLine(world, state, {}), "");
        QCOMPARE(toJson(*line.find("counters")),
                 json("{'blue': 1, 'coin': 1, 'gems': 5, 'held': 1, 'hurry': 1, 'red': 1}"));
    }

    void namesEachFault_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        row("'version': 2", "'version': 1", "object 'coin', field type: 'pickup' needs version 2 of the format");
        row("'spin': 30", "'parent': 'saw'",
            "object 'wheel', field parent: its parents form a ring: 'wheel', 'saw', 'cabin', 'wheel'");
        row("'parent': 'saw'", "'parent': 'sign'",
            "object 'sign', field parent: its parents form a ring: 'sign', 'sign'");
        row("'type': 'platform', 'position': [900, 300]", "'type': 'prop', 'position': [900, 300]",
            "object 'cabin', field parent: 'wheel' is a prop, which cannot be a parent");
        row("'type': 'platform', 'position': [900, 180]", "'type': 'prop', 'position': [900, 180]",
            "object 'cabin', field parent: cannot be given to a prop");
        row("{'coin': true}", "'coin'",
            "object 'flag', field when: must be a condition, such as {'key': true, 'coin': 3}, but is 'coin'");
        row("{'coin': true}", "{'coin': 'yes'}",
            "object 'flag', field when.coin: must be true, false or a whole number, but is 'yes'");
        row("{'coin': true}", "{'coin': 0}", "object 'flag', field when.coin: must be at least 1, but is 0");
        row("{'coin': true}", "{'coin': 1.5}", "object 'flag', field when.coin: must be a whole number, but is 1.5");
        row("'kind': 'ellipse'", "'kind': 'falling'",
            "object 'gem', field motion: this falling motion waits for a rider, so it needs a platform or a solid");
        row("'counter': 'gems'", "'counter': ''", "object 'gem', field counter: must not be empty");
        row("'counter': 'gems'", "'counter': 'beat'",
            "object 'gem', field counter: 'beat' is a clock, which no object may write");
        row("['gate']", "['saw']", "object 'timer', field targets: 'saw' does not have a path whose start is onSwitch");
        row("'gravity': 400", "'size': [9, 9]", "object 'pool', field hero.size: cannot be changed by a region");
        row("'gravity': 400", "'gravity': 0", "object 'pool', field hero.gravity: must be above 0, but is 0");
        row(", 'to': 'way-out'", "", "object 'way-in', field to: is missing");
        row("'grip': 0.5", "'grip': 0", "object 'bank', field grip: must be above 0, but is 0");
        row("400, 64, 200]", "400, 64, 200], 'motion': {'kind': 'vanishing'}",
            "object 'ladder', field motion: this vanishing motion waits for a rider, so it needs a platform or a "
            "solid");
        row("'period': 0.75", "'period': 0", "field clocks.blink.period: must be above 0, but is 0");
    }

    void namesEachFault() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const std::string old = json(from.toStdString());
        std::string text = versionTwoText().find(old) != std::string::npos ? versionTwoText() : piecesText();
        text.replace(text.find(old), old.size(), json(to.toStdString()));
        QCOMPARE(errorOf([&] { parseLevel(text, "x.json"); }), "x.json: " + message.replace('\'', '"'));
        QVERIFY(validate(inspectLevel(text, "").level).empty());
    }

    void anObjectMayHaveSixteenAncestors() {
        Level level = sceneOf({platform("0", {})});
        while (level.objects.size() <= 16)
            level.objects.push_back(
                childOf(level.objects.back().id, platform(std::to_string(level.objects.size()), {})));
        QVERIFY(validate(level).empty());
        level.objects.push_back(childOf("16", platform("17", {})));
        QCOMPARE(validate(level).at(0).what(),
                 json("object '17', field parent: it has more than the limit of 16 ancestors"));
    }

    void anOldLevelKeepsNewerKeysWithNoMeaning() {
        const Level level = oldLevel();
        QCOMPARE(level.settings.version, 1);
        QCOMPARE(unknownKeysOf(level), ":clocks:2 a:motion:2 a:upright:2 a:when:2 a:x-own:0 b:mode:2");
        QVERIFY(level.objects[0].placement == Placement());
        QVERIFY(validate(level).empty() && validate(level.objects[0]).empty());
        QVERIFY(parseLevel(formatLevel(level), "") == level);

        const Scratch scratch;
        exportRuntime(level, scratch.folder(), scratch / "game.json", qtIo());
        QVERIFY(loadLevel(scratch / "game.json") == level);
    }

    void onlyTheSchemaKeyItselfGoesWithoutAWarning() {
        Level level = sceneOf({});
        level.settings.unknown = {{"$schema", 1}, {"my$schema", 1}};
        QCOMPARE(unknownKeysOf(level), ":my$schema:0");
    }

    void raisingMovesThoseKeysIntoProperties() {
        Level level = oldLevel();
        QVERIFY(raiseVersion(level.settings) && raiseVersion(level.objects[0]) && raiseVersion(level.objects[1]));
        QVERIFY(!raiseVersion(level.settings) && !raiseVersion(level.objects[0]));
        QCOMPARE(toJson(level.objects[0].properties),
                 json("{'motion': 7, 'upright': true, 'when': 'now', 'when-2': 'at night'}"));
        QCOMPARE(toJson(level.settings.properties), json("{'clocks': 3}"));
        QCOMPARE(unknownKeysOf(parseLevel(formatLevel(level), "")), "a:x-own:0");
    }

    void onlyANewerFieldRaisesWhatItIsSetOn() {
        const Level level = oldLevel();
        const Object bouncy = withField(level.objects[0], "bounce", 5);
        QVERIFY(bouncy.unknown == level.objects[0].unknown);
        QCOMPARE(versionNeeded(bouncy), 1);
        QCOMPARE(withField(level.settings, "name", "Old").version, 1);

        const Object upright = withField(level.objects[0], "upright", true);
        QCOMPARE(toJson(upright.unknown), json("{'x-own': 1}"));
        QCOMPARE(versionNeeded(upright), 2);
        QCOMPARE(withField(level.settings, "clocks", Members{{"beat", Members{{"period", 1}}}}).version, 2);
    }

    void whatIsTooNewForALevelInMemoryIsRefused() {
        for (const Object& object :
             {moving(ground(), Falling{}), onlyWhen("key", true, ground()), pickupAt("ground", 0)}) {
            Level level = sceneOf({object});
            level.settings.version = 1;
            QVERIFY(validate(level).at(0).cause().ends_with("needs version 2 of the format"));
        }
    }

    void linksAreFoundAndRewrittenThroughTheTables() {
        Object lever = childOf("a", {"lever", Rect{0, 0, 9, 9}, Switch{{"a", "b", "c"}, "a"}});
        rewriteLinks(lever,
                     [](std::string_view field, std::string& id) { id = id == "b" ? "" : std::string(field) + id; });
        QVERIFY(lever.role == Role(Switch{{"targetsa", "targetsc"}, "a"}));
        QCOMPARE(lever.placement.parent, "parenta");
    }
};

LEDGE_SUITE(VersionsTest)
#include "versions_test.moc"
