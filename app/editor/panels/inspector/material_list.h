#pragma once

#include "editor/panels/form/shown_field.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The materials that a terrain could be made of, each with a picture: the built-in ones, those that the level has
/// used, and those beside it.
NameList materialList(Workbench& workbench);

}  // namespace ledge
