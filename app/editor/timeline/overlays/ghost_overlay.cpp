#include "editor/timeline/overlays/ghost_overlay.h"

#include <algorithm>
#include <cmath>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "editor/canvas/track_painter.h"
#include "editor/timeline/time_text.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int ghostsEachWay = 3;
constexpr double usualInterval = 0.5;       // s
constexpr std::size_t mostWithGhosts = 48;  // bodies; in a larger selection ghosts are only clutter
constexpr std::size_t mostLabelled = 4 * ghostsEachWay;

/// Short enough that the ghosts of the quickest body do not lap it.
std::int64_t intervalFor(const sim::World& world, const std::vector<const sim::Body*>& bodies) {
    double seconds = usualInterval;
    for (const sim::Body* body : bodies) {
        const double period = cycleOf(world, {&body, 1}).seconds;
        while (period > 0 && (2 * ghostsEachWay + 1) * seconds > period) seconds /= 2;
    }
    return std::max<std::int64_t>(1, std::llround(seconds * world.settings().tickRate));
}

void paintGhost(QPainter& painter, const Ghost& ghost) {
    const QColor color = trackColorOf(*ghost.body);
    const double strength = 1 - static_cast<double>(std::abs(ghost.step)) / (ghostsEachWay + 2);
    gizmo::casedOutline(painter, toQt(sim::outlineOf(*ghost.body, ghost.pose)),
                        gizmo::pen(palette::faded(color, strength), 1, ghost.step > 0 ? Qt::SolidLine : Qt::DashLine),
                        palette::faded(color, ghost.step > 0 ? 0.16 * strength : 0));
}

/// Leaves out any that would cover another.
void paintGhostTimes(QPainter& painter, const std::vector<Ghost>& ghosts) {
    QRegion taken;  // screen px
    for (const Ghost& ghost : ghosts) {
        const QString text = (ghost.step > 0 ? "+" : "−") + durationText(std::abs(ghost.seconds));
        const Rect box = sim::boundsOf(*ghost.body, ghost.pose);
        const Vec2 foot{box.centre().x, box.bottom()};
        const QSizeF size = gizmo::labelSize(text);
        const QPointF shift(-size.width() / 2, 3);
        const QRect room = QRectF(painter.worldTransform().map(toQt(foot)) + shift, size).toAlignedRect();
        if (taken.intersects(room)) continue;
        gizmo::label(painter, foot, shift, text, palette::text);
        taken += room;
    }
}

}  // namespace

std::vector<Ghost> GhostOverlay::ghostsIn(const Rect& area) const {
    const std::vector<const sim::Body*> bodies = bodiesIn(area);
    if (bodies.empty()) return {};
    const sim::World& world = playback_.frame().world;
    const std::int64_t interval = intervalFor(world, bodies);
    const bool anyTriggered = std::any_of(
        bodies.begin(), bodies.end(), [](const sim::Body* body) { return body->followsTrigger || body->followsWhile; });

    std::vector<Ghost> ghosts;
    for (int step = -ghostsEachWay; step <= ghostsEachWay; ++step) {
        const sim::State then = stateIn(step * interval, anyTriggered);
        for (const sim::Body* body : bodies) {
            // Where a condition had it before is known only in a run.
            if (step < 0 && body->followsWhile && !playback_.isInRun()) continue;
            const sim::Pose now = sim::poseOf(world, playback_.state(), *body);
            const sim::Pose pose = sim::poseOf(world, then, *body);
            if ((pose.present || !now.present) && (pose.offset != now.offset || pose.angle != now.angle))
                ghosts.push_back({body, pose, step, world.secondsAt(step * interval)});
        }
    }
    return ghosts;
}

void GhostOverlay::paint(QPainter& painter, const CanvasView& view) {
    if (!shown_) return;
    const std::vector<Ghost> ghosts = ghostsIn(view.visible);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Ghost& ghost : ghosts) paintGhost(painter, ghost);
    if (playback_.isPaused() && ghosts.size() <= mostLabelled) paintGhostTimes(painter, ghosts);
    painter.restore();
}

std::vector<const sim::Body*> GhostOverlay::bodiesIn(const Rect& area) const {
    if (selection_.ids().size() > mostWithGhosts) return {};
    const Ids ids = withHeld(document_, selection_.ids());
    if (ids.size() > mostWithGhosts) return {};
    std::vector<const sim::Body*> bodies;
    for (const std::string& id : ids) {
        const sim::Body* body = playback_.frame().world.find(id);
        if (body && body->canMove() && touches(body->reach, area)) bodies.push_back(body);
    }
    return bodies;
}

/// Timed bodies need only the tick. Triggered ones and `while` paths follow the run, or else go on as they were set
/// off.
sim::State GhostOverlay::stateIn(std::int64_t ticks, bool withTriggered) const {
    sim::State state = playback_.state();
    const std::int64_t tick = state.tick + ticks;
    if (withTriggered && ticks != 0 && playback_.isInRun() && !playback_.isRerunning())
        state = playback_.run()->stateAt(tick);
    const bool mayMove =
        !state.triggered.empty() || !state.whileRuns.empty() || !playback_.frame().world.clocks().empty();
    while (withTriggered && mayMove && state.tick < tick) stepWithoutHero(playback_.frame().world, state);
    state.tick = tick;
    return state;
}

}  // namespace ledge
