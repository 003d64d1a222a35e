#include "editor/playtesting/fix_ghost.h"

#include <algorithm>

#include "editor/canvas/extent_index.h"
#include "editor/canvas/gizmos.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// Only what lies outside the real shape is filled, so that a few px more of a large solid stand out.
void paintGhostShape(QPainter& painter, const Polygon& outline, const Polygon& real, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::faded(color, 0.55));
    painter.drawPolygon(toQt(outline).subtracted(toQt(real)));
    gizmo::casedOutline(painter, toQt(outline), gizmo::pen(color, 1.5, Qt::DashLine));
}

/// Empty if the level has no such body.
Polygon outlineIn(const Frame& frame, sim::BodyId id) {
    const sim::Body* body = frame.world.find(id);
    if (!body) return {};
    return sim::outlineOf(*body, sim::poseBetween(frame.world, frame.before, frame.after, *body, frame.share));
}

void paintGhostTrack(QPainter& painter, const sim::World& now, const sim::World& fixed, const sim::Body& body,
                     const QColor& color) {
    const sim::Body* real = now.find(body.id);
    if (!body.mover) return;
    const std::vector<Vec2> track = drawnTrack(fixed, body);
    if (!real || !real->mover || drawnTrack(now, *real) != track)
        gizmo::casedLine(painter, toQt(track), gizmo::pen(color, 1.5));
}

}  // namespace

void paintFixGhost(QPainter& painter, const Frame& frame, const OfferedFix& offered, const QColor& color) {
    const auto& [fix, world] = offered;
    gizmo::casedLine(painter, toQt(fix.trail), gizmo::pen(color, 2.5, Qt::DotLine));
    if (fix.objects.empty() && !fix.trail.empty()) {
        const Vec2 apex = *std::ranges::min_element(fix.trail, {}, &Vec2::y);
        return paintGhostShape(painter, cornersOf(sim::heroBox(world.hero(), apex)), {}, color);
    }

    Frame fixed = frame;
    fixed.world = world;
    for (sim::State* state : {&fixed.before, &fixed.after}) sim::adapt(frame.world, world, *state);
    for (const Object& object : fix.objects) {
        const sim::Body& body = *world.find(object.id);
        paintGhostTrack(painter, frame.world, world, body, color);
        paintGhostShape(painter, outlineIn(fixed, body.id), outlineIn(frame, body.id), color);
    }
}

}  // namespace ledge
