#include "sprites/animator.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sprites/animation_time.h"

namespace ledge {
namespace {

/// Where an untrimmed, unflipped frame lies.
Rect wholeFrameOn(const SpriteSheet& sheet, const Rect& box) {
    if (sheet.fit == SpriteFit::stretch && box.width > 0 && box.height > 0) return box;
    const Vec2 feet{box.centre().x, box.bottom()};
    const Vec2 corner = sheet.fit == SpriteFit::tile ? box.topLeft() : feet - sheet.anchorPoint() * sheet.scale;
    return rectBetween(corner, corner + sheet.frameSize.value_or(Vec2{1, 1}) * sheet.scale);
}

Rect mirroredWithin(const Rect& box, Rect part, bool flipX, bool flipY) {
    if (flipX) part.left = box.left + box.right() - part.right();
    if (flipY) part.top = box.top + box.bottom() - part.bottom();
    return part;
}

}  // namespace

Animator::Animator(SpriteSheet sheet) : sheet_(std::move(sheet)) {
    if (sheet_.animations.empty()) everyFrame_.frames.resize(static_cast<std::size_t>(sheet_.frameCount()));
    std::iota(everyFrame_.frames.begin(), everyFrame_.frames.end(), 0);
    for (std::size_t activity = 0; activity < activityCount; ++activity)
        if (const std::optional<Activity> source = nearestAnimated(sheet_, static_cast<Activity>(activity)))
            choices_[activity] = {source,
                                  static_cast<std::size_t>(ownAnimationOf(sheet_, *source) - sheet_.animations.data())};
}

const Animation& Animator::animationFor(const SpriteCue& cue) const {
    if (sheet_.animations.empty()) return everyFrame_;
    const Animation* named = cue.animation.empty() ? nullptr : sheet_.find(cue.animation);
    return named ? *named : sheet_.animations[choices_[static_cast<std::size_t>(cue.activity)].animation];
}

int Animator::frameFor(const SpriteCue& cue) const {
    const Animation& animation = animationFor(cue);
    const std::optional<Activity> source = choices_[static_cast<std::size_t>(cue.activity)].source;
    if (cue.standsStill && source == Activity::run) return frameAt(sheet_, animation, 0);
    if (animation.repeat == 0 || !cue.elapsed) return loopedFrameAt(sheet_, animation, cue.clock);

    const double length = lengthOf(sheet_, animation);
    // A fall goes on from where the jump ended, and does not take off again.
    if (source == Activity::jump && cue.activity != Activity::jump && cue.activity != Activity::airJump)
        return frameAt(sheet_, animation, length);
    const double pace = cue.span && *cue.span > 0 ? std::max(1.0, length / *cue.span) : 1;
    return frameAt(sheet_, animation, *cue.elapsed * pace);
}

PlacedFrame Animator::place(const SpriteCue& cue, const Rect& box, bool flipX, bool flipY) const {
    const SpriteFrame frame = sheet_.frame(frameFor(cue));
    const Rect whole = wholeFrameOn(sheet_, box);
    const Vec2 size = sheet_.frameSize.value_or(Vec2{1, 1});
    const Vec2 scale{whole.width / size.x, whole.height / size.y};
    const Rect trimmed{whole.left + frame.offset.x * scale.x, whole.top + frame.offset.y * scale.y,
                       frame.crop.width * scale.x, frame.crop.height * scale.y};
    const bool turnsRound = sheet_.faces == (cue.facing < 0 ? SpriteFacing::right : SpriteFacing::left);
    const bool mirrors = flipX != turnsRound;
    return {frame.crop, mirroredWithin(box, trimmed, mirrors, flipY), mirroredWithin(box, whole, mirrors, flipY),
            mirrors, flipY};
}

}  // namespace ledge
