#include "sim/compile_body.h"

#include "geometry/hasher.h"
#include "level/links.h"
#include "sim/collision/pieces.h"
#include "sim/fingerprint.h"
#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/terrain_parts.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

/// Most objects keep their role's defaults, and share one copy of those.
std::shared_ptr<const Role> shared(const Role& role) {
    const Role& plain = allRoles()[role.index()];
    if (role == plain) return {std::shared_ptr<const Role>(), &plain};
    return std::make_shared<const Role>(role);
}

std::string textOf(const Role& role) {
    return std::visit(
        [](const auto& settings) {
            if constexpr (requires { settings.text; }) return settings.text;
            return std::string();
        },
        role);
}

std::shared_ptr<const Details> detailsOf(const Object& object) {
    static const Details plain;
    std::string text = textOf(object.role);
    if (const Tilemap* tilemap = object.tilemap())
        return std::make_shared<const Details>(
            Details{object.look, {}, object.properties, std::make_shared<const Tilemap>(*tilemap)});
    if (text.empty() && object.properties.empty() && object.look == plain.look)
        return {std::shared_ptr<const Details>(), &plain};
    return std::make_shared<const Details>(Details{object.look, std::move(text), object.properties});
}

void compilePlacement(Body& body, const Object& object, const Rect& levelBounds) {
    if (object.hasParent()) body.parent = bodyIdOf(object.placement.parent);
    body.kind = kindOf(object.placement.motion);
    body.mover = makeMover(object, levelBounds);
    body.upright = object.placement.upright;
    body.takesCalls = body.mover && !body.mover->callZones().empty();
    if (const RunRule* rule = body.mover ? body.mover->runRule() : nullptr)
        body.runsWhile = std::make_shared<const WhileRule>(*rule);
    if (const std::string_view partner = partnerNamedBy(object); !partner.empty()) body.partner = bodyIdOf(partner);
}

void compileCondition(Body& body, const Condition& condition) {
    if (!condition.requirements.empty())
        body.when = std::make_shared<const std::vector<CounterRange>>(rangesOf(condition));
}

const Body* parentOf(const Body& body, FindBody find) {
    return body.parent != BodyId::none ? find(body.parent) : nullptr;
}

/// All that a shape covers when the body turns it about its centre.
Rect turnedBy(const Body& body, const Rect& shape) {
    const Vec2 pivot = body.box.centre();
    if (body.spin != 0 || body.isSeesaw()) return boundsAtAnyAngle(shape, pivot);
    return boundsOf(shape, Pose{.pivot = pivot, .angle = body.angle});
}

Rect movedBy(const Body& body, const Rect& shape) { return body.mover ? swept(shape, body.mover->reach()) : shape; }

}  // namespace

BodyId bodyIdOf(std::string_view id) { return BodyId{std::max<std::uint64_t>(1, Hasher().add(id).result())}; }

void compileRole(Body& body, const Role& role) {
    body.can = infoOf(role).can;
    body.role = shared(role);
    std::visit(
        [&](const auto& settings) {
            if constexpr (requires { settings.compile(body); }) settings.compile(body);
        },
        role);
}

void compileShape(Body& body, const Shape& shape) {
    const auto* centred = std::get_if<CentredBox>(&shape);
    body.box = boundsOfShape(shape);
    body.position = centred != nullptr ? centred->position : anchorOf(shape);
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        body.polygon = *polygon;
        body.pieces = std::make_shared<const Pieces>(*polygon, body.oneWay);
    }
}

Rect reachOn(const Body& carrier, const Rect& shape, FindBody find) {
    const Body* parent = parentOf(carrier, find);
    const Rect turned = turnedBy(carrier, shape);
    if (parent == nullptr) return movedBy(carrier, turned);
    if (!carrier.upright) return reachOn(*parent, movedBy(carrier, turned), find);
    const Rect anchors = reachOn(*parent, movedBy(carrier, rectAround(carrier.position, {})), find);
    return swept(turned, translated(anchors, -carrier.position));
}

void attach(Body& body, FindBody find) {
    body.moves = body.turns = body.spins = body.followsWhile = body.followsTrigger = body.isConditional = false;
    bool isKeptLevel = false;
    bool isTilted = false;
    for (const Body* each = &body; each != nullptr; each = parentOf(*each, find)) {
        body.moves = body.moves || each->mover || each->spin != 0;
        body.spins = body.spins || (each->spin != 0 && !isKeptLevel);
        body.turns = body.turns || body.spins || (each->isSeesaw() && !isKeptLevel);
        body.followsWhile = body.followsWhile || each->runsWhile;
        body.followsTrigger = body.followsTrigger || each->isTriggered();
        body.isConditional = body.isConditional || each->when || each->can.canBeGone ||
                             (each != &body && each->mover && each->mover->canVanish());
        isTilted = isTilted || (each->angle != 0 && !isKeptLevel);
        isKeptLevel = isKeptLevel || each->upright;
    }

    body.reach = reachOn(body, body.box, find);
    if (body.hasParts) body.parts = std::make_shared<const TerrainParts>(body, body.turns || isTilted);
    if (!body.takesCalls) return;
    const Body* parent = parentOf(body, find);
    for (const Rect& zone : body.mover->callZones()) {
        const Rect atHome = translated(zone, body.position);
        body.reach = united(body.reach, parent != nullptr ? reachOn(*parent, atHome, find) : atHome);
    }
}

Body compileBody(const Object& object, std::int64_t order, const Rect& levelBounds) {
    Body body;
    body.id = bodyIdOf(object.id);
    body.name = object.id;
    body.order = order;
    body.details = detailsOf(object);
    body.hasParts = object.tilemap() != nullptr;
    compileRole(body, object.role);
    compileShape(body, object.shape);
    compilePlacement(body, object, levelBounds);
    compileCondition(body, object.when);
    attach(body, [](BodyId) -> const Body* { return nullptr; });
    body.fingerprint = fingerprintOf(object, levelBounds);
    return body;
}

}  // namespace ledge::sim
