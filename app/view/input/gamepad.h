#pragma once

#include <QTimer>
#include <functional>
#include <memory>

#include "view/input/controls.h"

namespace ledge {

/// Passes the buttons of every connected gamepad on to the controls. Pads may come and go at any time.
class Gamepad {
public:
    /// The system gives a pad's buttons to every program, so they count only while `hasFocus` says so.
    Gamepad(Controls& controls, std::function<bool()> hasFocus);
    ~Gamepad();

    /// While it is off it holds nothing and is not polled. SDL starts when it is first turned on.
    void setEnabled(bool enabled);
    bool isEnabled() const { return timer_.isActive(); }

    /// Reads the pads now, as its timer does.
    void poll();

private:
    class Pads;

    Controls& controls_;
    std::function<bool()> hasFocus_;
    std::unique_ptr<Pads> pads_;
    QTimer timer_;
};

}  // namespace ledge
