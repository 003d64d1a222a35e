#include "view/paint/terrain/tile_animations.h"

#include <algorithm>

#include "tiles/tile_art.h"

namespace ledge {
namespace {

bool showsSameFrame(std::span<const TileFrame> frames, double seconds, double otherSeconds) {
    if (seconds == otherSeconds) return true;
    TilePiece piece;
    piece.frames = frames;
    return piece.cropAt(seconds) == piece.cropAt(otherSeconds);
}

}  // namespace

void TileAnimations::add(std::span<const TileFrame> frames, double seconds, const Rect& area) {
    const auto same = std::ranges::find_if(drawn_, [&](const Drawn& drawn) {
        return std::ranges::equal(drawn.frames, frames) && showsSameFrame(frames, drawn.seconds, seconds);
    });
    if (same == drawn_.end())
        drawn_.push_back({{frames.begin(), frames.end()}, seconds, area});
    else
        same->area = united(same->area, area);
}

std::vector<Rect> TileAnimations::takeChangedAt(double seconds) {
    std::vector<Rect> areas;
    std::erase_if(drawn_, [&](const Drawn& drawn) {
        if (showsSameFrame(drawn.frames, drawn.seconds, seconds)) return false;
        areas.push_back(drawn.area);
        return true;
    });
    return areas;
}

}  // namespace ledge
