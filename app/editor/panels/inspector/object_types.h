#pragma once

#include <span>
#include <string_view>

#include "level/object.h"

// Changing an object's type. Scenery counts as one here, though in the file it is a marker.
namespace ledge {

/// Those that an object can be changed from and to. A terrain is neither, as only it can hold cells.
std::span<const std::string_view> changeableTypes();

std::string_view typeOf(const Object& object);

/// It keeps its bounds, its look and its properties, and whatever of its settings, motion, parent and condition the new
/// type can have. `bounds` are the level's.
Object withType(const Object& object, std::string_view type, const Rect& bounds);

}  // namespace ledge
