#pragma once

#include <cstdint>
#include <ledge/play.h>
#include <string_view>

#include "fields/table.h"

// A role is what an object is for: ground, a hazard, a goal. Each is a struct of its own settings, with:
//
//   static constexpr RoleInfo info            its name, its shapes and what it can do
//   static Fields<Self> fields()              its field table, if it has settings. It is a template only so that the
//                                             many files which include the role need not compile it
//
// It takes part in play by having any of these, which are written in core/sim/roles:
//
//   compile(body)         copies to its body what the sweep and the props read
//   onEnter(body, tick)   the hero has come to overlap it
//   onStay(body, tick)    the hero overlaps it at the end of a tick
namespace ledge {

namespace sim {
struct Body;
struct Tick;
}  // namespace sim

/// What a role can do. A body starts with its role's, which `compile` may change. Code asks for one of these, and never
/// for a type, so that a new role changes no other logic.
struct Capabilities {
    bool holdsHero : 1 = false;  // it is a surface, which can be stood on and run into
    bool isGround : 1 = false;   // a surface that is part of the landscape while it does not move
    bool isLoose : 1 = false;    // a surface that Box2D moves
    bool kills : 1 = false;      // on overlap
    bool senses : 1 = false;     // it acts when the hero overlaps it
    bool finishes : 1 = false;   // entering it ends the level
    bool savesPlay : 1 = false;  // entering it moves the place of a respawn
    bool canBeGone : 1 = false;  // play can remove it for good
    /// A promise, on which the solver's proofs rely: all that it does when it senses is to report, write counters,
    /// start targets, be gone, save play or finish.
    bool leavesHeroAlone : 1 = false;
    bool isLadder : 1 = false;     // it can be climbed, and only its top is a surface
    bool isStompable : 1 = false;  // feet that come onto it from above remove it, and are not killed
    bool changesHero : 1 = false;  // it changes how a hero inside it moves
    bool teleports : 1 = false;

    /// Whether it may have a motion that waits for a rider.
    constexpr bool carriesRiders() const { return holdsHero && !isLadder; }
};

/// The shapes that a role may have.
enum class Shapes : std::uint8_t { rect, rectOrPolygon, rectOrPoint, topBox, centredBox, tilemap, point };

struct RoleInfo {
    ObjectType type = ObjectType::solid;  // what games know it by
    std::string_view name;                // its `type` in a level file
    std::string_view help;
    Shapes shapes = Shapes::rect;
    Capabilities can = {};
    int since = 1;                          // the first version of the level format that has the role
    int motionSince = 2;                    // the first in which it may have a `motion`
    int parentSince = 2;                    // and a `parent`
    DeathCause cause = DeathCause::hazard;  // if it kills

    /// Whether a box is enough to make one. A terrain also needs cells, and an instance a prefab.
    constexpr bool isMadeFromBox() const { return shapes != Shapes::tilemap && shapes != Shapes::point; }
};

}  // namespace ledge
