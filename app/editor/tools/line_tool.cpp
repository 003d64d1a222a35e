#include "editor/tools/line_tool.h"

#include <utility>

#include "editor/canvas/gizmos.h"
#include "editor/commands/reshape.h"
#include "editor/tools/placing.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double closingReach = 8;  // screen px

}  // namespace

void LineTool::press(const Pointer& pointer) {
    pressed_ = pointer;
    pressedZone_ = zoneHandleAt(pointer.at);
    if (closesAt(pointer.at))
        line_.closed = true;
    else if (!pressedZone_)
        addPoint(pointer);
}

void LineTool::click(const Pointer& /*pointer*/) {
    if (line_.nodes.empty()) addPoint(pressed_);  // in a call zone, where only a drag moves that
    if (line_.closed) finish();
}

/// A drag from the first point draws the first leg, and one from a later point pulls out its handles.
void LineTool::drag(const Pointer& pointer) {
    if (pressedZone_) {
        if (!zoneDrag_) zoneDrag_ = dragHandle(context(), *pressedZone_, pressed_.at);
        return zoneDrag_->update(pointer);
    }
    curving_ = spec_.curves && line_.nodes.size() > 1;
    if (!curving_) return;
    PathNode& node = line_.closed ? line_.nodes.front() : line_.nodes.back();
    node.out = tidied(context().snapped(pointer) - node.at);
    node.in = tidied(-node.out);
}

void LineTool::drop() {
    if (line_.closed)
        finish();
    else if (!zoneDrag_ && !curving_)
        addPoint(*context().pointer());
    abandonDrag();
}

void LineTool::abandonDrag() {
    zoneDrag_.reset();
    curving_ = line_.closed = false;
}

bool LineTool::doubleClick(const Pointer& pointer) {
    if (line_.nodes.empty()) return true;  // its first click closed the line
    if (distance(pointer.at, pressed_.at) > context().pixels(closingReach)) addPoint(pointer);
    if (line_.nodes.size() >= spec_.fewestPoints) finish();
    return true;
}

void LineTool::cancel() {
    if (zoneDrag_) zoneDrag_->cancel();
    abandonDrag();
    line_ = {};
}

void LineTool::finish() {
    const Line line = std::exchange(line_, {});
    if (line.nodes.size() < spec_.fewestPoints) return;
    const std::string id = context().document().freshId(spec_.stem);
    if (context().apply({spec_.text, {{id, spec_.make(line)}}})) {
        context().selection().set({id});
        triggerNewPlatform(context(), id);
    } else {
        line_.nodes = line.nodes;  // to be mended, not drawn again
    }
}

QString LineTool::hint() const {
    if (zoneDrag_) return zoneDrag_->hint();
    if (line_.nodes.empty())
        return zoneHandles().empty() ? spec_.startHint : tr("%1 · Drag a call zone to move it").arg(spec_.startHint);
    if (line_.nodes.size() < spec_.fewestPoints)
        return tr("%1 · Shift keeps it straight · Esc cancels").arg(spec_.nextHint);
    return tr("%1 · Enter finishes · Backspace takes one back").arg(spec_.nextHint);
}

QCursor LineTool::cursor() const {
    if (!context().pointer()) return Qt::CrossCursor;
    if (const std::optional<Handle> handle = zoneHandleAt(context().pointer()->at)) return handle->cursor;
    return closesAt(context().pointer()->at) ? Qt::PointingHandCursor : Qt::CrossCursor;
}

void LineTool::paint(QPainter& painter, const CanvasView& view) {
    paintHandles(painter, zoneHandles(), context(), nullptr);
    if (zoneDrag_) return zoneDrag_->paint(painter);

    Line next = line_;
    if (view.cursor && !curving_ && !zoneHandleAt(*view.cursor)) {
        next.closed = closesAt(*view.cursor);
        if (!next.closed) next.nodes.push_back({nextPoint(*context().pointer())});
    }
    if (next.nodes.empty()) return;
    const Vec2 end = next.nodes.back().at;
    const Object candidate{{}, spec_.make(next)};
    paintUnplaced(painter, context(), candidate);
    if (spec_.deck != Vec2{} && next.nodes.size() > 1) {
        painter.setPen(gizmo::pen(palette::of(candidate), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(toQt(Rect{end.x - spec_.deck.x / 2, end.y, spec_.deck.x, spec_.deck.y}));
    }
    painter.setPen(gizmo::pen(palette::accent));
    if (const PathNode& node = line_.closed ? next.nodes.front() : next.nodes.back(); curving_)
        painter.drawLine(toQt(node.at + node.in), toQt(node.at + node.out));
    for (const PathNode& node : line_.nodes)
        gizmo::dot(painter, node.at, 3.5, palette::text, gizmo::pen(palette::accent, 1.5));
    if (next.closed) gizmo::dot(painter, next.nodes.front().at, 8, Qt::transparent, gizmo::pen(palette::text, 1.5));
    if (next.nodes.size() > line_.nodes.size() && !line_.nodes.empty())
        gizmo::label(painter, *view.cursor, {14, 22}, offsetText(tidied(end - line_.nodes.back().at)), palette::text);
}

Vec2 LineTool::nextPoint(const Pointer& pointer) const {
    const Vec2 at = tidied(pointer.at + context().snapOffset(subjectAt(pointer.at, spec_.deck), pointer));
    if (!pointer.shift || line_.nodes.empty()) return at;
    return line_.nodes.back().at + straightened(at - line_.nodes.back().at);
}

bool LineTool::closesAt(Vec2 point) const {
    return spec_.closes && line_.nodes.size() >= spec_.fewestPoints &&
           distance(point, line_.nodes.front().at) <= context().pixels(closingReach);
}

void LineTool::addPoint(const Pointer& pointer) {
    const Vec2 at = nextPoint(pointer);
    if (line_.nodes.empty() || at != line_.nodes.back().at) line_.nodes.push_back({at});
}

Handles LineTool::zoneHandles() const {
    Handles handles;
    const Object* object = context().selection().single();
    if (spec_.dragsCallZones && line_.nodes.empty() && object && motionAs<Elevator>(*object))
        addMotionHandles(handles, context(), *object);
    return handles;
}

std::optional<Handle> LineTool::zoneHandleAt(Vec2 point) const {
    const Handles handles = zoneHandles();
    const Handle* handle = handleAt(handles, context(), point);
    return handle ? std::optional(*handle) : std::nullopt;
}

}  // namespace ledge
