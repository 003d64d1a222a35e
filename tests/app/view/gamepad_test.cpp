#include <QSignalSpy>
#include <QTest>
#include <SDL.h>

#include "support/suite.h"
#include "view/input/gamepad.h"

using namespace ledge;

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
    Gamepad gamepad{controls};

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
        QVERIFY(presses.wait(30'000));
        player.gamepad.setEnabled(false);
        pad.set(SDL_CONTROLLER_BUTTON_START, true);
        QVERIFY(!presses.wait(60));
        QCOMPARE(player.buttons(), Buttons{});
    }
};

LEDGE_SUITE(GamepadTest)
#include "gamepad_test.moc"
