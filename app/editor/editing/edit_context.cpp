#include "editor/editing/edit_context.h"

#include "editor/canvas/pan_zoom_view.h"
#include "editor/document/editor_data.h"

namespace ledge {

Stage::Stage(Document& document, Selection& selection, Playback& playback, const PanZoomView& view)
    : document_(document), selection_(selection), playback_(playback), view_(view), extents_(document) {}

CanvasSight Stage::sight() const {
    return {view_.visibleRect(), view_.zoom(), pointer_ ? std::optional(pointer_->at) : std::nullopt};
}

double Stage::pixels(double count) const { return count / view_.zoom(); }

bool Stage::apply(Edit edit, Gesture gesture) {
    const std::optional<QString> refusal = document_.apply(std::move(edit), gesture);
    if (refusal) emit message(*refusal);
    return !refusal;
}

sim::Pose Stage::poseOf(const sim::Body& body) const {
    const Frame& now = frame();
    if (!isHeld(body)) return sim::poseBetween(now.world, now.before, now.after, body, now.share);
    sim::Pose pose = held_.at(held_.contains(body.parent) ? body.parent : body.id);
    pose.pivot = homePoseOf(now.world, body).pivot;  // it moves with the drag
    pose.present = true;
    return pose;
}

void Stage::forEachHeld(FunctionRef<void(const sim::Body&)> visit) const {
    for (const auto& [id, pose] : held_) {
        const sim::Body* body = frame().world.find(id);
        if (!body || held_.contains(body->parent)) continue;
        visit(*body);
        frame().world.forEachChild(id, visit);
    }
}

double Stage::gridSize() const { return gridSizeOf(document_.settings()); }

void Stage::setSnapping(bool snapping) {
    snapping_ = snapping;
    emit snappingChanged();
}

Vec2 Stage::pull(const SnapSubject& subject, const Pointer& pointer) {
    if (!snapsWith(pointer)) return snapper_.pull(document_.world(), {{subject.gridPoints.front()}, {}}, 1, 1);
    const auto ignores = [&](const sim::Body& body) {
        return isHidden(body) || (subject.ignores && subject.ignores(body));
    };
    return snapper_.pull(document_.world(), {subject.gridPoints, subject.edgePoints, ignores}, gridSize(),
                         view_.zoom());
}

Vec2 Stage::snapped(const Pointer& pointer) { return tidied(pointer.at + pull(subjectAt(pointer.at), pointer)); }

sim::Pose homePoseOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = body.parent == sim::BodyId::none ? nullptr : world.find(body.parent);
    const sim::Body& turned = parent ? *parent : body;
    return {turned.box.centre(), {}, turned.angle};
}

Vec2 toHome(const sim::Pose& pose, Vec2 point) {
    return pose.pivot + Rotation::ofDegrees(pose.angle).undo(point - pose.offset - pose.pivot);
}

Vec2 tidied(Vec2 point) {
    constexpr double steps = 10'000;  // in a px
    return {std::round(point.x * steps) / steps + 0.0, std::round(point.y * steps) / steps + 0.0};
}

}  // namespace ledge
