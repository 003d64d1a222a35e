#include "sim/props/contact_rules.h"

#include <box2d/b2_contact.h>

#include "sim/props/fixtures.h"

namespace ledge::sim {
namespace {

/// px. A contact this narrow is the corner of the next tile, met while sliding along a flush one.
constexpr double jointWidth = 1;

BodyId idOf(const Part& part) { return part.body != nullptr ? part.body->id : BodyId::none; }

}  // namespace

const Part& ContactRules::partOf(b2Fixture* fixture) const { return parts_[fixture->GetUserData().pointer]; }

Grip ContactRules::gripAt(b2Contact& contact, int point) const {
    const Part& a = partOf(contact.GetFixtureA());
    const Part& b = partOf(contact.GetFixtureB());
    const b2ManifoldPoint& held = contact.GetManifold()->points[point];
    return {idOf(a),
            idOf(b),
            a.number + b.number,
            held.id.key,
            held.normalImpulse / seconds_,
            held.tangentImpulse / seconds_};
}

bool ContactRules::holds(b2Contact& contact, const Part& prop, const Part& scenery, bool propIsFirst) const {
    b2WorldManifold where;
    contact.GetWorldManifold(&where);
    const bool twoPoints = contact.GetManifold()->pointCount == 2;
    const Vec2 size = prop.body->box.size();
    if (twoPoints && length(toPixels(where.points[1] - where.points[0])) < jointWidth &&
        std::min(size.x, size.y) > 4 * jointWidth && scenery.body != nullptr &&
        std::min(scenery.body->box.width, scenery.body->box.height) > jointWidth)
        return false;

    // The hero's head is a one-way top too. Its sides are the sweep's business.
    if (scenery.body != nullptr && !scenery.body->oneWay) return true;
    const double upwards = propIsFirst ? where.normal.y : -where.normal.y;
    const double depth = -pixelsPerMetre * std::min(where.separations[0], where.separations[twoPoints ? 1 : 0]);
    return upwards > 0.26 && depth < deepest_;
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    const Part& a = partOf(contact->GetFixtureA());
    const Part& b = partOf(contact->GetFixtureB());
    if (!a.prop || !b.prop) {
        const Part& prop = a.prop ? a : b;
        const Part& scenery = a.prop ? b : a;
        contact->SetEnabled(holds(*contact, prop, scenery, a.prop.has_value()));
        contact->SetFriction(scenery.body != nullptr ? static_cast<float>(std::min(prop.body->friction, mostFriction))
                                                     : 0);
        // Box2D counts a belt anticlockwise.
        if (scenery.body != nullptr) contact->SetTangentSpeed(-toMetres({scenery.body->belt, 0}).x);
    }
    if (remembered_ == nullptr) return;

    b2Manifold& manifold = *contact->GetManifold();
    for (int point = 0; point < manifold.pointCount; ++point) {
        const auto key = gripAt(*contact, point).key();
        const auto grip = std::partition_point(remembered_->begin(), remembered_->end(),
                                               [&](const Grip& known) { return known.key() < key; });
        if (grip == remembered_->end() || grip->key() != key) continue;
        manifold.points[point].normalImpulse = static_cast<float>(grip->normalForce * seconds_);
        manifold.points[point].tangentImpulse = static_cast<float>(grip->tangentForce * seconds_);
    }
}

void ContactRules::record(b2Contact& contact, std::vector<Grip>& grips, std::vector<Pressure>& pressures) const {
    if (!contact.IsTouching() || !contact.IsEnabled()) return;
    double force = 0;
    for (int point = 0; point < contact.GetManifold()->pointCount; ++point) {
        const Grip grip = gripAt(contact, point);
        force += grip.normalForce;
        if (grip.normalForce > 0) grips.push_back(grip);
    }
    if (force == 0) return;

    b2WorldManifold where;
    contact.GetWorldManifold(&where);
    const Vec2 towardsB{where.normal.x, where.normal.y};
    const Part& a = partOf(contact.GetFixtureA());
    const Part& b = partOf(contact.GetFixtureB());
    if (a.prop) pressures.push_back({*a.prop, b.body, b.prop, -towardsB, force});
    if (b.prop) pressures.push_back({*b.prop, a.body, a.prop, towardsB, force});
}

}  // namespace ledge::sim
