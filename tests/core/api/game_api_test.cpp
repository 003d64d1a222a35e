#include <QTest>
#include <cmath>
#include <ledge/ledge.h>

#include "support/near.h"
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

World yard() {
    return World::parse(json(
        "{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 2000, 700], 'spawn': [100, 600],"
        " 'clocks': {'beat': {'period': 2}}, 'objects': ["
        "{'id': 'west', 'type': 'solid', 'rect': [0, 600, 300, 50]},"
        "{'id': 'east', 'type': 'solid', 'rect': [300, 600, 1700, 50]},"
        "{'id': 'shelf', 'type': 'solid', 'rect': [200, 500, 50, 8], 'oneWay': true},"
        "{'id': 'ladder', 'type': 'ladder', 'rect': [90, 300, 20, 300]},"
        "{'id': 'gate', 'type': 'solid', 'rect': [900, 500, 20, 100], 'when': {'open': false}},"
        "{'id': 'spike', 'type': 'hazard', 'rect': [900, 490, 20, 10], 'parent': 'gate'},"
        "{'id': 'slime', 'type': 'enemy', 'rect': [600, 580, 20, 20],"
        " 'motion': {'kind': 'path', 'speed': 30, 'nodes': [{'at': [0, 0]}, {'at': [-30, 0], 'wait': 1}]}},"
        "{'id': 'mill', 'type': 'platform', 'position': [1200, 100], 'spin': 45},"
        "{'id': 'lift', 'type': 'platform', 'position': [1500, 500], 'motion': {'kind': 'path', 'start': 'onBoard',"
        " 'delay': 0, 'nodes': [{'at': [0, 0]}, {'at': [0, -300]}]}}]}"));
}

QString hitText(const std::optional<RayHit>& hit) {
    if (!hit) return "nothing";
    return QString("%1 at %2, normal %3")
        .arg(QString::fromUtf8(hit->object.id()), textOf(hit->point), textOf(hit->normal));
}

QString hitText(const char* id, Vec2 point, Vec2 normal) {
    return QString("%1 at %2, normal %3").arg(id, textOf(point), textOf(normal));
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

    void anObjectTellsItsRoleAndHowItMoves() {
        const State state = State::restore(yard(), afterIdling(State(yard()), 30).save());
        const ObjectView slime = *state.find("slime");
        QVERIFY(slime.type() == ObjectType::enemy && slime.role() == "enemy" && slime.isDeadly() && !slime.isSurface());
        QCOMPARE(slime.roleJson(), json("{'stomp': true, 'bounce': 60}"));
        QCOMPARE(slime.velocity().x, -30.0);
        QCOMPARE(state.find("mill")->spin(), 45.0);
        QVERIFY(state.find("mill")->velocity() == Vec2() && state.find("east")->velocity() == Vec2());
    }

    void anEnemyFacesTheWayThatItLastMoved() {
        for (const auto& [tick, right] : {std::pair(0, false), {50, false}, {110, false}, {130, true}, {190, false}})
            QCOMPARE(afterIdling(State(yard()), tick).facesRight("slime"), right);
    }

    void theHeroClimbsWithUp() {
        State state(yard());
        QVERIFY(state.upHasUse() && !State(quay()).upHasUse());
        state.step({.up = true});
        QVERIFY(state.hero().state == HeroState::climbing && state.hero().on == "ladder");
    }

    void aRemovedObjectIsGoneWithItsChildrenUntilARespawn() {
        State state(yard());
        for (const char* id : {"west", "gate"}) state.remove(id);
        QVERIFY(!state.find("west")->isPresent() && !state.find("spike")->isPresent());
        QCOMPARE(idsOfViews(state.objectsIn({0, 601, 2000, 1})), "east");
        while (state.tick() < 200 && state.deaths() == 0) state.step({});
        QCOMPARE(state.events().at(0).cause, DeathCause::fell);
        state = afterIdling(state, 60);
        QVERIFY(state.hero().on == "west" && state.find("spike")->isPresent());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.remove("ghost"));
    }

    void aCounterThatIsSetActsOnTheNextStep() {
        State state(yard());
        state.setCounter("open", 3);
        QVERIFY(state.counter("open") == 3 && state.find("gate")->isPresent());
        QVERIFY(!afterIdling(state, 1).find("gate")->isPresent());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.setCounter("beat", 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.setCounter("open", -1));
    }

    void aTriggeredPlatformSetsOff() {
        State state(yard());
        state.trigger("lift");
        QCOMPARE(afterIdling(state, 60).find("lift")->position().y, 400.0);
        QCOMPARE(afterIdling(state, 60).find("lift")->velocity().y, -100.0);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.trigger("mill"));
    }

    void aRayMeetsTheFirstSurface() {
        const State state(yard());
        QCOMPARE(hitText(state.castRay({400, 590}, {1000, 590})), hitText("gate", {900, 590}, {-1, 0}));
        QCOMPARE(hitText(state.castRay({400, 590}, {1000, 590}, &ObjectView::isDeadly)),
                 hitText("slime", {600, 590}, {-1, 0}));
        QCOMPARE(hitText(state.castRay({220, 400}, {220, 800})), hitText("shelf", {220, 500}, {0, -1}));
        QCOMPARE(hitText(state.castRay({220, 600}, {220, 0})), "nothing");  // off the ground, and up through the shelf
        QCOMPARE(hitText(state.castRay({400, 600}, {400, 601})), hitText("east", {400, 600}, {0, -1}));
        QCOMPARE(hitText(state.castRay({400, 610}, {400, 0})), hitText("east", {400, 610}, {}));
        QCOMPARE(state.castRay({300, 0}, {300, 700}).value().point.y, 600.0);  // along the joint
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, state.castRay({}, {std::nan(""), 0}));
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
