#pragma once

#include "editor/document/document.h"

// Which objects belong to which instance. An instance *holds* its members, and those of any instance among them.
namespace ledge {

/// The level's own object that it is, or is a member of.
inline const std::string& ownerOf(const Object& object) { return object.isMember() ? object.memberOf : object.id; }

/// The innermost instance that holds it; null for one of the level's own objects.
const Object* holderOf(const Document& document, const Object& object);

bool holds(const Object& instance, const Object& object);

/// All that it holds, back to front; none unless it is an instance.
Ids heldBy(const Document& document, const Object& instance);

/// The ids, and then those of all that they hold.
Ids withHeld(const Document& document, Ids ids);

/// Leaves out what another of them holds.
Ids withoutHeld(const Document& document, Ids ids);

/// The id that a member has in its own prefab: "deck" for "lift/deck".
std::string lastPartOf(const std::string& id);

/// Whether its prefab is missing or cannot be used, so that it has no members.
inline bool isBrokenInstance(const Object& object) { return object.instance() && !object.instance()->fault.empty(); }

/// The box that stands for a broken instance at that position.
inline Rect placeholderAt(Vec2 position) { return {position.x - 32, position.y - 48, 64, 48}; }

}  // namespace ledge
