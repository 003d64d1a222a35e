#pragma once

#include "editor/document/patch.h"
#include "geometry/function_ref.h"

// The ids that one object holds of others: its parent, and a switch's targets.
namespace ledge {

Ids linksOf(const Object& object);

/// Replaces each link with the id that `replacement` gives for it. An empty one drops the link.
void relink(Object& object, FunctionRef<std::string(const std::string&)> replacement);

/// Whether a switch may target it.
bool startsOnSwitch(const Object& object);

/// Drops the links that lead to nothing, or to an object of the wrong kind, and returns them.
Ids dropBrokenLinks(Object& object, FunctionRef<const Object*(const std::string&)> find);

}  // namespace ledge
