#include "editor/tools/select_tool.h"

#include <algorithm>

#include "editor/canvas/marks_layer.h"
#include "editor/canvas/membership.h"
#include "editor/commands/point_edits.h"
#include "editor/tools/move_drag.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostWithHandles = 256;

/// Null unless `instance` holds something there.
const Object* memberAt(const EditContext& context, const Object& instance, Vec2 point) {
    for (const Pick& pick : picksAt(context, point))
        if (const Object* object = context.document().find(pick.id); holds(instance, *object)) return object;
    return nullptr;
}

}  // namespace

void SelectTool::hover(const Pointer& pointer) { target_ = targetAt(pointer.at); }

void SelectTool::press(const Pointer& pointer) {
    Selection& selection = context().selection();
    pressed_ = pointer;
    context().markSelectionChosen();
    target_ = targetAt(pointer.at);
    if (target_.handle) return selection.setPoint(target_.handle->point);
    if (target_.object.empty()) return;

    holdWhole(context(), target_.object);
    selection.setPoint({});
    wasSelected_ = selection.contains(target_.object);
    if (wasSelected_) return;
    Ids ids = pointer.shift ? selection.ids() : Ids();
    ids.push_back(target_.object);
    selection.set(std::move(ids));
}

void SelectTool::click(const Pointer& pointer) {
    Selection& selection = context().selection();
    context().shown().releaseHeld();
    if (target_.handle && target_.handle->click) target_.handle->click();
    if (target_.handle) return;
    if (!pointer.shift) return selection.set({target_.object});
    if (target_.object.empty() || !wasSelected_) return;
    Ids ids = selection.ids();
    std::erase(ids, target_.object);
    selection.set(std::move(ids));
}

void SelectTool::drag(const Pointer& pointer) {
    if (target_.handle && !target_.handle->drag && !target_.handle->startDrag) return;
    if (!drag_) {
        drag_ = target_.handle           ? dragHandle(context(), *target_.handle, pressed_.at)
                : target_.object.empty() ? dragRubberBand(context(), pressed_.at, pressed_.shift)
                                         : dragObject(target_.object, pressed_.at);
    }
    drag_->update(pointer);
}

void SelectTool::drop() {
    if (drag_) drag_->drop();
    abandonDrag();
}

void SelectTool::abandonDrag() {
    drag_.reset();
    context().shown().releaseHeld();
    target_ = {};
}

bool SelectTool::doubleClick(const Pointer& pointer) {
    // A moving platform may have slipped away since the first click, which selected it.
    const Object* object = context().selection().single();
    if (pointer.shift || !object) return false;
    if (const Object* member = memberAt(context(), *object, pointer.at)) {
        context().selection().set({member->id});
        return true;
    }
    if (pointsOf(*object).empty()) return false;
    emit context().toolRequested("nodes");
    return true;
}

void SelectTool::cancel() {
    if (drag_) drag_->cancel();
    abandonDrag();
}

QString SelectTool::hint() const {
    if (drag_) return drag_->hint();
    return target_.handle && context().pointer() ? target_.handle->hint : idleHint();
}

QString SelectTool::idleHint() const {
    const Object* object = context().pointer() ? context().document().find(target_.object) : nullptr;
    if (!object) return tr("Click or drag a box to select · Space-drag or the wheel pans · Ctrl+wheel zooms");
    const QString id = toQString(object->id);
    if (isBrokenInstance(*object)) return tr("%1 · Its prefab cannot be used · The Inspector says why").arg(id);
    if (object->instance()) return tr("%1 · Drag to move · Shift-click adds · Double-click selects a part").arg(id);
    if (object->isMember()) return tr("%1 · Drag to move it in this instance alone · Shift-click adds").arg(id);
    return pointsOf(*object).empty()
               ? tr("%1 · Drag to move · Shift-click adds").arg(id)
               : tr("%1 · Drag to move · Shift-click adds · Double-click edits its points").arg(id);
}

QCursor SelectTool::cursor() const {
    if (target_.handle) return target_.handle->cursor;
    return drag_ && !target_.object.empty() ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void SelectTool::paint(QPainter& painter, const CanvasView& view) {
    // Platforms move under a mouse that does not, so what is hovered is found anew for each frame.
    const Target hovered = view.cursor && !drag_ ? targetAt(*view.cursor) : Target();
    if (const sim::Body* body = context().document().world().find(hovered.object);
        body && !context().selection().contains(body->id))
        paintHighlight(painter, context().shown(), *body, palette::faded(palette::accent, 0.6));

    if (!drag_ || target_.handle) {
        const Handles shown = handles();
        paintHandles(painter, shown, context(), hovered.handle ? handleAt(shown, context(), *view.cursor) : nullptr);
    }
    if (drag_) drag_->paint(painter);
}

void SelectTool::paintInPlay(QPainter& painter) {
    if (!context().selection().ids().empty()) paintHandles(painter, handles(), context(), nullptr);
}

Handles SelectTool::handles() const {
    Handles handles;
    if (context().selection().ids().size() <= mostWithHandles && !isSelectionLocked()) {
        addBoxHandles(handles, context());
        if (const Object* object = context().selection().single()) {
            addMotionHandles(handles, context(), *object);
            addRoleHandles(handles, context(), *object);
            addWireHandles(handles, context(), *object);
        }
    }
    addLevelHandles(handles, context());
    return handles;
}

std::unique_ptr<Drag> SelectTool::dragObject(const std::string& id, Vec2 start) const {
    return dragSelection(context(), id, start);
}

bool SelectTool::isSelectionLocked() const {
    const Ids& ids = context().selection().ids();
    return std::any_of(ids.begin(), ids.end(),
                       [this](const std::string& id) { return context().document().isLocked(id); });
}

SelectTool::Target SelectTool::targetAt(Vec2 point) const {
    const Handles all = handles();
    const Handle* handle = handleAt(all, context(), point);
    const std::vector<Pick> picks = reachesMembers() ? picksAt(context(), point) : selectablesAt(context(), point);
    // A call zone or the spawn lies over the terrain, but not over the platforms within it.
    const bool isOnTop = handle && (!handle->area || picks.empty() || picks.front().part <= Pick::Part::scenery);
    if (isOnTop) return {.handle = *handle};
    if (picks.empty()) return {};

    // What is selected can be grabbed through its equals, such as the other cars of a wheel.
    const auto selected = std::find_if(picks.begin(), picks.end(), [&](const Pick& pick) {
        return pick.part == picks.front().part && pick.part > Pick::Part::scenery &&
               context().selection().contains(pick.id);
    });
    return {.object = (selected == picks.end() ? picks.front() : *selected).id};
}

}  // namespace ledge
