#pragma once

#include <span>
#include <variant>

#include "level/roles/checkpoint.h"
#include "level/roles/enemy.h"
#include "level/roles/goal.h"
#include "level/roles/hazard.h"
#include "level/roles/instance.h"
#include "level/roles/ladder.h"
#include "level/roles/marker.h"
#include "level/roles/pickup.h"
#include "level/roles/platform.h"
#include "level/roles/portal.h"
#include "level/roles/prop.h"
#include "level/roles/region.h"
#include "level/roles/solid.h"
#include "level/roles/switch.h"
#include "level/roles/terrain.h"

namespace ledge {

/// In the order of `ObjectType`. roles/role_info.h says what a role consists of.
using Role = std::variant<Solid, Hazard, Goal, Checkpoint, Marker, Switch, Prop, Platform, Pickup, Enemy, Ladder,
                          Region, Portal, Terrain, Instance>;

const RoleInfo& infoOf(const Role& role);

/// Each role with its default settings, in order.
std::span<const Role> allRoles();

}  // namespace ledge
