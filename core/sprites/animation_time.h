#pragma once

#include "sprites/sprite_sheet.h"

// The animation has one frame or more, and all of them are the sheet's.
namespace ledge {

/// In seconds, with its repeats. For one that plays for ever, the time until it starts over.
double lengthOf(const SpriteSheet& sheet, const Animation& animation);

/// The number of the frame that is shown so long after it began. After its last pass the last frame stays.
int frameAt(const SpriteSheet& sheet, const Animation& animation, double seconds);

/// The same for one that starts over whatever its `repeat`. The time may be negative.
int loopedFrameAt(const SpriteSheet& sheet, const Animation& animation, double seconds);

}  // namespace ledge
