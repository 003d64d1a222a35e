#pragma once

#include <cstddef>

#include "frame/atlas.h"
#include "geometry/function_ref.h"
#include "sim/game.h"

namespace ledge {

/// Past the first two, the largest figures and SVG images are drawn more coarsely. Bitmaps do not count.
struct AtlasLimits {
    double keptPixels = 64 << 20;
    double drawnPixels = 512 << 20;  // before clear, even and equal pieces are left out
    std::size_t figures = 20'000;
};

/// Draws all that a frame of any of the game's levels may show. The same game gives the same bytes. It needs a
/// `QGuiApplication`, and any thread may call it. `checkCancel` is called often, and may throw.
DrawnAtlas drawAtlas(const sim::Game& game, FunctionRef<void()> checkCancel, const AtlasLimits& limits = {});

}  // namespace ledge
