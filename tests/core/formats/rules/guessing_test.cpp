#include <QTest>

#include "core/formats/imported.h"
#include "formats/rules/pattern.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string markedTile(int gid, const std::vector<std::string>& properties, const std::string& shapes = {}) {
    return "<tile id='" + std::to_string(gid - 1) + "'>" + tmxProperties(properties) + "<objectgroup>" + shapes +
           "</objectgroup></tile>";
}

const std::string floorLayer = tmxLayer("Ground", {"....", "....", "1111"});
const std::string blockShape = "<object x='0.2' y='0' width='15.9' height='16'/>";

}  // namespace

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void namesMatchLoosely_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("matches");
        QTest::newRow("case") << "one way"
                              << "OneWayPlatforms" << true;
        QTest::newRow("run together") << "one way"
                                      << "ONEWAY_2" << true;
        QTest::newRow("plural") << "spike"
                                << "floor-spikes" << true;
        QTest::newRow("part of a word") << "ground"
                                        << "background" << false;
        QTest::newRow("whole, with fillers") << "=wall"
                                             << "Walls Layer 2" << true;
        QTest::newRow("not the whole") << "=player"
                                       << "Player Death Zones" << false;
    }

    void namesMatchLoosely() {
        QFETCH(QString, pattern);
        QFETCH(QString, name);
        Pattern alternatives;
        alternatives.add(pattern.toStdString());
        QTEST(alternatives.matches(Phrase(name.toStdString())), "matches");
    }

    void defaultRules_data() {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<std::string>("tiles");
        QTest::addColumn<QString>("layout");
        const auto row = [](const char* name, const std::string& body, const std::string& tiles, const char* layout) {
            QTest::newRow(name) << body << tiles << layout;
        };
        const auto bottom = [](const char* name, const char* cells) { return tmxLayer(name, {"....", "....", cells}); };
        const auto middle = [](const char* name, const char* cells) { return tmxLayer(name, {"....", cells, "...."}); };

        row("blocks merge", tmxLayer("Ground", {"....", "1231", "2112"}), "", "solid 0 16 64 32");
        row("platforms alone are ground", bottom("Platforms", "1111"), "", "solid 0 32 64 16");
        row("platforms beside ground are one-way", floorLayer + tmxLayer("Platforms", {"11..", "11..", "...."}), "",
            "oneWay 0 0 32 16, oneWay 0 16 32 16, solid 0 32 64 16");
        row("collision beats walls", middle("walls", "1111") + bottom("collision", "11.."), "", "solid 0 32 32 16");
        row("the only layer", bottom("background", "1111"), "", "solid 0 32 64 16");
        row("a foreground when nothing else is", middle("Background", "1111") + bottom("Foreground", "11.."), "",
            "solid 0 32 32 16");
        row("marks beat names, but not in a backdrop", middle("Background", "1111") + bottom("Ground", "1123"),
            markedTile(1, {"collides:bool=true"}) + markedTile(3, {"collides=true", "isLethal=true"}),
            "hazard 48 32 16 16, solid 0 32 32 16");
        row("sides", bottom("L", "1122"),
            markedTile(1, {"collidesUp=true", "collidesDown=true"}) +
                markedTile(2, {"collidesUp=true", "collidesDown=false"}),
            "oneWay 32 32 32 16, solid 0 32 32 16");
        row("shapes, snapped to the tile's edges", bottom("Terrain", "1123"),
            markedTile(1, {}, blockShape) + markedTile(2, {}, "<object y='8' width='16' height='8'/>"),
            "solid 0 32 32 16, solid 32 40 16 8");
        row("a flipped shape",
            "<layer name='Ground' width='1' height='1'><data encoding='csv'>2684354561</data></layer>",
            markedTile(1, {}, "<object width='16' height='4'/>"), "solid 12 0 4 16");
        row("a slope is one piece", tmxLayer("L", {"..2.", ".21.", "211."}),
            markedTile(1, {"solid=true"}) + markedTile(2, {"slope=0_1"}),
            "solid 16 32 32 16, solid 32 16 16 16, solid/3 0 0 48 48");
        row("but not over a hollow", tmxLayer("L", {"....", ".2..", "2..."}), markedTile(2, {"slope=0_1"}),
            "solid/3 0 32 16 16, solid/3 16 16 16 16");
        row("a row of spikes is one hazard", floorLayer + middle("Spikes", "222."),
            markedTile(2, {}, "<object x='1' y='10' width='14' height='6'/>"), "hazard 1 26 46 6, solid 0 32 64 16");
        row("a few shaped tiles leave the rest solid", bottom("Ground", "1112"),
            markedTile(2, {}, "<object y='1' width='16' height='15'/>"), "solid 0 32 48 16, solid 48 33 16 15");
        row("ladders are markers", floorLayer + tmxLayer("Ladders", {"...2", "...2", "...."}), "",
            "marker 48 0 16 32, solid 0 32 64 16");
        row("shapes in a collision layer",
            floorLayer +
                tmxObjects("Collisions", tmxObject("width='64' height='8'") +
                                             tmxObject("y='20'", {}, "<polyline points='0,0 10,0'/>") +
                                             tmxObject("x='40' y='20' width='8' height='8'", {}, "<ellipse/>")),
            "", "solid 0 0 64 8, solid 0 20 10 2, solid/24 40 20 8 8");
        row("objects by name",
            floorLayer + tmxObjects("O", tmxObject("name='Exit' x='48' width='16' height='32'") +
                                             tmxObject("class='SavePoint' x='40' y='32'", {}, "<point/>") +
                                             tmxObject("name='kill_zone' y='50' width='64' height='4'") +
                                             tmxObject("x='24' width='8' height='8'", {"bodyType=dynamic"})),
            "", "checkpoint 32 16 16 16, goal 48 0 16 32, hazard 0 50 64 4, prop 24 0 8 8, solid 0 32 64 16");
        row("an enemy is no platform", floorLayer + tmxObjects("Enemies", tmxObject("x='9' y='9'", {"change_x=1"})), "",
            "marker 9 9 0 0, solid 0 32 64 16");
    }

    void defaultRules() {
        QFETCH(std::string, body);
        QFETCH(std::string, tiles);
        QTEST(layoutOf(importText(tmxMap(4, 3, body, tiles)).level), "layout");
    }

    void anUnknownObjectKeepsItsPictureAndProperties() {
        const Level level =
            importText(
                tmxMap(4, 3, tmxObjects("O", tmxObject("id='5' type='Owl' gid='2147483650' y='16'", {"hp:int=3"}))))
                .level;
        const Object& owl = objectCalled(level, "owl-5");
        QCOMPARE(owl.properties, (Members{{"class", "Owl"}, {"hp", 3}}));
        QCOMPARE(owl.look, (Look{.image = "tiles.png",
                                 .imageFit = ImageFit::stretch,
                                 .imageCrop = Rect{16, 0, 16, 16},
                                 .imageFlipX = true}));
    }

    void anObjectPastALimitIsLeftOutAndReported() {
        const Import made = importText(tmxMap(4, 3, tmxObjects("O", tmxObject("name='far' x='1e9'"))));
        QVERIFY(made.level.objects.empty());
        QVERIFY(made.report.leftOut.at(0).starts_with("\"far\""));
    }

    void theHeroStartsSomewhereSafe_data() {
        QTest::addColumn<std::string>("objects");
        QTest::addColumn<QPointF>("spawn");
        QTest::newRow("at a point") << tmxObject("name='Spawn Point' x='30' y='20'") << QPointF(30, 20);
        QTest::newRow("at the feet of a box")
            << tmxObject("type='Player' x='20' y='8' width='8' height='16'") << QPointF(24, 24);
        QTest::newRow("lifted out of the ground") << tmxObject("name='hero' x='30' y='35.2'") << QPointF(30, 32);
        QTest::newRow("the player before a spawn")
            << tmxObject("name='spawn' x='9' y='32'") + tmxObject("name='player' x='50' y='32'") << QPointF(50, 32);
        QTest::newRow("unmarked, past a hazard")
            << tmxObject("name='lava' y='24' width='20' height='8'") << QPointF(25, 32);
    }

    void theHeroStartsSomewhereSafe() {
        QFETCH(std::string, objects);
        const LevelSettings settings = importText(tmxMap(4, 3, floorLayer + tmxObjects("O", objects))).level.settings;
        QTEST(QPointF(settings.spawn.x, settings.spawn.y), "spawn");
        QCOMPARE(settings.hero.size, (Vec2{10, 14}));
        QCOMPARE(settings.hero.jumpHeight, 56);
    }

    void ownRulesComeFirst() {
        const Level level = importText(tmxMap(4, 3, tmxLayer("Sol", {"....", "....", "1234"})), R"(
            "words": {"ground": "sol"},
            "rules": [{"role": "solid", "when": {"tiles": [[1, 2]], "tileset": "tiles"}, "fallback": 1,
                       "outline": [[0, 0.5], [1, 0.5], [1, 1], [0, 1]], "set": {"bounce": 90}}])")
                                .level;
        QCOMPARE(layoutOf(level), "solid 0 32 16 16, solid 16 40 32 8, solid 48 32 16 16");
        QCOMPARE(std::get<Solid>(objectCalled(level, "solid@16,40+32x8").role).bounce, 90);
    }

    void aGuessIsChangedByItsSubject() {
        const std::string map = tmxMap(4, 3, tmxLayer("L", {"....", "....", "1122"}), markedTile(1, {"solid=true"}));
        const Guess plain = importText(map).report.guesses.at(1);
        QCOMPARE(plain.subject, "tiles in \"L\" (nothing marks it)");
        QCOMPARE(plain.count, 2U);
        QCOMPARE(layoutOf(importText(map, "\"changes\": " + toJson(Members{{plain.subject, "hazard"}})).level),
                 "hazard 32 32 32 16, solid 0 32 32 16");
    }

    void badRulesAreRefusedByName_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("cause");
        QTest::newRow("role") << R"("rules": [{"role": "floor"}])"
                              << "must be one of";
        QTest::newRow("condition") << R"("rules": [{"role": "solid", "when": {"colour": "red"}}])"
                                   << "colour";
        QTest::newRow("words") << R"("rules": [{"role": "solid", "when": {"name": "$lost"}}])"
                               << "$lost";
        QTest::newRow("words that use themselves") << R"("words": {"a": "$b", "b": "$a"})"
                                                   << "$a";
        QTest::newRow("key") << R"("rule": [])"
                             << "rule is not a key";
        QTest::newRow("version") << R"("version": 2)"
                                 << "newer";
    }

    void badRulesAreRefusedByName() {
        QFETCH(QString, rules);
        QFETCH(QString, cause);
        const QString said = refusalOf([&] { importText(tmxMap(1, 1, ""), rules.toStdString()); });
        QVERIFY2(said.contains("rules.json") && said.contains(cause), qPrintable(said));
    }
};

LEDGE_SUITE(GuessingTest)
#include "guessing_test.moc"
