#pragma once

#include <box2d/box2d.h>
#include <vector>

#include "level/level.h"

namespace ledge::bench {

/// A level as a game would write it on plain Box2D, in one long-lived world: rectangular solids are static, props are
/// dynamic, platforms are kinematic and go back and forth as in `ferryGrid`, and the hero is a box that is given the
/// velocity of the first platform.
class Box2dPeer {
public:
    explicit Box2dPeer(const Level& level);

    void tick();
    int awakeProps() const;

private:
    b2Body* addBox(b2BodyType type, const Rect& box, double density = 1, double friction = 0.6);

    b2World world_;
    std::vector<b2Body*> platforms_;
    std::vector<b2Body*> props_;
    b2Body* hero_ = nullptr;
    int ticks_ = 0;
};

}  // namespace ledge::bench
