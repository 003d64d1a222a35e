#include "frame/camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "frame/hero_look.h"
#include "frame/whole_pixels.h"
#include "geometry/elementary.h"
#include "sim/pose.h"

namespace ledge {
namespace {

constexpr Vec2 feetInView{0.5, 0.62};    // where the camera likes them, as shares of its size
constexpr Vec2 catchUpTime{0.12, 0.22};  // s
constexpr Vec2 longestLag{0.25, 0.25};   // shares of the view
constexpr double longestLeap = 0.25;     // share of the view; a teleport any further is a cut
constexpr double longestGlide = 0.5;     // s between two frames; any more is a cut

/// The lag behind a target that has moved evenly. It is exact, so a steady rider keeps one place on the screen however
/// uneven the frames are.
double lagAfter(double lag, double moved, double seconds, double catchUp) {
    const double steady = -moved / seconds * catchUp;
    return steady + (lag - steady) * elementary::exp2(-seconds / catchUp * std::numbers::log2e);
}

/// A level smaller than the view is centred in it.
double keptWithin(double start, double size, double low, double high) {
    return high - low <= size ? (low + high - size) / 2 : std::clamp(start, low, high - size);
}

/// Rounding the hero and the lag apart could step the view back by a pixel as it sets off or settles.
double withoutBackstep(double drawn, double drawnBefore, double moved) {
    return (drawn - drawnBefore) * moved > 0 ? drawn : drawnBefore;
}

bool isInFlight(const sim::Hero& hero) { return hero.isInAir() && hero.state != HeroState::swimming; }

}  // namespace

Rect Camera::follow(const Frame& frame, double scale) {
    const Rect& bounds = frame.world.settings().bounds;
    const Vec2 view = frame.world.settings().view;
    const Vec2 framing{view.x * feetInView.x, view.y * feetInView.y};
    const auto withinBounds = [&](Vec2 corner) {
        return Vec2{keptWithin(corner.x, view.x, bounds.left, bounds.right()),
                    keptWithin(corner.y, view.y, bounds.top, bounds.bottom())};
    };

    Shot shot{secondsOf(frame),
              scale,
              sim::feetBetween(frame.before, frame.after, frame.share),
              length(frame.after.hero.velocity),
              {},
              {}};
    const double passed = last_ ? std::abs(shot.seconds - last_->seconds) : 0;
    // A frame may skip the tick of a teleport, so one is told by the hero having moved more than its speed explains.
    const auto leaptFar = [&] {
        const Vec2 moved = shot.feet - last_->feet;
        const double travel = std::max(shot.speed, last_->speed) * passed;
        return std::abs(moved.x) - travel > view.x * longestLeap || std::abs(moved.y) - travel > view.y * longestLeap;
    };
    const bool glides = last_ && passed <= longestGlide && (passed > 0 ? !leaptFar() : shot.feet == last_->feet);

    Vec2 lag = glides ? last_->corner + framing - last_->feet : Vec2{};
    if (glides && passed > 0) {
        const Vec2 moved = shot.feet - last_->feet;
        // The view does not bob with a jump: it waits for the hero to land, or to leave the middle of the view.
        const bool inAir = isInFlight(frame.before.hero) || isInFlight(frame.after.hero);
        const bool waits = inAir && lag.y - moved.y > 0;
        lag = {lagAfter(lag.x, moved.x, passed, catchUpTime.x),
               waits ? lag.y - moved.y : lagAfter(lag.y, moved.y, passed, catchUpTime.y)};
    }
    lag = {std::clamp(lag.x, -view.x * longestLag.x, view.x * longestLag.x),
           std::clamp(lag.y, -view.y * longestLag.y, view.y * longestLag.y)};

    shot.corner = withinBounds(shot.feet + lag - framing);
    shot.drawn = drawnFeet(frame, scale) + snapped(shot.corner - shot.feet, scale);
    if (glides && scale == last_->scale) {
        const Vec2 moved = snapped(shot.corner - last_->corner, 1e6);
        shot.drawn = {withoutBackstep(shot.drawn.x, last_->drawn.x, moved.x),
                      withoutBackstep(shot.drawn.y, last_->drawn.y, moved.y)};
    }
    shot.drawn = snapped(withinBounds(shot.drawn), scale);
    last_ = shot;
    return {shot.drawn.x, shot.drawn.y, view.x, view.y};
}

}  // namespace ledge
