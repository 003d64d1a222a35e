#include "editor/tools/placing.h"

#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double deepestFooting = 32;  // px
constexpr double highestFooting = 8;   // screen px above the ground

void paintUnplacedShape(QPainter& painter, Polygon outline, const sim::Pose& pose, const QColor& color) {
    for (Vec2& point : outline) point = pose.apply(point);
    if (outline.size() == 1)
        return gizmo::dot(painter, outline.front(), 5, palette::faded(color, 0.4), gizmo::pen(color));
    painter.setPen(gizmo::pen(color));
    painter.setBrush(palette::faded(color, 0.3));
    painter.drawPolygon(toQt(outline));
}

}  // namespace

void paintUnplaced(QPainter& painter, const EditContext& context, const Object& object, const sim::Pose& pose) {
    const bool isMovingGround = object.can().isGround && object.hasMotion();
    const QColor color = isMovingGround ? palette::ofKind(kindOf(object.placement.motion)) : palette::of(object);
    paintUnplacedShape(painter, outlineOf(object), pose, color);
    const std::unique_ptr<Mover> mover = makeMover(object, context.document().settings().bounds);
    if (!mover || mover->period() == 0) return;

    painter.setPen(gizmo::pen(palette::faded(color, 0.8), 1.5));
    std::vector<Vec2> track = mover->track();
    for (Vec2& point : track) point = pose.apply(anchorOf(object.shape) + point);
    painter.drawPolyline(toQt(track));
}

void triggerNewPlatform(const EditContext& context, const std::string& id) {
    const sim::Body* body = context.document().world().find(id);
    Playback& playback = context.playback();
    if (body && body->isTriggered() && !playback.isPaused() && !playback.run()) playback.trigger(id);
}

std::optional<double> groundTopAt(const EditContext& context, Vec2 point, double x) {
    const Rect column = rectBetween({x, point.y - deepestFooting}, {x, point.y + context.pixels(highestFooting)});
    std::optional<double> top;
    context.shown().extents().forEachIn(column, [&](const sim::Body& body) {
        if (!body.isSurface() || context.shown().isHidden(body)) return;
        const Polygon outline = body.polygon.empty() ? cornersOf(body.box) : body.polygon;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 from = outline[i];
            const Vec2 to = outline[(i + 1) % outline.size()];
            if (from.x == to.x || x < std::min(from.x, to.x) || x > std::max(from.x, to.x)) continue;
            const double y = lerp(from, to, (x - from.x) / (to.x - from.x)).y;
            const bool facesUp = (to.x > from.x) == (signedArea(outline) > 0);
            const bool isAtHand = y >= point.y || contains(outline, {x, point.y});
            if (facesUp && isAtHand && contains(column, {x, y}) && (!top || y < *top)) top = y;
        }
    });
    return top;
}

}  // namespace ledge
