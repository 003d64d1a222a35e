#pragma once

#include "level/level.h"

namespace ledge::test {

/// The level with left and right exchanged about x = 0.
Level mirrorImage(Level level);

constexpr Buttons mirrorImage(Buttons buttons) {
    std::swap(buttons.left, buttons.right);
    return buttons;
}

constexpr Vec2 mirrorImage(Vec2 point) { return mirrored(point, Axis::x); }

}  // namespace ledge::test
