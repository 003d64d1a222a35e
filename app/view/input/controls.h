#pragma once

#include <QObject>
#include <cstdint>
#include <ledge/play.h>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace ledge {

/// What a key or a gamepad's button can mean.
enum class Control : std::uint8_t { left, right, down, jump, dash, restart, pause, rewind, leave };

enum class InputDevice : std::uint8_t { keyboard, gamepad };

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

    /// What is held, or was tapped since the last call.
    Buttons take();

signals:
    void pressed(ledge::Control control);
    void heldChanged(ledge::Control control, bool held);

private:
    bool isHeld(Control control) const;
    bool take(Control control, bool needsGap);

    std::map<std::pair<InputDevice, int>, Control> held_;
    std::set<Control> tapped_;  // pressed, and not yet taken
    Buttons taken_;
};

}  // namespace ledge
