#pragma once

#include <optional>

#include "fields/shared_text.h"
#include "fields/value.h"
#include "geometry/vec2.h"
#include "motion/easing.h"

namespace ledge {

/// What a hero takes with it from the platform that it leaves.
enum class Inherit : std::uint8_t { upward, all, none };

/// The hero as the designer chose it. The field table explains each member.
struct HeroSettings {
    Vec2 size = {20, 32};
    double runSpeed = 200;   // px/s
    double accelTime = 0.1;  // s
    Easing accelEasing = Easing::linear;
    double brakeTime = 0.1;  // s
    Easing brakeEasing = Easing::linear;
    double airControl = 1;
    double gravity = 1800;      // px/s²
    double maxFallSpeed = 900;  // px/s
    double jumpHeight = 100;    // px
    double jumpCut = 0.5;
    std::optional<Easing> jumpEasing = {};
    double jumpTime = 0.35;   // s
    double coyoteTime = 0.1;  // s
    double jumpBuffer = 0.1;  // s
    double cornerNudge = 4;   // px
    double stepHeight = 4;    // px
    double maxSlope = 50;     // degrees
    Inherit inherit = Inherit::upward;
    int airJumps = 0;
    bool wallJump = false;
    double wallSlideSpeed = 120;  // px/s
    double dashDistance = 0;      // px; 0 is off
    double dashTime = 0.15;       // s
    double climbSpeed = 120;      // px/s
    SharedText sprite = {};       // relative to the file that holds the hero: see level/hero_sprite.h
    Members unknown = {};

    friend bool operator==(const HeroSettings&, const HeroSettings&) = default;
};

}  // namespace ledge
