#include "sprites/sprite_sheet.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

int cellsAlong(double length, double margin, double cell, double spacing) {
    return static_cast<int>(std::max(0.0, std::floor((length - margin + spacing) / (cell + spacing))));
}

}  // namespace

int SpriteSheet::columns() const {
    return imageSize && frameSize ? cellsAlong(imageSize->x, margin.x, frameSize->x, spacing.x) : 0;
}

int SpriteSheet::rows() const {
    return imageSize && frameSize ? cellsAlong(imageSize->y, margin.y, frameSize->y, spacing.y) : 0;
}

int SpriteSheet::frameCount() const {
    const std::int64_t count = frames.empty() ? std::int64_t{columns()} * rows() : std::ssize(frames);
    return static_cast<int>(std::min<std::int64_t>(count, mostSpriteFrames));
}

SpriteFrame SpriteSheet::frame(int index) const {
    if (!frames.empty()) return {frames[index].crop, frames[index].offset, frames[index].seconds};
    const Vec2 size = frameSize.value_or(Vec2{});
    const int across = std::max(columns(), 1);
    const int column = index % across;
    const int row = index / across;
    return {{margin.x + column * (size.x + spacing.x), margin.y + row * (size.y + spacing.y), size.x, size.y}};
}

Vec2 SpriteSheet::anchorPoint() const {
    const Vec2 size = frameSize.value_or(Vec2{});
    return anchor.value_or(Vec2{size.x / 2, size.y});
}

const Animation* SpriteSheet::find(std::string_view name) const {
    const auto found = std::ranges::find(animations, name, &Animation::name);
    return found == animations.end() ? nullptr : &*found;
}

}  // namespace ledge
