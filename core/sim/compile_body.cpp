#include "sim/compile_body.h"

#include "sim/collision/pieces.h"
#include "sim/fingerprint.h"
#include "sim/hasher.h"
#include "sim/pose.h"

namespace ledge::sim {
namespace {

void setShape(Body& body, const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        body.polygon = *polygon;
        body.pieces = std::make_shared<const Pieces>(*polygon, body.oneWay);
    }
}

/// Copies what is particular to a type of object.
struct Filler {
    Body& body;
    const Rect& levelBounds;

    void operator()(const Solid& solid) const {
        body.oneWay = solid.oneWay;
        body.bounce = solid.bounce;
        setShape(body, solid.shape);
    }
    void operator()(const Hazard& hazard) const { setShape(body, hazard.shape); }
    void operator()(const Goal& /*goal*/) const {}
    void operator()(const Checkpoint& /*checkpoint*/) const {}
    void operator()(const Marker& /*marker*/) const {}
    void operator()(const Switch& zone) const {
        for (const std::string& target : zone.targets) body.targets.push_back(bodyIdOf(target));
    }
    void operator()(const Prop& prop) const {
        body.position = prop.position;
        body.density = prop.density;
        body.friction = prop.friction;
    }
    void operator()(const Platform& platform) const {
        body.position = platform.position;
        body.oneWay = platform.oneWay;
        body.harmful = platform.harmful;
        body.angle = platform.angle;
        body.spin = platform.spin;
        body.belt = platform.belt;
        body.bounce = platform.bounce;
        body.kind = kindOf(platform.motion);
        body.mover = makeMover(platform.motion, mountOf(platform, levelBounds));
        body.reach = reachOn(body, body.box);
        if (!body.mover) return;
        for (const Rect& zone : body.mover->callZones()) {
            body.reach = united(body.reach, translated(zone, body.position));
            body.takesCalls = true;
        }
    }
};

std::shared_ptr<const Details> detailsOf(const Object& object) {
    static const Details plain;
    const auto* marker = std::get_if<Marker>(&object.data);
    const bool hasText = marker != nullptr && !marker->text.empty();
    if (!hasText && object.properties.empty() && object.look == plain.look)
        return {std::shared_ptr<const Details>(), &plain};
    return std::make_shared<const Details>(Details{object.look, hasText ? marker->text : "", object.properties});
}

}  // namespace

BodyId bodyIdOf(std::string_view id) { return BodyId{std::max<std::uint64_t>(1, Hasher().add(id).result())}; }

Rect reachOn(const Body& platform, const Rect& shape) {
    const Vec2 pivot = platform.box.centre();
    const Rect turned = platform.spin != 0 ? boundsAtAnyAngle(shape, pivot)
                                           : boundsOf(shape, Pose{.pivot = pivot, .angle = platform.angle});
    return platform.mover ? swept(turned, platform.mover->reach()) : turned;
}

void attach(Body& child, const Body& parent) { child.reach = reachOn(parent, child.box); }

Body compileBody(const Object& object, std::int64_t order, const Rect& levelBounds) {
    Body body;
    body.id = bodyIdOf(object.id);
    body.name = object.id;
    body.type = typeOf(object);
    body.order = order;
    body.box = body.reach = boundsOf(object);
    body.position = body.box.centre();
    body.details = detailsOf(object);
    if (const std::string* parent = parentOf(object); parent != nullptr && !parent->empty())
        body.parent = bodyIdOf(*parent);
    std::visit(Filler{body, levelBounds}, object.data);
    body.fingerprint = fingerprintOf(object, levelBounds);
    return body;
}

}  // namespace ledge::sim
