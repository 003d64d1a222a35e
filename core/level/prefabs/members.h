#pragma once

#include <string>
#include <vector>

#include "geometry/function_ref.h"
#include "level/object.h"

// An instance stands for *members*: the prefab's objects, patched, moved and renamed. In memory they are ordinary
// objects that follow their instance in the list and have its id as `memberOf`. Only writing a file has to tell them
// apart.
namespace ledge {

/// Whether the instance has a motion, a parent or a condition, which it passes on as the parent of its members.
bool carriesMembers(const Object& instance);

/// The id of the instance that would have a member of that id, for which `isInstance` holds; empty if there is none.
std::string instanceNamedIn(const std::string& id, FunctionRef<bool(const std::string&)> isInstance);

/// The instance as the invisible marker that plays like it.
Object markerFor(Object instance);

/// Makes the members ordinary objects. An instance becomes a marker if it carries them or anything links to it, and
/// otherwise goes. Throws an `InputError` for one that has a fault.
void unpackInstances(std::vector<Object>& objects);

}  // namespace ledge
