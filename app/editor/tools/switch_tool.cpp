#include "editor/tools/switch_tool.h"

#include <algorithm>

#include "editor/canvas/marks_layer.h"
#include "editor/commands/reshape.h"
#include "editor/commands/wiring.h"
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
    const bool wasWire = isWiring();
    PlaceTool::drop();
    const Object* drawn = wasWire ? nullptr : context().selection().single();
    linking_ = drawn ? drawn->id : std::string();
}

void SwitchTool::cancel() {
    PlaceTool::cancel();
    finish();
}

QString SwitchTool::hint() const {
    if (!linking() || isWiring()) return PlaceTool::hint();
    return tr("Drag a wire from %1 to any object, or click the paths that it starts · Enter: done")
        .arg(toQString(linking_));
}

QCursor SwitchTool::cursor() const { return linking() ? Qt::PointingHandCursor : Qt::CrossCursor; }

void SwitchTool::paint(QPainter& painter, const CanvasView& view) {
    if (isWiring()) return PlaceTool::paint(painter, view);
    const Object* hovered = view.cursor ? linkableAt(*view.cursor) : nullptr;
    const bool overSwitch = hovered && isSwitch(*hovered);
    if (!linking() && (PlaceTool::isBusy() || !overSwitch)) return PlaceTool::paint(painter, view);
    if (overSwitch || (hovered && motionAs<Path>(*hovered)))
        paintHighlight(painter, context().shown(), *context().document().world().find(hovered->id), palette::text);
    if (linking() && hovered && motionAs<Path>(*hovered))
        paintWire(painter, curveOf(context().document().world(), {linking_, hovered->id}), palette::of(*linking()), 2);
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
void SwitchTool::toggleLink(const Object& trigger, const Object& target) {
    if (!motionAs<Path>(target))
        return emit context().message(
            tr("That has no path to start. Drag from the switch to it for what else it can do."));
    const std::vector<std::string>& targets = std::get<Switch>(trigger.role).targets;
    const bool isLinked = std::count(targets.begin(), targets.end(), target.id) > 0;
    context().apply(isLinked ? wireRemoval(context().document(), {trigger.id, target.id, Effect::starts})
                             : tripWiring(trigger, target));
}

}  // namespace ledge
