#include "editor/checking/surface_tint.h"

#include <algorithm>

#include "analysis/standable_edges.h"
#include "editor/canvas/gizmos.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// In screen px.
constexpr double smallestTinted = 2;
constexpr double shallowestTint = 4;

constexpr double tintDepth = 0.3;  // of the hero's height

}  // namespace

void forEachSurfaceInSight(const CanvasView& view, const Frame& frame,
                           FunctionRef<void(const sim::Body&, const sim::Pose&)> visit) {
    sim::forEachPartIn(frame.world, frame.after, view.visible, [&](const sim::Body& body) {
        if (body.isSurface() && body.box.width * view.zoom >= smallestTinted)
            visit(body, sim::poseBetween(frame.world, frame.before, frame.after, body, frame.share));
    });
}

void tintSurface(QPainter& painter, const CanvasView& view, const sim::World& world, const sim::Body& surface,
                 const sim::Pose& pose, const QColor& color, const std::optional<Rect>& within) {
    const Vec2 depth{0, std::max(tintDepth * world.hero().size.y, shallowestTint / view.zoom)};
    // A dark edge shows it against pale art.
    painter.setPen(gizmo::pen(palette::faded(palette::ink, 0.8)));
    painter.setBrush(palette::faded(color, 0.8));
    for (auto [left, right] : standableEdgesOf(world, surface, pose)) {
        if (within && pose.angle == 0) {
            const Rect area = translated(*within, pose.offset);
            if (!touches(area, rectBetween(left, right))) continue;
            const auto at = [from = left, to = right](double x) {
                return lerp(from, to, std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0));
            };
            left = at(area.left);
            right = at(area.right());
        }
        painter.drawPolygon(toQt(Polygon{left, right, right + depth, left + depth}));
    }
}

}  // namespace ledge
