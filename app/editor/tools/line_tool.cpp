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
    Pointer inFrame = pointer;
    inFrame.at = line_.frame().undo(pointer.at);
    node.out = tidied(context().snapped(inFrame) - line_.grip - node.at);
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
    Drawing line = std::exchange(line_, {});
    if (line.nodes.size() < spec_.fewestPoints) return;
    const Gesture gesture = context().document().beginGesture();
    if (line.target && !prepare(*line.target, context(), gesture)) return;
    Object object = objectOf(line);
    if (!line.target) object.id = context().document().freshId(spec_.stem);
    if (context().apply({line.target ? tr("Draw Track") : spec_.text, {object}}, gesture)) {
        context().selectDrawn({object.id});
        triggerNewPlatform(context(), object.id);
    } else {
        context().document().cancel(gesture);
        line_ = std::move(line);  // to be mended, not drawn again
        line_.closed = false;
    }
}

QString LineTool::hint() const {
    if (zoneDrag_) return zoneDrag_->hint();
    if (line_.nodes.empty()) {
        if (context().pointer() && zoneHandleAt(context().pointer()->at)) return tr("Drag a call zone to move it");
        return isTrack() ? trackHint(context(), sampleMotion(), spec_.startHint, spec_.targetHint) : spec_.startHint;
    }
    const QString next =
        line_.target ? tr("Moves “%1”: %2").arg(toQString(line_.target->object.id), spec_.nextHint) : spec_.nextHint;
    if (line_.nodes.size() < spec_.fewestPoints) return tr("%1 · Shift keeps it straight · Esc cancels").arg(next);
    return tr("%1 · Enter finishes · Backspace takes one back").arg(next);
}

QCursor LineTool::cursor() const {
    if (!context().pointer()) return Qt::CrossCursor;
    if (const std::optional<Handle> handle = zoneHandleAt(context().pointer()->at)) return handle->cursor;
    return closesAt(context().pointer()->at) ? Qt::PointingHandCursor : Qt::CrossCursor;
}

void LineTool::paint(QPainter& painter, const CanvasView& view) {
    paintHandles(painter, zoneHandles(), context(), nullptr);
    if (zoneDrag_) return zoneDrag_->paint(painter);

    const bool isAiming = view.cursor && !curving_ && !zoneHandleAt(*view.cursor);
    Drawing next = isAiming ? drawingAt(*context().pointer()) : line_;
    if (next.target && trackRefusal(next.target->object, sampleMotion())) return;
    if (isAiming) {
        next.closed = closesAt(*view.cursor);
        if (!next.closed) next.nodes.push_back({nextPoint(next, *context().pointer())});
    }
    if (next.nodes.empty()) return;

    const Object object = objectOf(next);
    paintUnplaced(painter, context(), object, next.frame());
    if (isTrack() && next.nodes.size() > 1) {
        Polygon outline = outlineOf(object);
        for (Vec2& point : outline) point = next.frame().apply(point + next.nodes.back().at - next.nodes.front().at);
        gizmo::casedOutline(painter, toQt(outline), gizmo::pen(palette::of(object), 1, Qt::DashLine));
    }
    paintNodes(painter, next);
    if (isAiming && !next.closed && next.nodes.size() > 1) {
        const Vec2 leg = next.nodes.back().at - next.nodes[next.nodes.size() - 2].at;
        gizmo::label(painter, *view.cursor, {14, 22}, offsetText(tidied(leg)), palette::text);
    }
}

void LineTool::paintNodes(QPainter& painter, const Drawing& next) const {
    const sim::Pose frame = next.frame();
    if (const PathNode& node = line_.closed ? next.nodes.front() : next.nodes.back(); curving_)
        gizmo::casedLine(painter, QList{toQt(frame.apply(node.at + node.in)), toQt(frame.apply(node.at + node.out))},
                         gizmo::pen(palette::accent));
    for (const PathNode& node : line_.nodes)
        gizmo::dot(painter, frame.apply(node.at), 3.5, palette::text, gizmo::pen(palette::accent, 1.5));
    if (next.closed)
        gizmo::dot(painter, frame.apply(next.nodes.front().at + next.grip), 8, Qt::transparent,
                   gizmo::pen(palette::text, 1.5));
}

/// A track for the selected object starts at its anchor.
LineTool::Drawing LineTool::drawingAt(const Pointer& pointer) const {
    if (!line_.nodes.empty()) return line_;
    Drawing drawing;
    drawing.scale = scaleOf(context().document());
    if (isTrack()) drawing.target = trackTargetOf(context(), pointer);
    if (!drawing.target) return drawing;
    const Vec2 anchor = anchorOf(drawing.target->object.shape);
    if (drawing.target->isUnderStart) drawing.grip = nextPoint(drawing, pointer) - anchor;
    drawing.nodes.push_back({tidied(anchor)});
    return drawing;
}

Object LineTool::objectOf(const Drawing& drawing) const {
    Object drawn = spec_.make(drawing);
    return drawing.target ? withTrack(drawing.target->object, std::move(drawn.placement.motion)) : drawn;
}

Vec2 LineTool::nextPoint(const Drawing& drawing, const Pointer& pointer) const {
    const Vec2 mouse = drawing.frame().undo(pointer.at);
    const Vec2 deck = drawing.target || spec_.deck == Vec2{} ? Vec2{} : drawing.scale.deck(spec_.deck);
    const Vec2 at = tidied(mouse + context().snapOffset(subjectAt(mouse, deck), pointer) - drawing.grip);
    if (!pointer.shift || drawing.nodes.empty()) return at;
    return drawing.nodes.back().at + straightened(at - drawing.nodes.back().at);
}

bool LineTool::closesAt(Vec2 point) const {
    return spec_.closes && line_.nodes.size() >= spec_.fewestPoints &&
           distance(line_.frame().undo(point), line_.nodes.front().at + line_.grip) <= context().pixels(closingReach);
}

void LineTool::addPoint(const Pointer& pointer) {
    const Drawing drawing = drawingAt(pointer);
    if (const auto refusal = drawing.target ? trackRefusal(drawing.target->object, sampleMotion()) : std::nullopt)
        return emit context().message(*refusal);
    line_ = drawing;
    const Vec2 at = nextPoint(line_, pointer);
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
