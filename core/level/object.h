#pragma once

#include <ledge/look.h>
#include <string>

#include "level/counters.h"
#include "level/role.h"
#include "level/shape.h"
#include "motion/motion.h"

namespace ledge {

/// How an object gets away from where its shape says that it is.
struct Placement {
    Motion motion = {};
    std::string parent = {};  // the id of the object that it moves and turns with; empty for none
    bool upright = false;     // only its anchor follows the parent, and it does not turn with that

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A thing in a level. Only its role differs from type to type: the other parts work alike for all.
struct Object {
    std::string id;
    Shape shape = {};  // one of those that its role may have
    Role role = {};
    Placement placement = {};
    Condition when = {};  // it is there only while this holds
    Look look = {};
    Members properties = {};  // the game's own
    Members unknown = {};
    std::string memberOf = {};  // the level's instance that it was expanded from; empty for the level's own

    const RoleInfo& info() const { return infoOf(role); }
    Capabilities can() const { return info().can; }
    bool hasMotion() const { return !std::holds_alternative<Still>(placement.motion); }
    bool hasParent() const { return !placement.parent.empty(); }
    bool isMember() const { return !memberOf.empty(); }
    /// Null unless it stands for a prefab. One that is itself a member has been expanded with that.
    const Instance* instance() const { return std::get_if<Instance>(&role); }
    Instance* instance() { return std::get_if<Instance>(&role); }
    /// Null unless it is a terrain.
    const Tilemap* tilemap() const { return std::get_if<Tilemap>(&shape); }
    Tilemap* tilemap() { return std::get_if<Tilemap>(&shape); }

    friend bool operator==(const Object&, const Object&) = default;
};

inline Polygon outlineOf(const Object& object) { return outlineOfShape(object.shape); }
inline Rect boundsOf(const Object& object) { return boundsOfShape(object.shape); }

/// Moves it, track and all.
void translate(Object& object, Vec2 by);

/// Visits the name of each counter that it reads or writes, and lets `rename` change it.
void rewriteCounters(Object& object, FunctionRef<void(std::string&)> rename);

/// Whether it is an instance that the level itself holds, and not one within a prefab.
inline bool isOwnInstance(const Object& object) { return object.instance() != nullptr && !object.isMember(); }

/// What the defaults of its motion depend on. `bounds` are the level's.
Mount mountOf(const Object& object, const Rect& bounds);

/// Null if it has no motion.
std::unique_ptr<Mover> makeMover(const Object& object, const Rect& bounds);

}  // namespace ledge
