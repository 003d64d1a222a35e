#pragma once

#include <optional>

#include "frame/frame.h"

namespace ledge {

/// Follows the hero softly and stays within the level's bounds. It runs on the frames' own time, so it holds still
/// in a pause and cuts after a seek, or when the hero is teleported far.
class Camera {
public:
    /// Returns what to show of the frame at `scale` device px for each level px. Its corner is on a whole pixel.
    Rect follow(const Frame& frame, double scale);

private:
    struct Shot {
        double seconds = 0;
        double scale = 1;
        Vec2 feet;
        double speed = 0;  // px/s, the hero's
        Vec2 corner;       // of the view, exactly
        Vec2 drawn;        // the same on a whole pixel
    };

    std::optional<Shot> last_;
};

}  // namespace ledge
