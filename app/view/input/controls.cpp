#include "view/input/controls.h"

#include <algorithm>

#include "sim/hero/actions.h"

namespace ledge {

UpUse upUseIn(const sim::World& world, const sim::State& state) {
    // A hero who has jumped off a ladder cannot take hold yet, but a press beside it is still meant to climb.
    sim::State free = state;
    free.hero.risesFromLadder = false;
    return {world.hasLadders(), sim::upHasUse(world, free), state.hero.climbing};
}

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

Buttons Controls::take(const UpUse& use) {
    const bool isNewPress = tapped_.contains(Control::upOrJump);
    if (isNewPress || tapped_.contains(Control::up)) upWasOfUse_ = use.isHere;
    const bool wouldJumpAgain = !use.isHere && taken_.jump && !isHeld(Control::jump);
    tookUpOrJump_ = take(Control::upOrJump, tookUpOrJump_ || wouldJumpAgain);
    if (isNewPress && tookUpOrJump_) upJumps_ = !use.isHere;
    if (use.isClimbing) upJumps_ = false;  // which frees the jump button, to jump off

    // With ladders about, up is held from the press on: it catches one on the way, and is no fresh press at a door.
    const bool up = take(Control::up, taken_.up) || tookUpOrJump_;
    const bool jumpsByUp = tookUpOrJump_ && upJumps_;
    taken_ = {.left = take(Control::left, false),
              .right = take(Control::right, false),
              .down = take(Control::down, false),
              .jump = take(Control::jump, taken_.jump && !jumpsByUp) || jumpsByUp,
              .dash = take(Control::dash, taken_.dash),
              .up = up && (use.hasLadders || upWasOfUse_)};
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
