#include "editor/tools/place_tool.h"

#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/marks_layer.h"
#include "editor/commands/arrange.h"
#include "editor/tools/placing.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double carrierReach = 96;  // px from the start of a stroke to a platform that it may end on
constexpr std::size_t mostCarriers = 8;

}  // namespace

void PlaceTool::press(const Pointer& pointer) {
    pressed_ = pointer;
    id_ = context().document().freshId(spec_.stem);
    gesture_ = context().document().beginGesture();
    if (const Object object{{}, make(pointer, {}, {})}; !parentOf(object)) return;
    for (const sim::Body* platform : platformsNear(pointer.at))
        context().shown().hold(*platform, context().shown().poseOf(*platform));
}

void PlaceTool::click(const Pointer& pointer) {
    put(pointer, false);
    drop();
}

void PlaceTool::drag(const Pointer& pointer) { put(pointer, true); }

void PlaceTool::drop() {
    triggerNewPlatform(context(), id_);
    abandonDrag();
}

void PlaceTool::abandonDrag() {
    gesture_ = Gesture::none;
    id_.clear();
    context().shown().releaseHeld();
}

void PlaceTool::cancel() {
    context().document().cancel(gesture_);
    abandonDrag();
}

QString PlaceTool::hint() const {
    const Object* object = context().document().find(id_);
    if (!object) return spec_.hint;
    const bool attached = parentOf(*object) && !parentOf(*object)->empty();
    return attached ? tr("Attached to %1 · Esc cancels").arg(toQString(*parentOf(*object)))
                    : tr("%1 · Ctrl inverts snapping · Esc cancels").arg(spec_.hint);
}

void PlaceTool::paint(QPainter& painter, const CanvasView& view) {
    if (!view.cursor) return;
    if (const Object* object = context().document().find(id_))
        return gizmo::label(painter, *view.cursor, {14, 16}, spec_.readout(*object), palette::text);
    const Candidate next = candidate(isBusy() ? pressed_ : *context().pointer(), {});
    if (const std::string* parent = parentOf(next.object); parent && !parent->empty())
        paintHighlight(painter, context().shown(), *context().document().world().find(*parent), palette::text);
    painter.setOpacity(0.7);
    paintUnplaced(painter, context(), next.object, next.pose);
}

/// A stroke on a platform is taken back to that platform's home, where attached shapes are given.
PlaceTool::Candidate PlaceTool::candidate(const Pointer& from, const std::optional<Pointer>& to) const {
    const Candidate loose{{id_, make(from, to, {})}, {}};
    if (!parentOf(loose.object)) return loose;
    for (const sim::Body* platform : platformsNear(from.at)) {
        for (const sim::Pose& pose :
             {context().shown().poseOf(*platform), homePoseOf(context().document().world(), *platform)}) {
            Object object{id_, make(from, to, pose)};
            if (!pose.present || !sitsOn(boundsOf(object), platform->box)) continue;
            *parentOf(object) = platform->name;
            context().snapper().forget();
            return {std::move(object), pose};
        }
    }
    return {{id_, make(from, to, {})}, {}};  // again, for its snapping guides
}

ObjectData PlaceTool::make(const Pointer& from, const std::optional<Pointer>& to, const sim::Pose& pose) const {
    const auto isInHand = [this](const sim::Body& body) { return body.name == id_; };
    const auto snapped = [&](const Pointer& pointer) {
        const Vec2 at = toHome(pose, pointer.at);
        return tidied(at + context().snapOffset(subjectAt(at, to ? Vec2{} : spec_.deck, isInHand), pointer));
    };
    Stroke stroke{snapped(from), {}, to.value_or(from).shift, context().gridSize()};
    if (to)
        stroke.to = snapped(*to);
    else if (spec_.stands)
        stroke.from.y = groundTopAt(context(), toHome(pose, from.at), stroke.from.x).value_or(stroke.from.y);
    return spec_.make(stroke);
}

/// The nearest first.
std::vector<const sim::Body*> PlaceTool::platformsNear(Vec2 point) const {
    std::vector<std::pair<double, const sim::Body*>> found;
    const auto consider = [&](const sim::Body& body) {
        if (body.type != ObjectType::platform || context().shown().isHidden(body)) return;
        const auto gapTo = [&](const Rect& box) {
            return distance(point,
                            {std::clamp(point.x, box.left, box.right()), std::clamp(point.y, box.top, box.bottom())});
        };
        const double gap = std::min(gapTo(body.box), gapTo(sim::boundsOf(body, context().shown().poseOf(body))));
        if (gap <= carrierReach) found.emplace_back(gap, &body);
    };
    context().shown().extents().forEachIn(grown({point.x, point.y, 0, 0}, carrierReach), consider);
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, b.second->order) < std::pair(b.first, a.second->order);
    });
    std::vector<const sim::Body*> platforms;
    for (std::size_t i = 0; i < std::min(found.size(), mostCarriers); ++i) platforms.push_back(found[i].second);
    return platforms;
}

void PlaceTool::put(const Pointer& pointer, bool dragged) {
    Object object = candidate(pressed_, dragged ? std::optional(pointer) : std::nullopt).object;
    if (context().apply({spec_.text, {std::move(object)}}, gesture_)) context().selection().set({id_});
}

}  // namespace ledge
