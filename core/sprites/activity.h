#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sprites/sprite_sheet.h"

namespace ledge {

/// What the hero or an object is doing, as far as an animation can show it. Only an object is ever `active`.
enum class Activity : std::uint8_t { idle, run, jump, fall, climb, wallSlide, dash, airJump, swim, push, die, active };

constexpr std::size_t activityCount = static_cast<std::size_t>(Activity::active) + 1;

/// The name that its animation has by default.
std::string_view nameOf(Activity activity);

/// The animation whose name says that it is for the activity, as "Walk" and "hero_run" do for `run`. Null if none does.
const Animation* ownAnimationOf(const SpriteSheet& sheet, Activity activity);

/// The activity whose animation it shows: itself, or else the nearest that has one. None if no near one has.
std::optional<Activity> nearestAnimated(const SpriteSheet& sheet, Activity activity);

}  // namespace ledge
