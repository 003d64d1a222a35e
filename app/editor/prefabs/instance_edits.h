#pragma once

#include "editor/document/document.h"
#include "editor/prefabs/overrides.h"

// Edits to the instances of a level. Those that cannot be made throw an `Error` that says why.
namespace ledge {

/// The level's own instances that those objects are, or are members of. Back to front.
Ids instancesAmong(const Document& document, const Ids& ids);

/// The overrides of an instance, of an instance within one, or of one member.
Overrides overridesOf(const Document& document, const Object& part);

/// Why its prefab cannot be used, with the file that is at fault; empty if it can.
QString faultOf(const Document& document, const Object& instance);

/// Takes back every override of those instances and members.
Edit editToRevert(const Document& document, const Ids& ids);

/// Makes all their members the level's own, with the ids that they have. An instance stays as an unseen marker if it
/// carries them or something links to it.
Edit editToUnpack(const Document& document, const Ids& instances);

/// They keep their overrides, and the level gains the clocks of the new prefab.
Edit editToChangeSource(const Document& document, const Ids& instances, const std::string& source);

}  // namespace ledge
