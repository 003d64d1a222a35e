#pragma once

#include "editor/panels/form/shown_field.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// What a goal's `to` or `arrive` could name in the project. No list for any other field or object.
NameList goalListFor(std::string_view field, const Object& object, Workbench& workbench);

}  // namespace ledge
