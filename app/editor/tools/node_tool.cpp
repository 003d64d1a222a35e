#include "editor/tools/node_tool.h"

#include "editor/canvas/gizmos.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr double legReach = 6;  // screen px

/// How the object's points lie on the screen: an attached shape turns with its platform, and a track does not.
sim::Pose poseOfPoints(const EditContext& context, const Object& object) {
    const sim::World& world = context.document().world();
    return typeOf(object) == ObjectType::platform ? sim::Pose{} : homePoseOf(world, *world.find(object.id));
}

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
    if (const std::optional<LegSpot> spot = mayInsert ? legSpotAt(*view.cursor) : std::nullopt)
        gizmo::dot(painter, poseOfPoints(context(), *context().selection().single()).apply(spot->at), 3.5,
                   palette::outside, gizmo::pen(palette::accent, 1.5));
    SelectTool::paint(painter, view);
}

Handles NodeTool::handles() const {
    Handles handles;
    if (const Object* object = context().selection().single(); object && !isSelectionLocked()) {
        addPointHandles(handles, *object, poseOfPoints(context(), *object));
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
    point = toHome(poseOfPoints(context(), *object), point);
    const std::optional<LegSpot> spot = nearestLegSpot(*object, {std::round(point.x), std::round(point.y)});
    return spot && distance(spot->at, point) <= context().pixels(legReach) ? spot : std::nullopt;
}

}  // namespace ledge
