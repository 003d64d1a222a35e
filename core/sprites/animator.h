#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sprites/activity.h"

namespace ledge {

/// What a sprite is to show. It is worked out from one state of the simulation, and needs no earlier one.
struct SpriteCue {
    Activity activity = Activity::idle;
    std::string_view animation = {};  // wanted by name, in place of the activity's
    double clock = 0;                 // s, for an animation that loops
    /// s since the activity began, for an animation that ends. Without it every animation loops.
    std::optional<double> elapsed = {};
    /// s that the activity lasts. An animation that ends, and is longer, is sped up to fit.
    std::optional<double> span = {};
    int facing = 1;            // 1 is right, -1 left
    bool standsStill = false;  // if it has to borrow the run, it keeps to the first frame
};

/// A frame of a sheet, laid on a box.
struct PlacedFrame {
    Rect crop;   // px within the sheet
    Rect box;    // what the crop fills, once it is flipped
    Rect whole;  // the same with the edges that were trimmed off; a tiled sprite repeats at this size
    bool flipX = false;
    bool flipY = false;
};

/// Chooses the frames of a sheet, which has one or more and names no Aseprite export.
class Animator {
public:
    explicit Animator(SpriteSheet sheet);

    const SpriteSheet& sheet() const { return sheet_; }

    /// With no animation for the cue or near it, the first. With none at all, every frame in turn.
    const Animation& animationFor(const SpriteCue& cue) const;
    int frameFor(const SpriteCue& cue) const;

    /// The frame for the cue, on the box of the hero or an object. The flips mirror it further, within the box.
    PlacedFrame place(const SpriteCue& cue, const Rect& box, bool flipX = false, bool flipY = false) const;

private:
    struct Choice {
        std::optional<Activity> source;
        std::size_t animation = 0;
    };

    SpriteSheet sheet_;
    Animation everyFrame_;
    std::array<Choice, activityCount> choices_;
};

}  // namespace ledge
