#pragma once

#include "sim/pose.h"

namespace ledge {

/// The position that games are told: the middle of a platform's top edge as it would lie unturned, or else the centre.
inline Vec2 positionIn(const sim::Body& body, const sim::Pose& pose) {
    if (body.info().shapes == Shapes::topBox) return sim::positionOf(body, pose);
    return pose.apply(body.isProp() ? body.position : body.box.centre());
}

}  // namespace ledge
