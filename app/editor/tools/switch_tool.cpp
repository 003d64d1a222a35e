#include "editor/tools/switch_tool.h"

#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/marks_layer.h"
#include "editor/commands/reshape.h"
#include "editor/editing/picking.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

bool isSwitch(const Object& object) { return std::holds_alternative<Switch>(object.role); }

}  // namespace

void SwitchTool::press(const Pointer& pointer) {
    const Object* object = linkableAt(pointer.at);
    pressedOn_ = object ? object->id : std::string();
    PlaceTool::press(pointer);
}

void SwitchTool::click(const Pointer& pointer) {
    const Object* clicked = context().document().find(pressedOn_);
    const bool picksSwitch = clicked && isSwitch(*clicked);
    if (!picksSwitch && !linking()) return PlaceTool::click(pointer);
    abandonDrag();
    if (picksSwitch)
        context().selection().set({linking_ = clicked->id});
    else if (clicked)
        toggleLink(*linking(), *clicked);
    else
        finish();
}

void SwitchTool::drop() {
    PlaceTool::drop();
    if (const Object* drawn = context().selection().single()) linking_ = drawn->id;
}

void SwitchTool::cancel() {
    PlaceTool::cancel();
    finish();
}

QString SwitchTool::hint() const {
    if (!isBusy()) return tr("Drag the switch's zone, or click a switch to edit its links");
    if (!linking()) return PlaceTool::hint();
    return tr("Click the paths that %1 starts · Click again to unlink · Enter: done").arg(toQString(linking_));
}

QCursor SwitchTool::cursor() const { return linking() ? Qt::PointingHandCursor : Qt::CrossCursor; }

void SwitchTool::paint(QPainter& painter, const CanvasView& view) {
    const Object* hovered = view.cursor ? linkableAt(*view.cursor) : nullptr;
    const bool overSwitch = hovered && isSwitch(*hovered);
    if (!linking() && (PlaceTool::isBusy() || !overSwitch)) return PlaceTool::paint(painter, view);
    if (overSwitch || (hovered && motionAs<Path>(*hovered)))
        paintHighlight(painter, context().shown(), *context().document().world().find(hovered->id), palette::text);
    if (linking() && view.cursor)
        gizmo::arrow(painter, boundsOf(*linking()).centre(), *view.cursor, palette::of(*linking()));
}

const Object* SwitchTool::linking() const {
    const Object* object = context().selection().single();
    return object && object->id == linking_ && isSwitch(*object) ? object : nullptr;
}

const Object* SwitchTool::linkableAt(Vec2 point) const {
    for (const Pick& pick : picksAt(context(), point)) {
        const Object* object = context().document().find(pick.id);
        if (object->hasMotion() || context().document().world().find(pick.id)->isPlatform() || isSwitch(*object))
            return object;
    }
    return nullptr;
}

/// A path waits for a switch for just as long as one targets it.
void SwitchTool::toggleLink(Object trigger, Object target) {
    Path* path = motionAs<Path>(target);
    if (!path)
        return emit context().message(tr("A switch starts only paths. Select this object and draw it one with P."));

    std::vector<std::string>& targets = std::get<Switch>(trigger.role).targets;
    const bool unlinks = std::erase(targets, target.id) > 0;
    if (!unlinks) targets.push_back(target.id);
    bool hasOtherSwitch = false;
    for (const std::string& id : context().document().referrersOf(target.id)) {
        const auto* other = std::get_if<Switch>(&context().document().find(id)->role);
        if (other && id != trigger.id && std::count(other->targets.begin(), other->targets.end(), target.id) > 0)
            hasOtherSwitch = true;
    }
    path->start = unlinks && !hasOtherSwitch ? Start::always : Start::onSwitch;
    context().apply({unlinks ? tr("Unlink Switch") : tr("Link Switch"), {std::move(trigger), std::move(target)}});
}

}  // namespace ledge
