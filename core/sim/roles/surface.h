#pragma once

#include "sim/body.h"

namespace ledge::sim {

/// Copies the settings that solids and platforms share.
template <typename Role>
void compileSurface(const Role& role, Body& body) {
    body.oneWay = role.oneWay;
    body.bounce = role.bounce;
    body.grip = role.grip;
    if (!role.lock.empty()) body.lock = counterIdOf(role.lock);
    body.breaks = role.breaks;
    body.can.canBeGone = body.lock || body.breaks;
}

}  // namespace ledge::sim
