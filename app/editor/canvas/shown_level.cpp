#include "editor/canvas/shown_level.h"

#include "editor/document/editor_data.h"

namespace ledge {

sim::Pose ShownLevel::poseOf(const sim::Body& body) const {
    const Frame& now = frame();
    if (!isHeld(body)) return sim::poseBetween(now.world, now.before, now.after, body, now.share);
    sim::Pose pose = held_.at(held_.contains(body.parent) ? body.parent : body.id);
    pose.pivot = homePoseOf(now.world, body).pivot;  // it moves with the drag
    pose.present = true;
    return pose;
}

void ShownLevel::forEachHeld(FunctionRef<void(const sim::Body&)> visit) const {
    for (const auto& [id, pose] : held_) {
        const sim::Body* body = frame().world.find(id);
        if (!body || held_.contains(body->parent)) continue;
        visit(*body);
        frame().world.forEachChild(id, visit);
    }
}

double ShownLevel::gridSize() const { return gridSizeOf(document().settings()); }

sim::Pose homePoseOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = body.parent == sim::BodyId::none ? nullptr : world.find(body.parent);
    const sim::Body& turned = parent ? *parent : body;
    return {turned.box.centre(), {}, turned.angle};
}

Vec2 toHome(const sim::Pose& pose, Vec2 point) {
    return pose.pivot + Rotation::ofDegrees(pose.angle).undo(point - pose.offset - pose.pivot);
}

}  // namespace ledge
