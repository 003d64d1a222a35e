#include "sim/body.h"

namespace ledge {

void Enemy::compile(sim::Body& body) const {
    body.can.isStompable = body.can.canBeGone = stomp;
    body.bounce = stomp ? bounce : 0;
}

}  // namespace ledge
