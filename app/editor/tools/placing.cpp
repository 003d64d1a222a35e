#include "editor/tools/placing.h"

#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "view/paint/figures/role_figure.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void paintUnplacedShape(QPainter& painter, Polygon outline, const sim::Pose& pose, const QColor& color) {
    for (Vec2& point : outline) point = pose.apply(point);
    if (outline.size() == 1)
        return gizmo::dot(painter, outline.front(), 5, palette::faded(color, 0.4), gizmo::pen(color));
    gizmo::casedOutline(painter, toQt(outline), gizmo::pen(color), palette::faded(color, 0.3));
}

}  // namespace

void paintUnplaced(QPainter& painter, const EditContext& context, const Object& object, const sim::Pose& pose) {
    const bool isMovingGround = object.can().isGround && !object.can().isLadder && object.hasMotion();
    const QColor color = isMovingGround ? palette::ofKind(kindOf(object.placement.motion)) : palette::of(object);
    paintUnplacedShape(painter, outlineOf(object), pose, color);
    const std::unique_ptr<Mover> mover = makeMover(object, context.document().settings().bounds);
    if (!mover || mover->period() == 0) return;

    std::vector<Vec2> track = mover->track();
    for (Vec2& point : track) point = pose.apply(anchorOf(object.shape) + point);
    gizmo::casedLine(painter, toQt(track), gizmo::pen(palette::faded(color, 0.8), 1.5));
}

void triggerNewPlatform(const EditContext& context, const std::string& id) {
    const sim::Body* body = context.document().world().find(id);
    Playback& playback = context.playback();
    if (body && body->isTriggered() && !playback.isPaused() && !playback.run()) playback.trigger(id);
}

Objects pickupsAlong(std::span<const Vec2> line, double scale) {
    constexpr double mostGaps = 500;
    const double side = std::max(1.0, std::round(figureOf(Pickup{}).size.x * scale));
    std::vector<double> lengths{0};  // from the start to each point
    for (std::size_t i = 1; i < line.size(); ++i) lengths.push_back(lengths.back() + distance(line[i - 1], line[i]));
    const int gaps = static_cast<int>(std::min(std::round(lengths.back() / (2 * side)), mostGaps));

    Objects pickups;
    for (int i = 0; i <= gaps; ++i) {
        const double along = gaps == 0 ? 0 : lengths.back() * i / gaps;
        const auto next =
            static_cast<std::size_t>(std::lower_bound(lengths.begin(), lengths.end() - 1, along) - lengths.begin());
        const Vec2 at = next == 0 ? line.front()
                                  : lerp(line[next - 1], line[next],
                                         (along - lengths[next - 1]) / (lengths[next] - lengths[next - 1]));
        const Rect box{std::round(at.x - side / 2) + 0.0, std::round(at.y - side / 2) + 0.0, side, side};
        pickups.push_back({Pickup().counter, box, Pickup{}});
    }
    return pickups;
}

}  // namespace ledge
