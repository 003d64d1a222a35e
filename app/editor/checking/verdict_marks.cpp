#include "editor/checking/verdict_marks.h"

#include <QFontMetricsF>
#include <algorithm>

#include "analysis/terrain_tops.h"
#include "editor/canvas/gizmos.h"
#include "sim/pose.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double smallestTinted = 2;  // screen px

/// How a terrain's cells are merged means nothing to a designer, so only what can be stood on is tinted.
void tintTop(QPainter& painter, const Frame& frame, const sim::Body& part, const sim::Pose& pose, const QColor& tint) {
    const Vec2 depth{0, frame.world.objectOf(part).tilemap()->cell.y / 2};
    painter.setBrush(tint);
    for (const auto& [left, right] : openEdgesOf(frame.world, part))
        painter.drawPolygon(
            toQt(Polygon{pose.apply(left), pose.apply(right), pose.apply(right + depth), pose.apply(left + depth)}));
}

void tintSurfaces(QPainter& painter, const CanvasView& view, const Frame& frame, const Verdict& verdict) {
    const QColor reached = palette::faded(palette::success, 0.4);
    const QColor missed = palette::faded(palette::danger, 0.45);
    painter.setPen(Qt::NoPen);
    sim::forEachPartIn(frame.world, frame.after, view.visible, [&](const sim::Body& body) {
        if (!body.isSurface() || body.harmful || body.box.width * view.zoom < smallestTinted) return;
        const sim::Pose pose = sim::poseBetween(frame.world, frame.before, frame.after, body, frame.share);
        if (!pose.present) return;
        const QColor& tint =
            std::binary_search(verdict.reached.begin(), verdict.reached.end(), body.id) ? reached : missed;
        if (body.isPart()) return tintTop(painter, frame, body, pose, tint);
        if (body.polygon.empty() && pose.angle == 0) return painter.fillRect(toQt(sim::boundsOf(body, pose)), tint);
        painter.setBrush(tint);
        painter.drawPolygon(toQt(sim::outlineOf(body, pose)));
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
    // Under the feet is mostly ground, where it hides no jump and no handle.
    label.moveCenter({outline.center().x(), outline.bottom() + 12 + label.height() / 2});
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
