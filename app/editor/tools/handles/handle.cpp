#include "editor/tools/handles/handle.h"

#include <QCoreApplication>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double grabRadius = 6.5;  // screen px
constexpr double edgeGrabRadius = 4;

Vec2 drawnAt(const Handle& handle, const EditContext& context) {
    return handle.frame.apply(handle.at + handle.shift * context.pixels(1));
}

void paintGrip(QPainter& painter, Handle::Look look, Vec2 at, bool hovered, bool current) {
    const QPen edge = gizmo::pen(palette::accent, 1.5);
    const QColor light = hovered ? palette::accent : palette::text;
    const QColor dark = hovered ? palette::accent : palette::outside;
    switch (look) {
        case Handle::Look::corner:
            return gizmo::square(painter, at, 3, light, edge);
        case Handle::Look::frame:
            return gizmo::square(painter, at, 3.5, dark, gizmo::pen(palette::dimText));
        case Handle::Look::control:
            return gizmo::dot(painter, at, 3, light, edge);
        case Handle::Look::knob:
            return gizmo::dot(painter, at, 4, dark, edge);
        case Handle::Look::point:
            if (current) return gizmo::dot(painter, at, 5.5, palette::accent, gizmo::pen(palette::text, 1.5));
            return gizmo::dot(painter, at, 4.5, light, edge);
        case Handle::Look::socket:
            gizmo::dot(painter, at, 6, dark, edge);
            return gizmo::plus(painter, at, 3.5, 0, gizmo::pen(palette::text, 1.5));
        case Handle::Look::cross:
            gizmo::dot(painter, at, 6, hovered ? palette::danger : palette::outside, gizmo::pen(palette::dimText));
            return gizmo::plus(painter, at, 3.5, 45, gizmo::pen(palette::text, 1.5));
        case Handle::Look::none:
            return;
    }
}

class HandleDrag : public Drag {
public:
    HandleDrag(EditContext& context, Handle handle, Vec2 start) : Drag(context, start), handle_(std::move(handle)) {
        const Document& document = context.document();
        const Ids& ids = context.selection().ids();
        original_ = {handle_.text,
                     objectsOf(document, handle_.reshapesBody ? withHeld(document, withAttached(document, ids)) : ids),
                     {},
                     document.settings()};
        if (const Object* object = context.selection().single(); object && handle_.reshapesBody) holdAtHome(*object);
    }

    void update(const Pointer& pointer) override {
        const Vec2 move = Rotation::ofDegrees(handle_.frame.angle).undo(pointer.at - start());
        const Vec2 by = handle_.snaps ? snappedMove(subjectAt(handle_.at, handle_.deck), move, pointer) : move;
        const Vec2 to = by == Vec2{} ? handle_.at : tidied(handle_.at + by);
        Edit edit = original_;
        setReadout(handle_.drag(edit, {to, pointer.shift, pointer.alt, context().snapsWith(pointer)}));
        apply(std::move(edit));
        if (const Object* object = context().selection().single(); object && handle_.reshapesBody) holdAtHome(*object);
    }

    QString hint() const override {
        return QCoreApplication::translate("Handle", "%1 · Ctrl inverts snapping · Esc cancels").arg(handle_.hint);
    }

private:
    void holdAtHome(const Object& object) {
        context().shown().holdAtHome(*context().document().world().find(object.id));
    }

    Handle handle_;
    Edit original_;
};

}  // namespace

const Handle* handleAt(const Handles& handles, const EditContext& context, Vec2 point) {
    const Handle* nearest = nullptr;
    double least = context.pixels(grabRadius);
    for (const Handle& handle : handles) {
        const double gap = distance(drawnAt(handle, context), point);
        if (handle.look == Handle::Look::none || gap >= least) continue;
        least = gap;
        nearest = &handle;
    }
    if (nearest) return nearest;

    for (const Handle& handle : handles) {
        const Vec2 middle = drawnAt(handle, context);
        const Vec2 edge = Rotation::ofDegrees(handle.frame.angle).apply(handle.edge);
        if (handle.edge != Vec2{} &&
            distanceToSegment(point, middle - edge, middle + edge) <= context.pixels(edgeGrabRadius))
            return &handle;
    }
    for (const Handle& handle : handles)
        if (handle.area && contains(*handle.area, handle.frame.undo(point))) return &handle;
    return nullptr;
}

void paintHandles(QPainter& painter, const Handles& handles, const EditContext& context, const Handle* hovered) {
    const Rect visible = grown(context.canvas().view().visible, context.pixels(grabRadius));
    for (const Handle& handle : handles) {
        if (handle.tether)
            gizmo::casedLine(painter, QList{toQt(handle.frame.apply(*handle.tether)), toQt(drawnAt(handle, context))},
                             gizmo::pen(palette::accent));
        if (handle.area && &handle == hovered) {
            Polygon corners = cornersOf(*handle.area);
            for (Vec2& corner : corners) corner = handle.frame.apply(corner);
            gizmo::casedOutline(painter, toQt(corners), gizmo::pen(palette::accent),
                                palette::faded(palette::accent, 0.1));
        }
    }
    for (const Handle& handle : handles) {
        const Vec2 at = drawnAt(handle, context);
        if (!contains(visible, at)) continue;
        const bool isCurrent = handle.point && handle.point == context.selection().point();
        paintGrip(painter, handle.look, at, &handle == hovered, isCurrent);
        if (!handle.caption.isEmpty() && !context.playback().isPlaying())
            gizmo::labelBeside(painter, at, {1, 0}, grabRadius + 2, handle.caption, palette::text);
    }
}

std::unique_ptr<Drag> dragHandle(EditContext& context, const Handle& handle, Vec2 start) {
    if (handle.startDrag) return handle.startDrag(start);
    return std::make_unique<HandleDrag>(context, handle, start);
}

}  // namespace ledge
