#include "editor/timeline/overlays/trail_overlay.h"

#include <algorithm>
#include <span>

#include "editor/timeline/mark_painter.h"
#include "editor/timeline/overlays/screen_line.h"
#include "view/paint/body_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::int64_t secondsOfTrail = 60;
constexpr std::int64_t secondsInBold = 10;
constexpr std::int64_t secondsOfTail = 2;
constexpr double markRadius = 4;  // screen px

template <typename Item>
std::span<const Item> during(const std::vector<Item>& items, TickRange range) {
    const auto firstFrom = [&items](std::int64_t tick) {
        return std::partition_point(items.begin(), items.end(), [tick](const Item& item) { return item.tick < tick; });
    };
    return {firstFrom(range.first), firstFrom(range.last + 1)};
}

/// So many seconds of the run, with `now` as near their middle as can be.
TickRange stretchAround(const Recording& run, std::int64_t now, std::int64_t seconds) {
    const std::int64_t length = seconds * run.world().settings().tickRate;
    const std::int64_t first = std::max(run.firstTick(), std::min(now - length / 2, run.lastTick() - length));
    return {first, first + length};
}

void traceTrail(ScreenLine&& line, const Trail& trail, TickRange range) {
    const std::span<const TrailPoint> points = during(trail.points(), range);
    if (points.empty()) return;
    line.moveTo(points.data() == trail.points().data() ? points.front().feet : (points.data() - 1)->feet);
    for (const TrailPoint& point : points) point.leapt ? line.moveTo(point.feet) : line.lineTo(point.feet);
}

}  // namespace

void TrailOverlay::paint(QPainter& painter, const CanvasView& view) {
    const Recording* run = playback_.run();
    if (!shown_ || !run) return;
    const std::int64_t now = std::clamp(playback_.state().tick, run->firstTick(), run->lastTick());
    const TickRange tail{now - secondsOfTail * run->world().settings().tickRate, now};
    const TickRange shown = playback_.isPlaying() ? tail : stretchAround(*run, now, secondsOfTrail);
    const TickRange bold = playback_.isPlaying() ? tail : stretchAround(*run, now, secondsInBold);
    const auto trace = [&](TickRange range, double opacity, double width) {
        traceTrail({painter, view, palette::faded(palette::hero, opacity), width}, run->trail(), range);
    };

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    trace({bold.last + 1, shown.last}, 0.4, 0);
    trace({now + 1, bold.last}, 0.35, 2);
    trace({shown.first, bold.first - 1}, 0.75, 0);
    trace({bold.first, now}, 0.75, 2);
    for (const Mark& mark : during(run->trail().marks(), shown)) {
        const double radius = (isOutcome(mark.type) ? 1.5 : 1) * markRadius / view.zoom;
        if (contains(grown(view.visible, radius), mark.feet)) paintMark(painter, mark.type, toQt(mark.feet), radius);
    }
    if (!playback_.isPlaying() && run->isCaughtUp() && !run->latest().hero.isDead()) {
        painter.setOpacity(0.3);
        paintHero(painter, run->world().settings(), run->latest().hero.feet, images_);
    }
    painter.restore();
}

}  // namespace ledge
