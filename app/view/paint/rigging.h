#pragma once

#include "frame/frame.h"
#include "view/paint/pixel_grid.h"

// What holds a moving body up. It is only drawn: nothing collides with it.
namespace ledge {

/// From a pendulum's pivot to its anchor.
void paintRope(const PixelGrid& grid, Vec2 pivot, Vec2 anchor, const QColor& color);

/// Under the centre of a see-saw of that size.
void paintFulcrum(const PixelGrid& grid, Vec2 centre, Vec2 size, const QColor& color);

/// The ropes and wheels of the pulleys in or near `visible`, but for those with a side that `isShown` refuses.
void paintPulleys(const PixelGrid& grid, const Frame& frame, const Rect& visible,
                  FunctionRef<bool(const sim::Body&)> isShown);

}  // namespace ledge
