#include <QTest>
#include <cmath>
#include <ledge/ledge.h>

#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

World quay() {
    return World::parse(
        json("{'format': 'ledge-level', 'version': 1, 'name': 'Quay', 'bounds': [0, 0, 2000, 700], 'spawn': [100, "
             "400], 'objects': ["
             "{'id': 'ground', 'type': 'solid', 'rect': [0, 600, 2000, 100], 'color': '#123456'},"
             "{'id': 'ferry', 'type': 'platform', 'position': [100, 400],"
             " 'motion': {'kind': 'path', 'speed': 60, 'nodes': [{'at': [0, 0]}, {'at': [600, 0]}]}},"
             "{'id': 'coin', 'type': 'marker', 'rect': [140, 380, 10, 10], 'text': 'Take me',"
             " 'properties': {'worth': 2.5, 'rare': true, 'name': 'gold'}},"
             "{'id': 'mill', 'type': 'platform', 'position': [1000, 100], 'size': [100, 20], 'angle': 90},"
             "{'id': 'tip', 'type': 'marker', 'position': [1050, 110], 'parent': 'mill'},"
             "{'id': 'exit', 'type': 'goal', 'rect': [1900, 500, 50, 100]}]}"));
}

State afterIdling(State state, int ticks) {
    for (int i = 0; i < ticks; ++i) state.step({});
    return state;
}

QString idsOfViews(const std::vector<ObjectView>& objects) {
    QStringList ids;
    for (const ObjectView& object : objects) ids << std::string(object.id()).c_str();
    return ids.join(' ');
}

}  // namespace

class GameApiTest : public QObject {
    Q_OBJECT

private slots:
    void loadsALevelOrSaysWhyNot() {
        QVERIFY(quay().name() == "Quay");
        QCOMPARE(quay().tickRate(), 60);
        QVERIFY(errorOf([] { World::load("absent.json"); }).startsWith("absent.json: cannot be read"));
    }

    void theHeroRidesAfterItsWorldIsGone() {
        const State state = afterIdling(State(quay()), 120);
        QVERIFY(state.hero().on == "ferry");
        QCOMPARE(state.hero().position.x, 220.0);
        QCOMPARE(state.hero().box.top, 368.0);
        QCOMPARE(state.find("ferry")->position().x, 220.0);
    }

    void aCopyGoesBackExactly() {
        const State saved = afterIdling(State(quay()), 10);
        State state = saved;
        state.step({.jump = true});
        QVERIFY(state.hash() != afterIdling(saved, 1).hash());
        state = saved;
        QCOMPARE(afterIdling(state, 30).hash(), afterIdling(State(quay()), 40).hash());
    }

    void aSavedStatePlaysOnInAWorldLoadedAgain() {
        std::vector<std::byte> bytes = afterIdling(State(quay()), 10).save();
        QCOMPARE(afterIdling(State::restore(quay(), bytes), 30).hash(), afterIdling(State(quay()), 40).hash());
        bytes.pop_back();
        QVERIFY_THROWS_EXCEPTION(Error, State::restore(quay(), bytes));
    }

    void findsWhatIsInAnAreaNowFromBackToFront() {
        const State start(quay());
        QCOMPARE(idsOfViews(start.objectsIn({0, 0, 500, 700})), "ground ferry coin");
        QCOMPARE(idsOfViews(start.objectsIn({300, 390, 20, 20})), "");
        QCOMPARE(idsOfViews(afterIdling(start, 200).objectsIn({300, 390, 20, 20})), "ferry");
        QVERIFY(!start.find("ghost"));
    }

    void anObjectTellsItsPoseLookAndProperties() {
        const State state(quay());
        QCOMPARE(state.find("ground")->look().color, "#123456");
        QVERIFY((state.find("mill")->box() == Rect{950, 100, 100, 20}));
        QVERIFY((state.find("mill")->outline().front() == Vec2{1010, 60}));
        QVERIFY((state.find("tip")->outline() == std::vector{Vec2{1000, 160}}));

        const ObjectView coin = *state.find("coin");
        QVERIFY(coin.text() == "Take me");
        QVERIFY(coin.numberProperty("worth") == 2.5 && coin.flagProperty("rare") == true &&
                coin.textProperty("name") == "gold");
        QVERIFY(!coin.numberProperty("name") && !coin.textProperty("absent"));
        QCOMPARE(coin.propertiesJson(), json("{'name': 'gold', 'rare': true, 'worth': 2.5}"));
    }

    void tellsCountersClocksAndWhatIsGone() {
        State state(World::load(sourceFolder() / "tests/frozen/level-v2.json"));
        QVERIFY(state.find("coin")->type() == ObjectType::pickup && state.find("coin")->isPresent());
        while (state.tick() < 100 && state.events().empty()) state.step({.right = true});
        QVERIFY(state.events().at(0).type == EventType::collected && !state.find("coin")->isPresent());
        QVERIFY(state.counter("coin") == 1 && state.counter("beat") == 1 && state.counter("unheard of") == 0);
    }

    void eventsNameTheirObject() {
        State state(quay());
        while (state.tick() < 100 && (state.events().empty() || state.events()[0].type != EventType::entered))
            state.step({});
        QVERIFY(state.events().at(0).object == "coin");
    }

    void aGameCanLaunchTeleportAndKill() {
        State state(quay());
        state.launch({0, -600});
        QCOMPARE(afterIdling(state, 20).hero().position.y, 300.0);

        state.kill();
        QCOMPARE(state.hero().state, HeroState::dead);
        QCOMPARE(state.deaths(), 1);

        state = afterIdling(state, 60);
        state.teleport({1920, 600});
        QVERIFY(afterIdling(state, 1).isFinished());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.teleport({std::nan(""), 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.launch({1e6, 0}));
    }
};

LEDGE_SUITE(GameApiTest)
#include "game_api_test.moc"
