#include "sim/props/contact_rules.h"

#include "sim/collision/obstacles.h"
#include "sim/props/box2d.h"
#include "sim/props/fixtures.h"

namespace ledge::sim {
namespace {

/// px. A contact this narrow is the corner of the next tile, met while sliding along a flush one.
constexpr double jointWidth = 1;

/// px/s. A prop that moves this fast along a surface is sliding on it.
constexpr double slidingSpeed = 20;
/// The share of the friction that would tip it over which a sliding prop may feel.
constexpr double tippingMargin = 0.8;

/// px
double depthOf(const b2Contact& contact, const b2WorldManifold& where) {
    return -pixelsPerMetre * std::min(where.separations[0], where.separations[contact.GetManifold()->pointCount - 1]);
}

bool isAtACorner(const b2Fixture& fixture, b2Vec2 point) {
    const auto& shape = *static_cast<const b2PolygonShape*>(fixture.GetShape());
    const b2Vec2 local = fixture.GetBody()->GetLocalPoint(point);
    return std::any_of(shape.m_vertices, shape.m_vertices + shape.m_count,
                       [&](b2Vec2 corner) { return length(toPixels(corner - local)) < jointWidth; });
}

/// Whether a prop has only caught the corner of the next piece of ground.
bool isAtAJoint(const b2Contact& contact, const b2WorldManifold& where) {
    if (contact.GetManifold()->pointCount == 2) return length(toPixels(where.points[1] - where.points[0])) < jointWidth;
    return std::abs(where.normal.y) < 0.7F && isAtACorner(*contact.GetFixtureA(), where.points[0]) &&
           isAtACorner(*contact.GetFixtureB(), where.points[0]);
}

BodyId idOf(const Part& part) { return part.body != nullptr ? part.body->id : BodyId::none; }

}  // namespace

/// A contact, as seen by a prop in it: the upper one, if there are two.
struct ContactRules::Meeting {
    const Awake& prop;
    const Part& other;
    const b2Body& body;
    const b2Body& otherBody;
    Vec2 normal;   // the way in which the prop is pushed
    b2Vec2 point;  // m
    bool isAtAJoint;
    double depth;  // px
};

ContactRules::ContactRules(const Tick& tick, std::span<const Awake> props, std::span<const Part> parts, double seconds,
                           double travel)
    : tick_(tick), props_(props), parts_(parts), seconds_(seconds), deepest_(std::max(travel, 7.0) + 1) {
    if (tick.before.props) remembered_ = tick.before.props->forces;
}

const Part& ContactRules::partOf(b2Fixture* fixture) const { return parts_[fixture->GetUserData().pointer]; }

/// The impulse in one step that a remembered force of 1 stands for.
double ContactRules::forceUnitOf(b2Contact& contact) const {
    return std::min(partOf(contact.GetFixtureA()).mass, partOf(contact.GetFixtureB()).mass) * seconds_;
}

ContactForce ContactRules::forceAt(b2Contact& contact, int point) const {
    const Part& a = partOf(contact.GetFixtureA());
    const Part& b = partOf(contact.GetFixtureB());
    const b2ManifoldPoint& held = contact.GetManifold()->points[point];
    const double unit = forceUnitOf(contact);
    return {idOf(a), idOf(b), a.number + b.number, held.id.key, held.normalImpulse / unit, held.tangentImpulse / unit};
}

/// A prop that starts beyond a side is not pulled in.
bool ContactRules::isHeldBySide(const Awake& prop, std::uint32_t side) const {
    const Rect& bounds = tick_.world.settings().bounds;
    const Rect box = boundsOf(*prop.body, prop.pose());
    return (side == leftSide ? bounds.left - box.left : box.right() - bounds.right()) <= 2 * sideSlack;
}

bool ContactRules::holds(const Meeting& meeting) const {
    const Awake& prop = meeting.prop;
    const Body* other = meeting.other.body;
    if (meeting.other.prop) return true;
    if (other == &sideOfTheLevel()) return isHeldBySide(prop, meeting.other.number);
    if (other == nullptr) {
        // The hero has no weight, so it does not press on what is under its feet until that comes up into them.
        const bool isUnderfoot = meeting.normal.y > 0.7 && meeting.depth < 1;
        return prop.runsIntoHero || !(isUnderfoot || tick_.state.passingThrough.contains(prop.body->id));
    }
    const auto narrowSide = [](const Body& body) { return std::min(body.box.width, body.box.height); };
    if (meeting.isAtAJoint && narrowSide(*prop.body) > 4 * jointWidth && narrowSide(*other) > jointWidth) return false;
    return !other->oneWay || (meeting.normal.y < -0.26 && meeting.depth < deepest_);
}

/// Friction acts at a prop's base, and would roll it end over end. So one that the hero pushes feels none, and one that
/// slides feels too little to trip it.
double ContactRules::frictionOf(const Meeting& meeting) const {
    const Body& prop = *meeting.prop.body;
    const Body* other = meeting.other.body;
    if (other == nullptr || other == &sideOfTheLevel() || meeting.prop.shove) return 0;
    double friction = std::min(materialOf(prop).friction, mostFriction);
    if (meeting.other.prop) {
        if (props_[*meeting.other.prop].shove && meeting.normal.y > -0.7) return 0;
        friction = std::sqrt(friction * std::min(materialOf(*other).friction, mostFriction));
    }
    const Vec2 clockwise{-meeting.normal.y, meeting.normal.x};
    const b2Vec2 ground = meeting.otherBody.GetLinearVelocityFromWorldPoint(meeting.point);
    const double slip = dot(toPixels(meeting.body.GetLinearVelocity() - ground), clockwise) - other->belt;
    if (std::abs(slip) < slidingSpeed || meeting.normal.y > -0.3) return friction;

    // It trips when friction and the support, taken together, pass behind its centre from its leading corner.
    const Vec2 forwards = clockwise * std::copysign(1.0, slip);
    const Rotation turn{.cos = meeting.body.GetTransform().q.c, .sin = meeting.body.GetTransform().q.s};
    const auto lowestAlong = [&](Vec2 side) { return dot(side, forwards - meeting.normal) < 0 ? -side : side; };
    const Vec2 corner = lowestAlong(turn.apply({prop.box.width, 0})) + lowestAlong(turn.apply({0, prop.box.height}));
    const double ahead = dot(corner, forwards);
    const double below = -dot(corner, meeting.normal);
    return ahead > 0 && below > 0 ? std::min(friction, tippingMargin * ahead / below) : friction;
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    b2WorldManifold where;
    contact->GetWorldManifold(&where);
    b2Fixture* own = contact->GetFixtureA();
    b2Fixture* other = contact->GetFixtureB();
    Vec2 normal{-where.normal.x, -where.normal.y};
    if (!partOf(own).prop || (partOf(other).prop && normal.y > 0)) {
        std::swap(own, other);
        normal = -normal;
    }
    const Meeting meeting{props_[partOf(own).prop.value_or(0)],
                          partOf(other),
                          *own->GetBody(),
                          *other->GetBody(),
                          normal,
                          where.points[0],
                          !partOf(other).prop && isAtAJoint(*contact, where),
                          depthOf(*contact, where)};

    contact->SetEnabled(holds(meeting));
    contact->SetFriction(static_cast<float>(frictionOf(meeting)));
    // Box2D counts a belt anticlockwise.
    if (meeting.other.body != nullptr) contact->SetTangentSpeed(-toMetres({meeting.other.body->belt, 0}).x);
    if (!remembered_.empty()) recall(*contact);
}

void ContactRules::recall(b2Contact& contact) const {
    b2Manifold& manifold = *contact.GetManifold();
    for (int point = 0; point < manifold.pointCount; ++point) {
        const auto key = forceAt(contact, point).key();
        const auto known = std::partition_point(remembered_.begin(), remembered_.end(),
                                                [&](const ContactForce& each) { return each.key() < key; });
        if (known == remembered_.end() || known->key() != key) continue;
        manifold.points[point].normalImpulse = static_cast<float>(known->normalForce * forceUnitOf(contact));
        manifold.points[point].tangentImpulse = static_cast<float>(known->tangentForce * forceUnitOf(contact));
    }
}

void ContactRules::record(b2Contact& contact, std::vector<ContactForce>& forces,
                          std::vector<Pressure>& pressures) const {
    if (!contact.IsTouching() || !contact.IsEnabled()) return;
    double force = 0;
    for (int point = 0; point < contact.GetManifold()->pointCount; ++point) {
        const ContactForce known = forceAt(contact, point);
        force += contact.GetManifold()->points[point].normalImpulse / seconds_;
        if (known.normalForce > 0) forces.push_back(known);
    }

    b2WorldManifold where;
    contact.GetWorldManifold(&where);
    const Vec2 towardsB{where.normal.x, where.normal.y};
    const float first = where.points[0].x;
    const float last = where.points[contact.GetManifold()->pointCount - 1].x;
    const auto add = [&](b2Fixture* own, const Part& other, Vec2 normal) {
        const std::optional<std::size_t> prop = partOf(own).prop;
        if (!prop || props_[*prop].fixed) return;
        const float centre = own->GetBody()->GetPosition().x;
        pressures.push_back({*prop, other.body, other.prop, normal, force,
                             (std::min(first, last) - centre) * pixelsPerMetre,
                             (std::max(first, last) - centre) * pixelsPerMetre, depthOf(contact, where)});
    };
    add(contact.GetFixtureA(), partOf(contact.GetFixtureB()), -towardsB);
    add(contact.GetFixtureB(), partOf(contact.GetFixtureA()), towardsB);
}

}  // namespace ledge::sim
