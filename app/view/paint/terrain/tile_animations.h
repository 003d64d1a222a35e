#pragma once

#include <span>
#include <vector>

#include "tiles/cell_tile.h"

namespace ledge {

/// Where animated tiles have been drawn into an image that is kept, and with which frames, so that only they need be
/// drawn again when the time changes.
class TileAnimations {
public:
    /// A tile with those frames was drawn in the area as it is at that time.
    void add(std::span<const TileFrame> frames, double seconds, const Rect& area);
    /// All of another's, whose areas `place` brings into these coordinates.
    template <typename Place>
    void add(const TileAnimations& others, Place place) {
        for (const Drawn& drawn : others.drawn_) add(drawn.frames, drawn.seconds, place(drawn.area));
    }

    /// The areas that look different at that time, be it earlier or later. They are forgotten until added again.
    std::vector<Rect> takeChangedAt(double seconds);
    void clear() { drawn_.clear(); }

private:
    struct Drawn {
        std::vector<TileFrame> frames;
        double seconds = 0;
        Rect area;  // holds all the tiles that have these frames
    };

    std::vector<Drawn> drawn_;
};

}  // namespace ledge
