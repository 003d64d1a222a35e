#include <QTest>
#include <numbers>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/export.h"
#include "sim/pose.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/terrain_levels.h"

using namespace ledge;
using namespace ledge::test;

namespace {

struct Baked {
    Value file;
    std::vector<std::string> warnings;

    const Items& platforms() const { return file.find("platforms")->items(); }
};

Baked bakedOf(const Level& level) {
    Baked baked;
    Io io;
    io.writeFile = [&](const std::filesystem::path&, std::string_view text) { baked.file = parseJson(text, ""); };
    baked.warnings = exportBaked(level, {}, "baked.json", io);
    return baked;
}

double numberOf(const Value& entry, std::string_view key) { return entry.find(key) ? entry.find(key)->number() : 0; }

/// As an engine would do it.
Vec2 followedTo(const Value& entry, double seconds) {
    const Items& keys = entry.find("keys")->items();
    if (entry.find("loop")->flag()) seconds = std::fmod(seconds, numberOf(entry, "period"));
    const auto timeOf = [](const Value& key) { return key.items()[0].number(); };
    const auto placeOf = [](const Value& key) { return Vec2{key.items()[1].number(), key.items()[2].number()}; };
    const auto next = std::ranges::upper_bound(keys, seconds, {}, timeOf);
    const Value& last = *std::prev(next);
    if (next == keys.end()) return placeOf(last);
    return lerp(placeOf(last), placeOf(*next), (seconds - timeOf(last)) / (timeOf(*next) - timeOf(last)));
}

Object deck(Motion motion = {}) { return platform("deck", {100, 0}, std::move(motion)); }
Object hub(Motion motion, double spin = 0) {
    return with(platform("hub", {}, std::move(motion)), &Platform::spin, spin);
}

}  // namespace

class BakedExportTest : public QObject {
    Q_OBJECT

private slots:
    void aMovingTerrainSaysWhereItsHomeIs() {
        const Baked baked =
            bakedOf(levelWithTerrain(hillTerrain("still", "'position': [0, 0]") + ", " +
                                     hillTerrain("isle",
                                                 "'position': [20, 30], 'motion': {'kind': 'path', 'speed': 50, "
                                                 "'phase': 0.5, 'nodes': [{'at': [0, 0]}, {'at': [100, 0]}]}")));
        QVERIFY(baked.platforms().empty() && baked.warnings.empty());
        QCOMPARE(
            toJson(*baked.file.find("objects")),
            R"([{"id": "isle", "type": "terrain", "size": [160, 80], "home": [100, 30], "period": 4, "loop": true, )"
            R"("keys": [[0, 200, 30], [2, 100, 30], [4, 200, 30]]}])");
    }

    void keysFollowTheMotion_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("mostKeys");
        const auto row = [](const char* name, const std::vector<Object>& objects, int mostKeys) {
            QTest::newRow(name) << sceneOf(objects) << mostKeys;
        };
        const std::vector<PathNode> line{{{0, 0}, 0.5}, {{300, 0}}};
        const Path once{.nodes = line, .repeat = Repeat::once, .phase = 0.5};
        row("line", {deck(Path{.nodes = line, .phase = 0.3})}, 5);
        row("once", {deck(once)}, 3);
        row("steep easing", {deck(Path{.nodes = line, .easing = Easing::circInOut})}, 400);
        row("ellipse", {deck(Ellipse{.radii = {250, 40}, .phase = 0.2})}, 200);
        row("looping", {deck(Looping{.span = Interval{-100, 333}, .phase = 0.1})}, 5);
        row("looping from its start", {deck(Looping{.span = Interval{0, 333}})}, 3);
        row("looping from its end", {deck(Looping{.direction = Direction::up, .span = Interval{0, 333}})}, 3);

        row("a set period", {deck(Path{.nodes = line, .period = 2.5})}, 5);
        row("looping in a set period", {deck(with(Looping{.span = Interval{0, 333}}, &Looping::period, 1.5))}, 3);

        row("carried", {childOf("hub", deck()), hub(shuttle({0, 200}))}, 3);
        row("three laps to two", {childOf("hub", deck(shuttle({200, 0}))), hub(shuttle({0, 300}))}, 9);
        row("on a wheel", {childOf("hub", deck()), hub({}, 45)}, 200);
        row("a gondola", {childOf("hub", deck(), true), hub({}, -45)}, 200);
        row("eight turns to a trip", {childOf("hub", deck()), hub(shuttle({0, 800}), 360)}, 2500);
        row("on a tilted parent", {childOf("hub", deck(shuttle({200, 0}))), with(hub({}), &Platform::angle, 30)}, 3);
        row("wraps that coincide",
            {childOf("hub", deck(Looping{.span = Interval{0, 100}})), hub(Looping{.span = Interval{0, 300}})}, 8);
        row("wraps that do not",
            {childOf("hub", deck(Looping{.span = Interval{-30, 70}, .phase = 0.1})),
             hub(Looping{.span = Interval{-10, 290}})},
            16);
        row("once on once", {childOf("hub", deck(once)), hub(steady({0, 50}, 4))}, 5);
        row("two deep",
            {childOf("hub", deck(shuttle({50, 0}))), childOf("cart", hub({}, 90)),
             moving(solid("cart", Rect{0, 50, 9, 9}), shuttle({400, 0}))},
            800);
    }

    void keysFollowTheMotion() {
        QFETCH(Level, level);
        QFETCH(int, mostKeys);
        const Value entry = bakedOf(level).platforms().at(0);
        QCOMPARE(*entry.find("id"), Value("deck"));
        const Items& keys = entry.find("keys")->items();
        QVERIFY2(std::ssize(keys) <= mostKeys, qPrintable(QString::number(keys.size())));
        QCOMPARE(keys.back().items()[0], *entry.find("period"));

        const sim::World world(level);
        const sim::Body& body = *world.find("deck");
        for (int step = 0; step < 5000; ++step) {
            const double seconds = 3 * numberOf(entry, "period") * (step + 0.37) / 5000;
            const sim::Pose pose = sim::poseOf(world, {}, body, {seconds, seconds});
            QVERIFY2(distance(followedTo(entry, seconds), sim::positionOf(body, pose)) <= 0.1,
                     qPrintable(QString::number(seconds)));
            QVERIFY(std::abs(numberOf(entry, "angle") + numberOf(entry, "spin") * seconds - pose.angle) < 1e-6);
        }
    }

    void whatCannotBeBakedHasNoKeysWithTheReason_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const Motion& own, const Motion& parents, const char* reason) {
            QTest::newRow(name) << sceneOf({childOf("hub", deck(own)), hub(parents)}) << reason;
        };
        row("triggered", shuttle({90, 0}, 100, Start::onBoard), {}, "it moves only when the hero sets it off");
        row("on a triggered parent", shuttle({90, 0}), Falling{}, "a parent of it moves only when");
        row("a see-saw", Seesaw{}, {}, "it moves only under a load");
        row("on a see-saw", shuttle({90, 0}), Seesaw{}, "a parent of it moves only");
        row("a pulley", Falling{.partner = "hub"}, Falling{}, "it moves only under a load");
        const Path gate = with(shuttle({90, 0}, 100, Start::whileTrue), &Path::condition, Condition{{{"red", true}}});
        row("a gate", gate, {}, "it moves only while a condition holds");
        row("on a gate", {}, gate, "a parent of it moves only while a condition holds");
        row("out of step", shuttle({100, 0}), shuttle({0, 100 * std::numbers::pi}), "do not all come round together");
        row("once on a loop", steady({10, 0}, 2), shuttle({0, 100}), "do not all come round together");
    }

    void whatCannotBeBakedHasNoKeysWithTheReason() {
        QFETCH(Level, level);
        QFETCH(QString, reason);
        const Baked baked = bakedOf(level);
        for (const Value& entry : baked.platforms()) QCOMPARE(*entry.find("id"), Value("hub"));
        const QString warning = QString::fromStdString(baked.warnings.at(0));
        const Value* triggered = baked.file.find("triggered");
        QCOMPARE(triggered == nullptr, reason.contains("come round"));
        QVERIFY2(warning.startsWith(triggered ? "\"deck\" has settings but no keys" : "\"deck\" is left out") &&
                     warning.contains(reason),
                 qPrintable(warning));
        if (triggered) QCOMPARE(*triggered->items().at(0).find("id"), Value("deck"));
    }

    void aTriggeredPlatformHasItsSettingsWithTheirDefaults() {
        const Object sinker = with(deck(Falling{.speed = 35}), &Platform::oneWay, false);
        const Level level = sceneOf({sinker, childOf("deck", platform("tray", {140, -20}, {}))});
        const Baked baked = bakedOf(level);
        QVERIFY(baked.platforms().empty());
        const Items& entries = baked.file.find("triggered")->items();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(toJson(*entries[0].find("position")), "[100, 0]");
        QCOMPARE(*entries[0].find("oneWay"), Value(false));
        const Value& motion = *entries[0].find("motion");
        QCOMPARE(*motion.find("kind"), Value("falling"));
        QCOMPARE(numberOf(motion, "speed"), 35);
        QCOMPARE(toJson(*entries[1].find("position")), "[140, -20]");
        QCOMPARE(*entries[1].find("parent"), Value("deck"));
        QVERIFY(!entries[1].find("motion"));

        const Value crumbles =
            *bakedOf(sceneOf({deck(Vanishing{})})).file.find("triggered")->items().at(0).find("motion");
        QCOMPARE(numberOf(crumbles, "delay"), Vanishing().delay);
    }

    void aPlatformSaysWhetherItIsOneWayAndHarmful() {
        for (const bool oneWay : {false, true}) {
            const Object saw =
                with(with(deck(shuttle({90, 0})), &Platform::oneWay, oneWay), &Platform::harmful, !oneWay);
            const Value entry = bakedOf(sceneOf({saw})).platforms().at(0);
            QCOMPARE(*entry.find("oneWay"), Value(oneWay));
            QCOMPARE(*entry.find("harmful"), Value(!oneWay));
        }
    }

    void aWrapsKeysAreExactlyOnItsTime_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<std::vector<double>>("times");
        const auto looping = [](double low, double high, double speed, double phase = 0) {
            return Looping{.speed = speed, .span = Interval{low, high}, .phase = phase};
        };
        const auto row = [](const char* name, const std::vector<Object>& objects, const std::vector<double>& times) {
            QTest::newRow(name) << sceneOf(objects) << times;
        };
        row("on a tick", {deck(looping(-150, 250, 100))}, {2.5});
        row("on a tick that no decimal names", {deck(looping(-100, 200, 75))}, {160.0 / 60});
        row("on a tick, by its phase", {deck(looping(-100, 200, 100, 0.1))}, {1.7});
        row("between ticks", {deck(looping(-100, 200, 128))}, {200.0 / 128});
        row("at the end of the period", {deck(looping(0, 300, 100))}, {3});
        row("at the end of the period, by its phase", {deck(looping(-210, 90, 100, 0.3))}, {3});
        row("with a parent's", {childOf("hub", deck(looping(-30, 70, 100))), hub(looping(-30, 170, 100))}, {0.7, 1.7});
        row("far from its span", {deck(looping(9'000'010, 9'000'030, 10))}, {1});
    }

    void aWrapsKeysAreExactlyOnItsTime() {
        QFETCH(Level, level);
        QFETCH(std::vector<double>, times);
        const Value entry = bakedOf(level).platforms().at(0);
        const Items& keys = entry.find("keys")->items();
        std::vector<double> wraps;
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (keys[i].items()[0] != keys[i - 1].items()[0]) continue;
            wraps.push_back(keys[i].items()[0].number());
            QVERIFY(keys[i].items()[2].number() < keys[i - 1].items()[2].number());
        }
        QVERIFY2(wraps == times, toJson(*entry.find("keys")).c_str());
    }

    void whatTheFirstReleaseBakedIsStillThere() {
        const Value first = parseJson(readTextFile(sourceFolder() / "tests/frozen/baked-v1.json"), "");
        const Baked now = bakedOf(loadLevel(sourceFolder() / "tests/frozen/level-v1.json"));
        const Items& entries = first.find("platforms")->items();
        QCOMPARE(now.platforms().size(), entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            for (const auto& [key, value] : entries[i].members())
                if (key != "keys") QCOMPARE(*now.platforms()[i].find(key), value);
            for (int step = 0; step < 100; ++step) {
                const double seconds = numberOf(entries[i], "period") * (step + 0.37) / 100;
                QVERIFY(distance(followedTo(now.platforms()[i], seconds), followedTo(entries[i], seconds)) <= 0.1);
            }
        }
    }

    void otherObjectsThatMoveHaveAListOfTheirOwn() {
        const Object spikes = childOf("deck", {"spikes", Rect{90, -10, 20, 10}, Hazard{}});
        Level level = sceneOf({ground(), deck(shuttle({200, 0})), spikes});
        const Baked baked = bakedOf(level);
        QCOMPARE(baked.platforms().size(), 1U);
        QCOMPARE(toJson(*baked.file.find("objects")),
                 R"([{"id": "spikes", "type": "hazard", "size": [20, 10], "period": 4, "loop": true, )"
                 R"("keys": [[0, 100, -10], [2, 300, -10], [4, 100, -10]]}])");
        level.settings.version = 1;
        QVERIFY(!bakedOf(level).file.find("objects"));
    }

    void everyPieceThatMovesIsListedWithItsType() {
        for (const Role& role :
             {Role(Enemy{}), Role(Ladder{}), Role(Region{}), Role(Portal{"piece"}), Role(Pickup{})}) {
            const Baked baked = bakedOf(sceneOf({moving({"piece", Rect{0, 0, 20, 10}, role}, shuttle({200, 0}))}));
            const Value& entry = baked.file.find("objects")->items().at(0);
            QCOMPARE(entry.find("type")->text(), infoOf(role).name);
            QCOMPARE(followedTo(entry, 1), (Vec2{110, 0}));
            QVERIFY(baked.warnings.empty());
        }
    }

    void whatALockOrAStompMayRemoveIsWarnedOf() {
        const Object ferry = deck(shuttle({200, 0}));
        const Object slime{"slime", Rect{0, 0, 20, 20}, Enemy{}};
        for (const Object& object : {with(ferry, &Platform::lock, "key"), with(ferry, &Platform::breaks, Breaks::head),
                                     childOf("slime", ferry)}) {
            const Baked baked = bakedOf(sceneOf({object, slime}));
            QCOMPARE(baked.platforms().size(), 1U);
            QVERIFY(baked.warnings.at(0).starts_with("\"deck\" can be removed in play"));
        }
    }

    void aConditionIsWarnedOf() {
        const Baked baked = bakedOf(sceneOf({childOf("hub", deck(shuttle({200, 0}))), onlyWhen("red", true, hub({}))}));
        QCOMPARE(baked.platforms().size(), 1U);
        QVERIFY(baked.warnings.at(0).starts_with("\"deck\" is there only while a condition holds"));
    }
};

LEDGE_SUITE(BakedExportTest)
#include "baked_export_test.moc"
