#include "editor/runs/runs_overlay.h"

#include <algorithm>
#include <utility>

#include "editor/canvas/gizmos.h"
#include "editor/timeline/mark_painter.h"
#include "editor/timeline/overlays/screen_line.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostBoldTrails = 40;  // more are hairlines, which hide less and are quicker to draw
constexpr double crowdedTrailsOpacity = 0.6;
constexpr double boldTrailWidth = 1.5;  // screen px, as are the rest
constexpr double deathRadius = 4.5;
constexpr double closestCrosses = 6;  // any closer, and their dark edges would cover each other
constexpr double deathGroupRadius = 28;

QColor trailColorOf(LifeEnd end) {
    if (end == LifeEnd::goal) return palette::success;
    return end == LifeEnd::died ? palette::warning : palette::accent;
}

}  // namespace

RunsOverlay::RunsOverlay(std::function<void()> requestRepaint)
    : layer_(
          [this](QPainter& painter, const CanvasView& part, bool /*whole*/) {
              painter.setRenderHint(QPainter::Antialiasing);
              paintTrails(painter, part);
              paintDeaths(painter, part);
          },
          QImage::Format_ARGB32_Premultiplied, std::move(requestRepaint)) {}

void RunsOverlay::setRuns(LevelRuns runs) {
    if (runs == runs_) return;
    runs_ = std::move(runs);
    deaths_.clear();
    for (const auto& life : runs_.lives)
        if (life->end == LifeEnd::died) deaths_.push_back(life->at);
    groupedZoom_ = 0;
    layer_.damageAll();
}

void RunsOverlay::paint(QPainter& painter, const CanvasView& view) {
    if (shown_ && !runs_.lives.empty()) layer_.paint(painter, view);
}

void RunsOverlay::paintTrails(QPainter& painter, const CanvasView& part) const {
    const bool isCrowded = runs_.lives.size() > mostBoldTrails;
    for (const LifeEnd end : {LifeEnd::stopped, LifeEnd::died, LifeEnd::goal}) {
        ScreenLine line(painter, part, trailColorOf(end), isCrowded ? 0 : boldTrailWidth);
        for (const auto& life : runs_.lives) {
            if (life->end != end) continue;
            for (const std::vector<Vec2>& points : life->trail) {
                line.moveTo(points.front());
                for (std::size_t i = 1; i < points.size(); ++i) line.lineTo(points[i]);
            }
        }
    }
    if (!isCrowded) return;
    // Faded as one, so that the level shows through however many of them cross.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(toQt(part.visible), palette::faded(Qt::black, crowdedTrailsOpacity));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void RunsOverlay::paintDeaths(QPainter& painter, const CanvasView& part) {
    if (std::exchange(groupedZoom_, part.zoom) != part.zoom) {
        crosses_ = groupDeaths(deaths_, closestCrosses / part.zoom);
        groups_ = groupDeaths(deaths_, deathGroupRadius / part.zoom);
    }
    for (const DeathGroup& cross : crosses_)
        if (contains(part.visible, cross.centre))
            paintMark(painter, EventType::died, toQt(cross.centre), deathRadius / part.zoom);
    for (const DeathGroup& group : groups_)
        if (group.count > 1 && contains(part.visible, group.centre))
            gizmo::labelBeside(painter, group.centre, {0, -1}, 2 * deathRadius, QString::number(group.count),
                               palette::danger);
}

}  // namespace ledge
