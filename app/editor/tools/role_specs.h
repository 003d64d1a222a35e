#pragma once

#include "editor/tools/line_tool.h"
#include "editor/tools/place_tool.h"

// What the tools that add objects with no motion make of the mouse.
namespace ledge::tool_specs {

/// It follows from the role's shapes, capabilities and figure, so a new role needs nothing here.
PlaceToolSpec forRole(const Role& role);

LineToolSpec polygon();

}  // namespace ledge::tool_specs
