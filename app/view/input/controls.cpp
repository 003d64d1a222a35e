#include "view/input/controls.h"

#include <algorithm>

namespace ledge {

void Controls::press(InputDevice device, int key, Control control) {
    const bool wasHeld = isHeld(control);
    hold(device, key, control);
    if (wasHeld) return;
    tapped_.insert(control);
    emit pressed(control);
}

void Controls::hold(InputDevice device, int key, Control control) {
    const bool wasHeld = isHeld(control);
    held_[{device, key}] = control;
    if (!wasHeld) emit heldChanged(control, true);
}

std::optional<Control> Controls::release(InputDevice device, int key) {
    const auto entry = held_.extract({device, key});
    if (!entry) return std::nullopt;
    if (!isHeld(entry.mapped())) emit heldChanged(entry.mapped(), false);
    return entry.mapped();
}

void Controls::releaseAll(InputDevice device) {
    tapped_.clear();
    for (const auto& entry : decltype(held_)(held_))
        if (entry.first.first == device) release(device, entry.first.second);
}

Buttons Controls::take() {
    taken_ = {.left = take(Control::left, false),
              .right = take(Control::right, false),
              .down = take(Control::down, false),
              .jump = take(Control::jump, taken_.jump),
              .dash = take(Control::dash, taken_.dash)};
    return taken_;
}

bool Controls::isHeld(Control control) const {
    return std::any_of(held_.begin(), held_.end(), [control](const auto& entry) { return entry.second == control; });
}

bool Controls::take(Control control, bool needsGap) {
    // The simulation sees a second press only after a tick without the button.
    if (needsGap && tapped_.contains(control)) return false;
    return tapped_.erase(control) > 0 || isHeld(control);
}

}  // namespace ledge
