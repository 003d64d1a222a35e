#include "editor/timeline/overlays/trail_overlay.h"

#include <algorithm>
#include <span>

#include "editor/timeline/mark_painter.h"
#include "editor/timeline/overlays/screen_line.h"
#include "view/paint/hero_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::int64_t secondsOfTrail = 60;
constexpr std::int64_t secondsOfTail = 2;
constexpr double markRadius = 4;  // screen px

template <typename Item>
std::span<const Item> during(const std::vector<Item>& items, TickRange range) {
    const auto firstFrom = [&items](std::int64_t tick) {
        return std::partition_point(items.begin(), items.end(), [tick](const Item& item) { return item.tick < tick; });
    };
    return {firstFrom(range.first), firstFrom(range.last + 1)};
}

void paintTrailLine(QPainter& painter, const CanvasSight& sight, const Trail& trail, TickRange range, double opacity) {
    const std::span<const TrailPoint> points = during(trail.points(), range);
    if (points.empty()) return;
    ScreenLine line(painter, sight, palette::faded(palette::hero, opacity), 2);
    line.moveTo(points.data() == trail.points().data() ? points.front().feet : (points.data() - 1)->feet);
    for (const TrailPoint& point : points) point.leapt ? line.moveTo(point.feet) : line.lineTo(point.feet);
}

}  // namespace

void TrailOverlay::paint(QPainter& painter, const CanvasSight& sight) {
    const Recording* run = playback_.run();
    if (!shown_ || !run) return;
    const std::int64_t rate = run->world().settings().tickRate;
    const std::int64_t now = std::clamp(playback_.state().tick, run->firstTick(), run->lastTick());
    const std::int64_t length = secondsOfTrail * rate;
    const std::int64_t first = std::max(run->firstTick(), std::min(now - length / 2, run->lastTick() - length));
    const TickRange shown =
        playback_.isPlaying() ? TickRange{now - secondsOfTail * rate, now} : TickRange{first, first + length};

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrailLine(painter, sight, run->trail(), {now + 1, shown.last}, 0.35);
    paintTrailLine(painter, sight, run->trail(), {shown.first, now}, 0.75);
    for (const Mark& mark : during(run->trail().marks(), shown)) {
        const double radius = (isOutcome(mark.type) ? 1.5 : 1) * markRadius / sight.zoom;
        if (contains(grown(sight.visible, radius), mark.feet)) paintMark(painter, mark.type, toQt(mark.feet), radius);
    }
    if (!playback_.isPlaying() && run->isCaughtUp() && !run->latest().hero.isDead()) {
        painter.setOpacity(0.3);
        paintHero(painter, run->world().hero(), run->latest().hero.feet);
    }
    painter.restore();
}

}  // namespace ledge
