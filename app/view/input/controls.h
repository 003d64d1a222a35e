#pragma once

#include <QObject>
#include <cstdint>
#include <ledge/play.h>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

/// What a key or a gamepad's button can mean. Each press of `upOrJump` is up where that has a use, and a jump
/// elsewhere.
enum class Control : std::uint8_t { left, right, up, down, upOrJump, jump, dash, restart, pause, rewind, leave };

enum class InputDevice : std::uint8_t { keyboard, gamepad };

/// What the up button can do at one moment of play. The default is for a level with no use for it.
struct UpUse {
    bool hasLadders = false;  // anywhere in the level
    bool isHere = false;      // the hero is at a ladder, or in a portal that needs a press
    bool isClimbing = false;
};

UpUse upUseIn(const sim::World& world, const sim::State& state);

/// Gathers presses, which come at any time, into the buttons of each tick.
class Controls : public QObject {
    Q_OBJECT

public:
    /// `key` tells apart the device's keys. A control is held for as long as any of its keys is.
    void press(InputDevice device, int key, Control control);
    /// The same for a key that was down all along, which is no new press.
    void hold(InputDevice device, int key, Control control);
    /// Returns what the key held, if anything.
    std::optional<Control> release(InputDevice device, int key);
    void releaseAll(InputDevice device);

    /// What is held, or was tapped since the last call. Up is left out where it could do nothing, so that the replay
    /// of a level with no use for it needs no later version of the format.
    Buttons take(const UpUse& use = {});

signals:
    void pressed(ledge::Control control);
    void heldChanged(ledge::Control control, bool held);

private:
    bool isHeld(Control control) const;
    bool take(Control control, bool needsGap);

    std::map<std::pair<InputDevice, int>, Control> held_;
    std::set<Control> tapped_;  // pressed, and not yet taken
    Buttons taken_;
    bool tookUpOrJump_ = false;
    bool upJumps_ = false;     // the last press of `upOrJump` is a jump, and has caught no ladder
    bool upWasOfUse_ = false;  // where it was last pressed
};

}  // namespace ledge
