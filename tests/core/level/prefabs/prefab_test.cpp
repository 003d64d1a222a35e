#include <QTest>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/export.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/prefabs/expander.h"
#include "level/prefabs/prefab.h"
#include "level/tables.h"
#include "sim/world.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class PrefabTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;

    void writePrefab(const std::string& name, const std::string& objects) {
        scratch_->write(name, json("{'format': 'ledge-prefab', 'version': 1, 'objects': [" + objects + "]}"));
    }

    Level levelWith(const std::string& objects) {
        const std::string header = "'format': 'ledge-level', 'version': 2, 'bounds': [-999, -999, 1999, 1999]";
        return loadLevel(
            scratch_->write("level.json", json("{" + header + ", 'spawn': [0, 0], 'objects': [" + objects + "]}")));
    }

    static std::string instance(const std::string& id, const std::string& source, const std::string& more = "") {
        return "{'id': '" + id + "', 'type': 'prefab', 'source': '" + source + "', 'position': [100, 10]" + more + "}";
    }

    static const Object& named(const Level& level, const std::string& id) {
        return level.objects.at(std::ranges::find(level.objects, id, &Object::id) - level.objects.begin());
    }

    static QString idsOf(const Level& level) {
        QStringList ids;
        for (const Object& object : level.objects) ids << QString::fromStdString(object.id);
        return ids.join(' ');
    }

    static double speedOf(const Object& object) { return std::get<Path>(object.placement.motion).speed; }

    /// Each holds `width` of the next, and the last a marker.
    void writeTower(int width, int depth, const std::string& more = "") {
        writePrefab("p" + std::to_string(depth), "{'id': 'dot', 'type': 'marker', 'position': [0, 0]}");
        for (int floor = 0; floor < depth; ++floor) {
            std::string objects;
            for (int i = 0; i < width; ++i)
                objects += (i > 0 ? "," : "") + instance(std::to_string(i), "p" + std::to_string(floor + 1), more);
            writePrefab("p" + std::to_string(floor), objects);
        }
    }

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        writePrefab("parts/lift.json",
                    "{'id': 'deck', 'type': 'platform', 'position': [0, 0], 'image': 'deck.png', 'motion': {'kind': "
                    "'path', 'nodes': [{'at': [0, 0]}, {'at': [0, -80]}], 'speed': 50, 'start': 'onSwitch'}},"
                    "{'id': 'plate', 'type': 'switch', 'rect': [20, 0, 8, 8], 'targets': ['deck'], 'counter': '.on'},"
                    "{'id': 'gate', 'type': 'solid', 'rect': [40, 0, 8, 8], 'when': {'.on': false, 'coin': 2}}");
        writePrefab("street.json", instance("west", "parts/lift.json", ", 'set': {'deck': {'belt': 7}}"));
    }

    void theFrozenFileOpensWhole() {
        const auto file = sourceFolder() / "tests/frozen/prefab-v1.json";
        const Prefab prefab = parsePrefab(readTextFile(file), file);
        QCOMPARE(prefab.name, "Gated lift");
        QCOMPARE(prefab.objects.size(), 5U);
        QCOMPARE(prefab.objects.back().instance()->set.size(), 2U);
        QCOMPARE(formatPrefab(prefab), readTextFile(file));
    }

    void membersAreMovedAndRenamedWithTheirLinksCountersAndPaths() {
        const Level level = levelWith(instance("a", "parts/lift.json"));
        QCOMPARE(idsOf(level), "a a/deck a/plate a/gate");
        QCOMPARE(boundsOf(named(level, "a/gate")), (Rect{140, 10, 8, 8}));
        QCOMPARE(std::get<Switch>(named(level, "a/plate").role), (Switch{{"a/deck"}, "a/.on"}));
        QVERIFY(named(level, "a/gate").when.requirements.contains("a/.on"));
        QVERIFY(named(level, "a/gate").when.requirements.contains("coin"));
        QCOMPARE(named(level, "a/deck").look.image, "parts/deck.png");
        QVERIFY(formatLevel(level).find("a/deck") == std::string::npos);
    }

    void aSpanMovesWithTheInstance() {
        writePrefab("rain.json",
                    "{'id': 'drop', 'type': 'platform', 'position': [0, 0], 'motion': {'kind': 'looping', "
                    "'direction': 'down', 'span': [-50, 50]}}");
        const Level level = levelWith(instance("a", "rain.json"));
        QVERIFY(toJson(objectTable().write(named(level, "a/drop"), Form::brief)).find("-40") != std::string::npos);
    }

    void linksLeadOutOfAnInstanceAndIntoIt() {
        writePrefab("sign.json", "{'id': 'board', 'type': 'marker', 'position': [0, 0], 'parent': 'a/deck'}");
        const Level level = levelWith(instance("a", "parts/lift.json") + "," + instance("b", "sign.json"));
        QCOMPARE(named(level, "b/board").placement.parent, "a/deck");
        QVERIFY(errorOf([&] { levelWith(instance("b", "sign.json")); }).contains("a/deck"));
    }

    void patchesReachNestedObjectsAndRemoveThem() {
        const Level level = levelWith(instance(
            "town", "street.json", ", 'set': {'west': {'set': {'deck': {'motion': {'speed': 9}}, 'gate': null}}}"));
        QCOMPARE(idsOf(level), "town town/west town/west/deck town/west/plate");
        const Object& deck = named(level, "town/west/deck");
        QCOMPARE(speedOf(deck), 9.0);
        QCOMPARE(std::get<Platform>(deck.role).belt, 7.0);
        QCOMPARE(anchorOf(deck.shape), (Vec2{200, 20}));
    }

    void aPatchForNoObjectIsNotedAndKept() {
        const Level level = levelWith(instance("a", "parts/lift.json", ", 'set': {'ghost': {'belt': null}}"));
        QCOMPARE(named(level, "a").instance()->unusedPatches, std::vector<std::string>{"ghost"});
        QVERIFY(formatLevel(level).find("ghost") != std::string::npos);
    }

    void aMovingInstanceCarriesItsMembers() {
        const Level level = levelWith(instance("a", "parts/lift.json", ", 'motion': {'kind': 'pendulum'}"));
        for (const char* id : {"a/deck", "a/plate", "a/gate"}) QCOMPARE(named(level, id).placement.parent, "a");

        Object carrier = named(level, "a");
        const Object detached = childOf("", named(level, "a/gate"));
        Expander(PrefabLibrary(), scratch_->folder()).overrideMember(carrier, "a/gate", &detached);
        QVERIFY(carrier.instance()->set.empty());
    }

    void aMemberWithAnOutsideParentMeetsBothConditions() {
        writePrefab("sign.json",
                    "{'id': 'sign', 'type': 'marker', 'position': [0, 0], 'parent': 'a/post', "
                    "'when': {'coin': 3, 'key': true, 'red': false}}");
        const auto askedUnder = [&](const std::string& when) {
            const Level level = levelWith("{'id': 'a/post', 'type': 'marker', 'position': [0, 0]}," +
                                          instance("a", "sign.json", ", 'when': " + when));
            return named(level, "a/sign").when;
        };
        QCOMPARE(askedUnder("{'coin': 1, 'key': 2, 'red': false, 'on': true}"),
                 (Condition{{{"coin", 3}, {"key", 2}, {"red", false}, {"on", true}}}));
        QCOMPARE(askedUnder("{'red': true}"),
                 (Condition{{{"coin", 3}, {"key", true}, {"red", false}, {"a/sign/.never", true}}}));
    }

    void faultsNameTheirCause_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "absent.json"
                                 << ""
                                 << "absent.json";
        QTest::newRow("no such piece") << ":absent"
                                       << ""
                                       << "built-in";
        QTest::newRow("ring") << "ping.json"
                              << ""
                              << "ping.json, pong.json, ping.json";
        QTest::newRow("a level") << "level.json"
                                 << ""
                                 << "ledge-prefab";
        QTest::newRow("bad value") << "parts/lift.json"
                                   << ", 'set': {'deck': {'motion': {'speed': -1}}}"
                                   << "speed";
        QTest::newRow("new id") << "parts/lift.json"
                                << ", 'set': {'gate': {'id': 'door'}}"
                                << "cannot be patched";
        QTest::newRow("lost link") << "parts/lift.json"
                                   << ", 'set': {'deck': null}"
                                   << "a/deck";
        QTest::newRow("carried prop") << "crate.json"
                                      << ", 'when': {'coin': 1}"
                                      << "is a prop";
    }

    void faultsNameTheirCause() {
        QFETCH(QString, source);
        QFETCH(QString, more);
        QFETCH(QString, cause);
        writePrefab("ping.json", instance("on", "pong.json"));
        writePrefab("pong.json", instance("back", "parts/../ping.json"));
        writePrefab("crate.json", "{'id': 'box', 'type': 'prop', 'position': [0, 0]}");
        const QString error = errorOf([&] { levelWith(instance("a", source.toStdString(), more.toStdString())); });
        QVERIFY2(error.contains(cause) && error.contains("level.json"), qPrintable(error));

        const std::string text = readTextFile(*scratch_ / "level.json");
        QCOMPARE(idsOf(parseUnexpandedLevel(text, *scratch_ / "level.json")), "a");
    }

    // Either would take for ever if it were expanded before it was counted.
    void whatExpandsPastALimitIsRefused() {
        writeTower(10, 18);
        QVERIFY(errorOf([&] { levelWith(instance("a", "p0")); }).contains(toText(limits::objects).c_str()));
        writeTower(1, 80);
        QVERIFY(errorOf([&] { levelWith(instance("a", "p0")); }).contains("nested deeper"));
        writeTower(3, 3);
        QCOMPARE(levelWith(instance("a", "p0")).objects.size(), 1U + 3 + 9 + 27 + 27);
    }

    void aTowerThatIsPatchedOnEachFloorIsCountedRightly() {
        writeTower(10, 18, ", 'set': {'0': {'position': [1, 1]}, '1': {'set': {'2': null}}, '2': {'source': 'p18'}}");
        QVERIFY(errorOf([&] { levelWith(instance("a", "p0")); }).contains(toText(limits::objects).c_str()));
        writeTower(3, 4, ", 'set': {'0': {'position': [1, 1]}, '1': {'set': {'2': null}}, '2': {'source': 'p4'}}");
        const Level level = levelWith(instance("a", "p0"));
        const PrefabLibrary prefabs;
        QCOMPARE(Expander(prefabs, scratch_->folder()).expand(level.objects.front()).size.objects,
                 level.objects.size() - 1);
    }

    void anOverrideHoldsOnlyWhatDiffers() {
        Level level = levelWith(instance("town", "street.json"));
        const Object deck = named(level, "town/west/deck");
        Object faster = deck;
        std::get<Path>(faster.placement.motion).speed = 75;
        const PrefabLibrary prefabs;
        Expander expander(prefabs, scratch_->folder());
        Object& town = level.objects.front();

        expander.overrideMember(town, deck.id, &faster);
        QCOMPARE(Value(town.instance()->set),
                 parseJson(json("{'west': {'set': {'deck': {'motion': {'speed': 75}}}}}"), ""));
        QCOMPARE(expander.expand(town).members.at(1), faster);
        expander.overrideMember(town, deck.id, &deck);
        QVERIFY(town.instance()->set.empty());
    }

    void theLibraryPrefersWhatIsBeingEditedToTheFile() {
        PrefabLibrary prefabs;
        const auto file = prefabFileOf(scratch_->folder(), "parts/lift.json");
        QCOMPARE(prefabs.find(file)->prefab.objects.size(), 3U);
        QVERIFY(!prefabs.refresh());
        QVERIFY(prefabs.put(file, {.objects = {ground()}}));
        writePrefab("parts/lift.json", "");
        QVERIFY(!prefabs.refresh());
        QCOMPARE(prefabs.find(file)->prefab.objects.size(), 1U);
        QVERIFY(prefabs.revert(file));
        QVERIFY(prefabs.find(file)->prefab.objects.empty());
    }

    void aRuntimeExportPlaysAlikeWithNoPrefabs() {
        const Level level = levelWith(instance("town", "street.json") + "," +
                                      instance("swing", "parts/lift.json", ", 'motion': {'kind': 'pendulum'}"));
        const Scratch shipped;
        exportRuntime(level, scratch_->folder(), shipped / "game.json", qtIo());
        const Level exported = loadLevel(shipped / "game.json");
        QCOMPARE(idsOf(exported),
                 "town/west/deck town/west/plate town/west/gate swing swing/deck swing/plate swing/gate");
        QCOMPARE(sim::World(exported).fingerprint(), sim::World(level).fingerprint());
    }

    void theOtherExportsHoldTheMembers() {
        const Level level = levelWith(instance(
            "town", "street.json", ", 'set': {'west': {'set': {'deck': {'motion': {'start': null}}, 'plate': null}}}"));
        exportBaked(level, scratch_->folder(), *scratch_ / "baked.json", qtIo());
        exportTiled(level, scratch_->folder(), *scratch_ / "map.tmx", qtIo());
        for (const char* file : {"baked.json", "map.tmx"}) {
            const QString text = QString::fromStdString(readTextFile(*scratch_ / file));
            QVERIFY2(text.contains("town/west/deck") && !text.contains("street.json"), file);
        }
    }
};

LEDGE_SUITE(PrefabTest)
#include "prefab_test.moc"
