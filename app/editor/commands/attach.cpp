#include "editor/commands/attach.h"

#include <algorithm>

#include "editor/canvas/poses.h"
#include "editor/editing/instance_shapes.h"
#include "editor/editing/snapper.h"
#include "editor/editing/terrains.h"

namespace ledge {
namespace {

constexpr double sittingGap = 2;        // px between a shape and its carrier
constexpr double sittingOverhang = 32;  // px that it may be wider

/// One object that sits where the instance does. It is a surface if any member is.
Object blockFor(const Document& document, const Object& instance) {
    const auto isSurface = [](const Object& member) { return member.can().holdsHero; };
    const bool hasSurface = std::ranges::any_of(expansionOf(document, instance), isSurface);
    return {instance.id, wholeBoundsOf(document, instance), hasSurface ? Role(Solid{}) : Role(Marker{})};
}

}  // namespace

Objects attachedTo(const Document& document, const Ids& ids, const std::string& parent) {
    const sim::World& world = document.world();
    const sim::Pose frame = parent.empty() ? sim::Pose{} : homePoseOf(world, *world.find(parent));
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [](const Object& object) { return !canBeAttached(object); });
    for (Object& object : objects) {
        const sim::Body& body = *world.find(object.id);
        translate(object, tidied(ownPoseOf(frame, body, homePoseOf(world, body)).offset));
        object.placement.parent = parent;
    }
    return objects;
}

bool sitsOn(const Rect& shape, const Rect& carrier) {
    const Rect reach = grown(carrier, sittingReach);
    const double gap = shape.size() == Vec2{} ? carrier.height : sittingGap;  // a point marker floats
    return touches(shape, grown(carrier, gap)) && shape.width <= carrier.width + sittingOverhang &&
           contains(reach, shape.topLeft()) && contains(reach, shape.topLeft() + shape.size());
}

bool attachesTo(const sim::World& world, const Object& object, const sim::Body& carrier) {
    const Rect shape = boundsOf(object);
    if (!canBeAttached(object) || !isCarrier(carrier) || !sitsOn(shape, carrier.box)) return false;
    if (world.belongsTo(carrier.id, sim::bodyIdOf(object.id))) return false;
    const bool isWithin = shape.left >= carrier.box.left && shape.right() <= carrier.box.right();
    return !object.can().holdsHero || (isWithin && carrier.canMove());
}

std::string carrierUnder(const Document& document, const Object& object) {
    const sim::World& world = document.world();
    if (object.instance())
        return canBeCarried(document, object) ? carrierUnder(document, blockFor(document, object)) : "";
    const sim::Body* carrier = nullptr;
    world.forEachReaching(grown(boundsOf(object), sittingReach), [&](const sim::Body& body) {
        if (!attachesTo(world, object, body) || document.isHidden(body.name)) return;
        if (const Object& other = *document.find(body.name); other.isMember() && other.memberOf == object.id) return;
        const sim::Pose home = homePoseOf(world, body);
        const bool liesAsGiven = home.angle == 0 && home.offset == Vec2{};
        if (liesAsGiven && (!carrier || body.order > carrier->order)) carrier = &body;
    });
    return carrier ? carrier->name : std::string();
}

}  // namespace ledge
