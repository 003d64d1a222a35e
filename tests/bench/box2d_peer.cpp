#include "bench/box2d_peer.h"

#include <algorithm>

namespace ledge::bench {
namespace {

constexpr double pixelsPerMetre = 32;
constexpr int ticksEachWay = 100;  // 100 px at 60 px/s and 60 Hz

b2Vec2 inMetres(Vec2 pixels) {
    return {static_cast<float>(pixels.x / pixelsPerMetre), static_cast<float>(pixels.y / pixelsPerMetre)};
}

}  // namespace

Box2dPeer::Box2dPeer(const Level& level) : world_(inMetres({0, level.settings.hero.gravity})) {
    for (const Object& object : level.objects) {
        if (const auto* prop = std::get_if<Prop>(&object.role))
            props_.push_back(addBox(b2_dynamicBody, boundsOf(object), prop->density, prop->friction));
        else if (std::holds_alternative<Platform>(object.role))
            platforms_.push_back(addBox(b2_kinematicBody, boundsOf(object)));
        else
            addBox(b2_staticBody, boundsOf(object));
    }
    const Vec2 size = level.settings.hero.size;
    hero_ = addBox(b2_dynamicBody, rectAround(level.settings.spawn - Vec2{0, size.y / 2}, size));
    hero_->SetFixedRotation(true);
}

void Box2dPeer::tick() {
    if (ticks_ % ticksEachWay == 0) {
        const b2Vec2 velocity = inMetres({ticks_ / ticksEachWay % 2 == 0 ? 60.0 : -60.0, 0});
        for (b2Body* platform : platforms_) platform->SetLinearVelocity(velocity);
    }
    if (!platforms_.empty())
        hero_->SetLinearVelocity({platforms_.front()->GetLinearVelocity().x, hero_->GetLinearVelocity().y});
    world_.Step(1.0F / 60, 8, 3);
    ++ticks_;
}

int Box2dPeer::awakeProps() const {
    return static_cast<int>(
        std::count_if(props_.begin(), props_.end(), [](const b2Body* prop) { return prop->IsAwake(); }));
}

b2Body* Box2dPeer::addBox(b2BodyType type, const Rect& box, double density, double friction) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = inMetres(box.centre());
    const b2Vec2 half = inMetres(box.size() / 2);
    b2PolygonShape shape;
    shape.SetAsBox(half.x, half.y);
    b2Body* body = world_.CreateBody(&definition);
    body->CreateFixture(&shape, static_cast<float>(density))->SetFriction(static_cast<float>(friction));
    return body;
}

}  // namespace ledge::bench
