#include "editor/canvas/shown_level.h"

#include "editor/document/editor_data.h"

namespace ledge {
namespace {

/// Visits the body's furthest ancestor, and then all that is attached to that.
void forEachInFamily(const sim::World& world, const sim::Body& body, FunctionRef<void(const sim::Body&)> visit) {
    const sim::Body& root = rootOf(world, body);
    visit(root);
    world.forEachDescendant(root.id, visit);
}

}  // namespace

double ShownLevel::gridSize() const { return gridSizeOf(document()); }

sim::Pose ShownLevel::poseOf(const sim::Body& body) const {
    const Frame& now = frame();
    if (!isHeld(body)) return sim::poseBetween(now.world, now.before, now.after, body, now.share);
    const auto held = held_.find(body.id);
    return poseWithin(frameOf(body), body, held == held_.end() ? ownPoseAtHome(body) : held->second);
}

sim::Pose ShownLevel::frameOf(const sim::Body& body) const {
    const sim::Body* parent = frame().world.parentOf(body);
    return parent ? poseOf(*parent) : sim::Pose{};
}

void ShownLevel::hold(const sim::Body& body) {
    if (isHeld(body)) return;
    std::unordered_map<sim::BodyId, OwnPose> family;
    forEachInFamily(frame().world, body, [&](const sim::Body& member) {
        const sim::Pose pose = poseOf(member);
        const bool hasLeft = !pose.present && (member.isProp() || member.isTriggered());
        family[member.id] = hasLeft ? ownPoseAtHome(member) : ownPoseOf(frameOf(member), member, pose);
    });
    held_.merge(family);
}

void ShownLevel::holdAtHome(const sim::Body& body) {
    forEachInFamily(frame().world, body, [this](const sim::Body& member) { held_[member.id] = ownPoseAtHome(member); });
}

void ShownLevel::forEachHeld(FunctionRef<void(const sim::Body&)> visit) const {
    for (const auto& [id, pose] : held_)
        if (const sim::Body* body = frame().world.find(id); body && body->parent == sim::BodyId::none)
            forEachInFamily(frame().world, *body, visit);
}

}  // namespace ledge
