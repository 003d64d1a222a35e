#include "sprites/animation_time.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

/// s. A frame that begins on a tick is shown on that tick, however the two times were rounded.
constexpr double frameTolerance = 1e-7;

/// The frames that an animation shows before it starts over. Going there and back, it shows neither end twice.
class FrameCycle {
public:
    FrameCycle(const SpriteSheet& sheet, const Animation& animation) : sheet_(sheet), animation_(animation) {}

    std::size_t count() const { return animation_.frames.size(); }
    bool turnsBack() const { return animation_.direction >= PlayDirection::pingPong && count() > 1; }
    std::size_t steps() const { return turnsBack() ? 2 * count() - 2 : count(); }

    int frameOf(std::size_t step) const {
        const std::size_t place = step < count() ? step : steps() - step;
        const bool isReversed =
            animation_.direction == PlayDirection::reverse || animation_.direction == PlayDirection::pingPongReverse;
        return animation_.frames[isReversed ? count() - 1 - place : place];
    }

    double secondsOf(std::size_t step) const {
        return animation_.seconds.value_or(sheet_.frames.empty() ? usualFrameSeconds
                                                                 : sheet_.frames[frameOf(step)].seconds);
    }

    double secondsBefore(std::size_t step) const {
        double seconds = 0;
        for (std::size_t each = 0; each < step; ++each) seconds += secondsOf(each);
        return seconds;
    }

private:
    const SpriteSheet& sheet_;
    const Animation& animation_;
};

}  // namespace

double lengthOf(const SpriteSheet& sheet, const Animation& animation) {
    const FrameCycle cycle(sheet, animation);
    const double round = cycle.secondsBefore(cycle.steps());
    if (animation.repeat == 0) return round;
    if (!cycle.turnsBack()) return round * animation.repeat;
    // As in Aseprite, each way is a pass of its own.
    const int rounds = animation.repeat / 2;
    return round * rounds + cycle.secondsBefore(animation.repeat % 2 == 0 ? 1 : cycle.count());
}

int frameAt(const SpriteSheet& sheet, const Animation& animation, double seconds) {
    if (animation.repeat == 0 || seconds + frameTolerance < lengthOf(sheet, animation))
        return loopedFrameAt(sheet, animation, std::max(seconds, 0.0));
    const FrameCycle cycle(sheet, animation);
    return cycle.frameOf(cycle.turnsBack() && animation.repeat % 2 == 0 ? 0 : cycle.count() - 1);
}

int loopedFrameAt(const SpriteSheet& sheet, const Animation& animation, double seconds) {
    const FrameCycle cycle(sheet, animation);
    const double round = cycle.secondsBefore(cycle.steps());
    double left = std::fmod(seconds + frameTolerance, round);
    if (left < 0) left += round;
    std::size_t step = 0;
    for (; step + 1 < cycle.steps() && left >= cycle.secondsOf(step); ++step) left -= cycle.secondsOf(step);
    return cycle.frameOf(step);
}

}  // namespace ledge
