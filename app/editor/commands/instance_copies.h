#pragma once

#include "editor/commands/arrange.h"

// Instances that are on their way into a document. A command changes their members like any other object, and then
// folds the changes into the instances.
namespace ledge {

/// The objects, with the members of each instance after it.
Objects withMembers(const Document& document, const Objects& objects);

/// The reverse: each instance overrides whatever its members differ in, as far as a patch can say it.
Objects foldMembers(const Document& document, Objects objects);

/// A member as it would be if the level held it itself. An inner instance takes on the patches of those round it.
Object standingAlone(const Document& document, const Object& member);

}  // namespace ledge
