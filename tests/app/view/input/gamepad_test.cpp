#include <QSignalSpy>
#include <QTest>
#include <QtMath>
#include <SDL.h>

#include "app/clocks.h"
#include "support/suite.h"
#include "view/input/gamepad.h"
#include "view/play_widget.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A pad that is plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad()
        : device_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0)),
          joystick_(SDL_JoystickOpen(device_)) {}

    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(device_);
    }

    void set(SDL_GameControllerButton button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
    void tilt(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }

private:
    int device_;
    SDL_Joystick* joystick_;
};

struct Player {
    Controls controls;
    Gamepad gamepad{controls, [] { return true; }};

    Player() { gamepad.setEnabled(true); }

    Buttons buttons() {
        gamepad.poll();
        return controls.take();
    }
};

}  // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void buttonsAndTheStickPlay() {
        Player player;
        VirtualPad pad;
        QCOMPARE(player.buttons(), Buttons{});
        pad.set(SDL_CONTROLLER_BUTTON_A, true);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        QCOMPARE(player.buttons(), (Buttons{.left = true, .jump = true}));
        pad.set(SDL_CONTROLLER_BUTTON_A, false);
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
        pad.set(SDL_CONTROLLER_BUTTON_X, true);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 5'000);
        QCOMPARE(player.buttons(), (Buttons{.right = true, .dash = true}));
    }

    void theStickGoesBySectors_data() {
        QTest::addColumn<double>("degreesBelowLevel");
        QTest::addColumn<double>("tilt");
        QTest::addColumn<bool>("runs");
        QTest::addColumn<bool>("down");
        QTest::newRow("level") << 0.0 << 1.0 << true << false;
        QTest::newRow("a little low") << 25.0 << 1.0 << true << false;
        QTest::newRow("lower") << 35.0 << 1.0 << true << false;
        QTest::newRow("diagonal") << 45.0 << 1.0 << true << true;
        QTest::newRow("diagonal, half way") << 45.0 << 0.5 << true << true;
        QTest::newRow("nearly down") << 70.0 << 1.0 << false << true;
        QTest::newRow("up and along") << -45.0 << 1.0 << true << false;
        QTest::newRow("up") << -90.0 << 1.0 << false << false;
        QTest::newRow("hardly tilted") << 45.0 << 0.3 << false << false;
    }

    void theStickGoesBySectors() {
        QFETCH(double, degreesBelowLevel);
        QFETCH(double, tilt);
        QFETCH(bool, runs);
        QFETCH(bool, down);
        Player player;
        VirtualPad pad;
        const double angle = qDegreesToRadians(degreesBelowLevel);
        const double length = tilt * SDL_JOYSTICK_AXIS_MAX;
        for (const int side : {-1, 1}) {
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(side * length * std::cos(angle)));
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(length * std::sin(angle)));
            QCOMPARE(player.buttons(), (Buttons{.left = runs && side < 0, .right = runs && side > 0, .down = down}));
        }
    }

    void upClimbsAndNeverJumps() {
        Player player;
        VirtualPad pad;
        const auto amongLadders = [&] {
            player.gamepad.poll();
            return player.controls.take({.hasLadders = true});
        };
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
        QCOMPARE(amongLadders(), (Buttons{.up = true}));
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -20'000);
        QCOMPARE(amongLadders(), (Buttons{.up = true}));
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 20'000);
        QCOMPARE(amongLadders(), (Buttons{.right = true, .up = true}));
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
        QCOMPARE(amongLadders(), (Buttons{.right = true}));
    }

    void onlyTheWindowWithTheFocusIsSteered() {
        ImageCache images;
        PlayWidget first(images);
        PlayWidget second(images);
        for (PlayWidget* game : {&first, &second}) game->setPlaying(true);
        VirtualPad pad;
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        for (const auto& games : {std::pair(&first, &second), std::pair(&second, &first)}) {
            games.first->show();
            games.first->activateWindow();
            QTRY_VERIFY_WITH_TIMEOUT(games.first->takeButtons().right && !games.second->takeButtons().right,
                                     patienceMs);
        }
    }

    void aPadMayComeAndGo() {
        Player player;
        for (int visit = 0; visit < 2; ++visit) {
            QCOMPARE(player.buttons(), Buttons{});
            VirtualPad pad;
            pad.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
            QVERIFY(player.buttons().right);
        }
    }

    void isPolledOnlyWhileEnabled() {
        Player player;
        VirtualPad pad;
        QSignalSpy presses(&player.controls, &Controls::pressed);
        pad.set(SDL_CONTROLLER_BUTTON_A, true);
        QVERIFY(presses.wait(patienceMs));
        player.gamepad.setEnabled(false);
        pad.set(SDL_CONTROLLER_BUTTON_START, true);
        QCOMPARE(timersDueSoon(), 0);
        QCOMPARE(player.buttons(), Buttons{});
    }
};

LEDGE_SUITE(GamepadTest)
#include "gamepad_test.moc"
