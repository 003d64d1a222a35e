#include "editor/panels/inspector/pick_tool.h"

#include "editor/canvas/gizmos.h"
#include "editor/canvas/marks_layer.h"
#include "editor/editing/picking.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

void PickTool::click(const Pointer& pointer) {
    const Object* target = targetAt(pointer.at);
    if (!target) {
        emit context().message(tr("Nothing there will do for “%1”.").arg(request_.label));
        return;
    }
    const std::string name = request_.nameOf(*target);
    emit context().toolRequested("select");
    request_.take(name);
}

QString PickTool::hint() const { return tr("Click an object for “%1” · Esc cancels").arg(request_.label); }

void PickTool::paint(QPainter& painter, const CanvasView& view) {
    if (!view.cursor) return;
    const Object* target = targetAt(*view.cursor);
    if (target)
        paintHighlight(painter, context().shown(), *context().document().world().find(target->id), palette::success);
    const QString name = target ? toQString(request_.nameOf(*target)) : QString("?");
    gizmo::label(painter, *view.cursor, {14, 14}, request_.label + ": " + name,
                 target ? palette::success : palette::text);
}

const Object* PickTool::targetAt(Vec2 point) const {
    if (!request_.nameOf) return nullptr;
    for (const Pick& pick : picksAt(context(), point))
        if (const Object* object = context().document().find(pick.id); !request_.nameOf(*object).empty()) return object;
    return nullptr;
}

}  // namespace ledge
