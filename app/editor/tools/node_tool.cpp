#include "editor/tools/node_tool.h"

#include "editor/canvas/gizmos.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr double legReach = 6;  // screen px

}  // namespace

bool NodeTool::doubleClick(const Pointer& pointer) {
    Selection& selection = context().selection();
    const Target target = targetAt(pointer.at);
    const std::optional<LegSpot> spot = legSpotAt(pointer.at);
    if (isOnPoint(target)) {
        Object object = *selection.single();
        toggleCurve(object, *target.handle->point);
        context().apply({tr("Curve or Corner"), {object}});
    } else if (spot) {
        Object object = *selection.single();
        insertPoint(object, *spot);
        if (context().apply({tr("Insert Point"), {object}})) selection.setPoint(spot->from + 1);
    } else if (!target.handle && target.object.empty()) {
        emit context().toolRequested("select");
    }
    return true;
}

void NodeTool::paint(QPainter& painter, const CanvasView& view) {
    const bool mayInsert = view.cursor && !isBusy() && !isOnPoint(targetAt(*view.cursor));
    if (const std::optional<LegSpot> spot = mayInsert ? legSpotAt(*view.cursor) : std::nullopt) {
        const Object& object = *context().selection().single();
        const PointLine line = spot->from < trackPointCount(object) ? PointLine::track : PointLine::outline;
        gizmo::dot(painter, poseOfLine(context(), object, line).apply(spot->at), 3.5, palette::outside,
                   gizmo::pen(palette::accent, 1.5));
    }
    SelectTool::paint(painter, view);
}

Handles NodeTool::handles() const {
    Handles handles;
    if (const Object* object = context().selection().single(); object && !isSelectionLocked()) {
        addPointHandles(handles, context(), *object);
        addMotionHandles(handles, context(), *object);
    }
    return handles;
}

QString NodeTool::idleHint() const {
    const Object* object = context().selection().single();
    if (!object || pointsOf(*object).empty())
        return tr("Click a path, an elevator, a solid or a hazard to edit its points");
    return tr("Drag a point · Double-click a leg to add one · Delete removes it · Esc: done");
}

std::optional<LegSpot> NodeTool::legSpotAt(Vec2 point) const {
    const Object* object = context().selection().single();
    if (!object || isSelectionLocked()) return std::nullopt;
    for (const PointLine line : {PointLine::track, PointLine::outline}) {
        const Vec2 at = poseOfLine(context(), *object, line).undo(point);
        const std::optional<LegSpot> spot = nearestLegSpot(*object, line, {std::round(at.x), std::round(at.y)});
        if (spot && distance(spot->at, at) <= context().pixels(legReach)) return spot;
    }
    return std::nullopt;
}

}  // namespace ledge
