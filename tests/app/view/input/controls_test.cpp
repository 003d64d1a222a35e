#include <QTest>

#include "sim/step.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/input/controls.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A level that is steered through `Controls`, as in the player.
class SteeredGame {
public:
    explicit SteeredGame(std::vector<Object> objects) : world_(withGround(std::move(objects))) {}

    /// Each control has one key.
    void press(Control control) { controls_.press(InputDevice::keyboard, static_cast<int>(control), control); }
    void release(Control control) { controls_.release(InputDevice::keyboard, static_cast<int>(control)); }

    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            inputs_.append(controls_.take(upUseIn(world_, state_)), 1);
            sim::step(world_, state_, inputs_.at(state_.tick));
            for (const sim::Event& event : state_.events) events_.push_back(event.type);
        }
    }

    void hold(Control control, int ticks) {
        press(control);
        play(ticks);
        release(control);
    }

    const sim::Hero& hero() const { return state_.hero; }
    const Replay& inputs() const { return inputs_; }
    std::ptrdiff_t countOf(EventType type) const { return std::ranges::count(events_, type); }

private:
    static Level withGround(std::vector<Object> objects) {
        objects.push_back(ground());
        return sceneOf(std::move(objects), instantHero());
    }

    sim::World world_;
    sim::State state_ = sim::start(world_);
    Controls controls_;
    Replay inputs_;
    std::vector<EventType> events_;
};

}  // namespace

class ControlsTest : public QObject {
    Q_OBJECT

    static Object ladderAt(double x, double height = 300) {
        return {"ladder", Rect{x - 16, -height, 32, height}, Ladder{}};
    }

    /// Two doors that lead to each other, the first of them at `x`.
    static std::vector<Object> doorsFrom(double x) {
        return {{"front", Rect{x - 16, -64, 32, 64}, Portal{"back", true}},
                {"back", Rect{984, -64, 32, 64}, Portal{"front", true}}};
    }

private slots:
    void theUpKeyClimbsALadderAndDoesNotJumpOffItsTop() {
        SteeredGame game({ladderAt(0, 60)});
        game.hold(Control::upOrJump, 90);
        QCOMPARE(game.inputs(), replayOf({{90, "up"}}));
        QVERIFY(game.hero().isStanding());
        QCOMPARE(game.hero().feet.y, -60);

        game.play(1);
        game.hold(Control::upOrJump, 5);
        QCOMPARE(game.countOf(EventType::jumped), 1);
    }

    void aClimberWhoPressesItAgainClimbsOn() {
        SteeredGame game({ladderAt(0)});
        for (int press = 0; press < 3; ++press) {
            game.hold(Control::upOrJump, 10);
            game.play(5);
        }
        QVERIFY(game.hero().climbing);
        QCOMPARE(game.hero().feet.y, -60);
    }

    void awayFromALadderItJumpsJustLikeTheJumpKey() {
        for (const int ticks : {1, 8, 60}) {
            SteeredGame byUp({ladderAt(500)});
            SteeredGame byJump({ladderAt(500)});
            byUp.hold(Control::upOrJump, ticks);
            byJump.hold(Control::jump, ticks);
            for (SteeredGame* game : {&byUp, &byJump}) game->play(4);
            QCOMPARE(byUp.countOf(EventType::jumped), 1);
            QCOMPARE(byUp.hero(), byJump.hero());
        }
    }

    void heldThroughItsJumpItCatchesALadderAndLeavesTheJumpKeyFree() {
        SteeredGame game({ladderAt(60)});
        game.press(Control::upOrJump);
        game.hold(Control::right, 17);
        game.play(5);
        QVERIFY(game.hero().climbing);
        game.hold(Control::jump, 3);
        QCOMPARE(game.countOf(EventType::jumped), 2);
        QVERIFY(!game.hero().climbing);
    }

    void pressedJustAfterAJumpOffALadderItTakesHoldAgain() {
        SteeredGame game({ladderAt(0)});
        game.hold(Control::upOrJump, 10);
        game.hold(Control::jump, 3);
        game.hold(Control::upOrJump, 40);
        QVERIFY(game.hero().climbing);
        for (std::int64_t tick = 13; tick < 53; ++tick) QCOMPARE(game.inputs().at(tick), buttonsOf("up"));
    }

    void eachPressEntersADoorOnce_data() {
        QTest::addColumn<Control>("control");
        QTest::newRow("keyboard") << Control::upOrJump;
        QTest::newRow("gamepad") << Control::up;
    }

    void eachPressEntersADoorOnce() {
        QFETCH(Control, control);
        SteeredGame game(doorsFrom(0));
        game.hold(control, 30);
        QCOMPARE(game.hero().feet.x, 1000);
        game.hold(control, 0);  // a tap between two ticks, with no tick since the release
        game.play(5);
        QCOMPARE(game.hero().feet.x, 0);
        QCOMPARE(game.countOf(EventType::teleported), 2);
        QCOMPARE(game.countOf(EventType::jumped), 0);
    }

    void aJumpPastADoorDoesNotEnterIt() {
        for (const bool hasLadder : {false, true}) {
            std::vector<Object> objects = doorsFrom(40);
            if (hasLadder) objects.push_back(ladderAt(-500));
            SteeredGame game(objects);
            game.press(Control::upOrJump);
            game.hold(Control::right, 12);
            game.play(60);
            QCOMPARE(game.countOf(EventType::jumped), 1);
            QCOMPARE(game.countOf(EventType::teleported), 0);
        }
    }

    void upIsLeftOutWhereItCanDoNothing() {
        SteeredGame game({{"portal", Rect{-16, -64, 32, 64}, Portal{"portal"}}});
        game.hold(Control::up, 5);
        game.hold(Control::upOrJump, 5);
        QCOMPARE(game.inputs(), replayOf({{5}, {5, "jump"}}));
    }
};

LEDGE_SUITE(ControlsTest)
#include "controls_test.moc"
