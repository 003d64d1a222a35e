#pragma once

#include <QTimer>
#include <memory>

#include "view/input/controls.h"

namespace ledge {

/// Passes the buttons of every connected gamepad on to the controls. Pads may come and go at any time.
class Gamepad {
public:
    explicit Gamepad(Controls& controls);
    ~Gamepad();

    /// While it is off it holds nothing and is not polled. SDL starts when it is first turned on.
    void setEnabled(bool enabled);
    bool isEnabled() const { return timer_.isActive(); }

    /// Reads the pads now, as its timer does.
    void poll();

private:
    class Pads;

    Controls& controls_;
    std::unique_ptr<Pads> pads_;
    QTimer timer_;
};

}  // namespace ledge
