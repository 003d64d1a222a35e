#pragma once

#include <map>
#include <memory>
#include <span>

#include "frame/art_tiles.h"
#include "frame/flat/draw_list.h"
#include "frame/flat/game_art.h"
#include "frame/frame.h"

namespace ledge {

constexpr double mostViewScale = 1e6;

/// Throws an `Error` if one of its numbers is out of range.
void requireSaneView(const FrameView& view);

/// Turns the scene list into pictures, convex quadrilaterals and text. What it gives points into it, into the art and
/// into the frame's world.
class Flattener {
public:
    /// Throws an `Error` for a view that is out of range or holds too much.
    std::span<const DrawItem> flatten(const Frame& frame, const FrameView& view, LevelArt& art);

    /// The largest part of a pickup's look, fitted into the box from (0, 0) to (1, 1).
    DrawItem iconOf(const Frame& frame, const sim::Body& pickup, LevelArt& art);

private:
    void add(DrawList& list, LevelArt& art, const SceneItem& item);

    DrawList frame_;
    DrawList icon_;
    std::shared_ptr<const Art> indexedArt_;
    std::map<const ArtLayer*, ArtTiles> tileLayers_;  // of that
};

}  // namespace ledge
