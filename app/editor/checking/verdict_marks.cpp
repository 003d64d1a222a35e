#include "editor/checking/verdict_marks.h"

#include <QFontMetricsF>
#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/checking/surface_tint.h"
#include "sim/pose.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void tintSurfaces(QPainter& painter, const CanvasView& view, const Frame& frame, const Verdict& verdict) {
    forEachSurfaceInSight(view, frame, [&](const sim::Body& surface, const sim::Pose& pose) {
        const bool isReached = std::binary_search(verdict.reached.begin(), verdict.reached.end(), surface.id);
        tintSurface(painter, view, frame.world, surface, pose, isReached ? palette::success : palette::danger);
    });
}

/// The hero's outline, under a label that keeps its size at any zoom and stays in sight.
void paintCallout(QPainter& painter, const CanvasView& view, const Rect& hero, const QString& text,
                  const QColor& color) {
    if (!touches(hero, view.visible)) return;
    const QRectF outline = painter.transform().mapRect(toQt(hero));
    const QRectF room = painter.transform().mapRect(toQt(view.visible)).adjusted(4, 4, -4, -4);
    painter.save();
    painter.resetTransform();
    QRectF label({}, QFontMetricsF(painter.font()).size(0, text) + QSizeF(16, 8));
    // Under the feet is mostly ground, where it hides no jump and no handle. It stays clear of the tint.
    const double gap = std::max(12.0, outline.height() / 2);
    label.moveCenter({outline.center().x(), outline.bottom() + gap + label.height() / 2});
    label.moveLeft(std::max(room.left(), std::min(label.left(), room.right() - label.width())));

    const QPen pen = gizmo::pen(color, 1.5);
    gizmo::casedOutline(painter, outline, pen, palette::faded(color, 0.25));
    gizmo::casedLine(
        painter, QList<QPointF>{{outline.center().x(), outline.bottom()}, {outline.center().x(), label.top()}}, pen);
    painter.setBrush(palette::faded(palette::outside, 0.92));
    painter.drawRoundedRect(label, 4, 4);
    painter.setPen(palette::text);
    painter.drawText(label, Qt::AlignCenter, text);
    painter.restore();
}

}  // namespace

void paintVerdict(QPainter& painter, const CanvasView& view, const Frame& frame, const Verdict& verdict) {
    painter.setRenderHint(QPainter::Antialiasing);
    tintSurfaces(painter, view, frame, verdict);
    const HeroSettings& hero = frame.world.hero();
    if (const std::optional<JumpSlack> jump = tightestOf(verdict.jumps)) {
        const QString text =
            QObject::tr("Tightest: %L1 s to jump").arg(frame.world.secondsAt(jump->window()), 0, 'f', 2);
        paintCallout(painter, view, sim::heroBox(hero, jump->feet), text, palette::warning);
    }
    if (verdict.nearest)
        paintCallout(painter, view, sim::heroBox(hero, verdict.nearest->feet), QObject::tr("Nearest to the goal"),
                     palette::danger);
}

}  // namespace ledge
