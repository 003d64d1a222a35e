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
    id_ = stage().document().freshId(placement_.stem);
    gesture_ = stage().document().beginGesture();
    if (const Object object{{}, make(pointer, {}, {})}; !parentOf(object)) return;
    for (const sim::Body* platform : platformsNear(pointer.at)) stage().hold(*platform, stage().poseOf(*platform));
}

void PlaceTool::click(const Pointer& pointer) {
    put(pointer, false);
    drop();
}

void PlaceTool::drag(const Pointer& pointer) { put(pointer, true); }

void PlaceTool::drop() {
    demonstrate(stage(), id_);
    abandonDrag();
}

void PlaceTool::abandonDrag() {
    gesture_ = Gesture::none;
    id_.clear();
    stage().releaseHeld();
}

void PlaceTool::cancel() {
    stage().document().cancel(gesture_);
    abandonDrag();
}

QString PlaceTool::hint() const {
    const Object* object = stage().document().find(id_);
    if (!object) return placement_.hint;
    const bool attached = parentOf(*object) && !parentOf(*object)->empty();
    return attached ? tr("Attached to %1 · Esc cancels").arg(toQString(*parentOf(*object)))
                    : tr("%1 · Ctrl inverts snapping · Esc cancels").arg(placement_.hint);
}

void PlaceTool::paint(QPainter& painter, const CanvasSight& sight) {
    if (!sight.cursor) return;
    if (const Object* object = stage().document().find(id_))
        return ink::label(painter, *sight.cursor, {14, 16}, placement_.readout(*object), palette::text);
    const Draft next = draft(isBusy() ? pressed_ : *stage().pointer(), {});
    if (const std::string* parent = parentOf(next.object); parent && !parent->empty())
        paintHighlight(painter, stage(), *stage().document().world().find(*parent), palette::text);
    painter.setOpacity(0.7);
    paintDraft(painter, stage(), next.object, next.pose);
}

/// A stroke on a platform is taken back to that platform's home, where attached shapes are given.
PlaceTool::Draft PlaceTool::draft(const Pointer& from, const std::optional<Pointer>& to) const {
    const Draft loose{{id_, make(from, to, {})}, {}};
    if (!parentOf(loose.object)) return loose;
    for (const sim::Body* platform : platformsNear(from.at)) {
        for (const sim::Pose& pose : {stage().poseOf(*platform), homePoseOf(stage().document().world(), *platform)}) {
            Object object{id_, make(from, to, pose)};
            if (!pose.present || !sitsOn(boundsOf(object), platform->box)) continue;
            *parentOf(object) = platform->name;
            stage().snapper().forget();
            return {std::move(object), pose};
        }
    }
    return {{id_, make(from, to, {})}, {}};  // again, for its snapping guides
}

ObjectData PlaceTool::make(const Pointer& from, const std::optional<Pointer>& to, const sim::Pose& pose) const {
    const auto isInHand = [this](const sim::Body& body) { return body.name == id_; };
    const auto snapped = [&](const Pointer& pointer) {
        const Vec2 at = toHome(pose, pointer.at);
        return tidied(at + stage().pull(subjectAt(at, to ? Vec2{} : placement_.deck, isInHand), pointer));
    };
    Stroke stroke{snapped(from), {}, to.value_or(from).shift, stage().gridSize()};
    if (to)
        stroke.to = snapped(*to);
    else if (placement_.stands)
        stroke.from.y = groundTopAt(stage(), toHome(pose, from.at), stroke.from.x).value_or(stroke.from.y);
    return placement_.make(stroke);
}

/// The nearest first.
std::vector<const sim::Body*> PlaceTool::platformsNear(Vec2 point) const {
    std::vector<std::pair<double, const sim::Body*>> found;
    const auto consider = [&](const sim::Body& body) {
        if (body.type != ObjectType::platform || stage().isHidden(body)) return;
        const auto gapTo = [&](const Rect& box) {
            return distance(point,
                            {std::clamp(point.x, box.left, box.right()), std::clamp(point.y, box.top, box.bottom())});
        };
        const double gap = std::min(gapTo(body.box), gapTo(sim::boundsOf(body, stage().poseOf(body))));
        if (gap <= carrierReach) found.emplace_back(gap, &body);
    };
    stage().extents().forEachIn(grown({point.x, point.y, 0, 0}, carrierReach), consider);
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, b.second->order) < std::pair(b.first, a.second->order);
    });
    std::vector<const sim::Body*> platforms;
    for (std::size_t i = 0; i < std::min(found.size(), mostCarriers); ++i) platforms.push_back(found[i].second);
    return platforms;
}

void PlaceTool::put(const Pointer& pointer, bool dragged) {
    Object object = draft(pressed_, dragged ? std::optional(pointer) : std::nullopt).object;
    if (stage().apply({placement_.text, {std::move(object)}}, gesture_)) stage().selection().set({id_});
}

}  // namespace ledge
