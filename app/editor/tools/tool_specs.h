#pragma once

#include "editor/tools/line_tool.h"
#include "editor/tools/place_tool.h"

// What each drawing tool makes of the mouse.
namespace ledge::tool_specs {

LineToolSpec path();
LineToolSpec elevator();
LineToolSpec polygon();

PlaceToolSpec ellipse();
PlaceToolSpec looping();
PlaceToolSpec vanishing();
PlaceToolSpec falling();
PlaceToolSpec platform();

PlaceToolSpec solid();
PlaceToolSpec hazard();
PlaceToolSpec prop();
PlaceToolSpec checkpoint();
PlaceToolSpec goal();
PlaceToolSpec marker();
PlaceToolSpec switchZone();

}  // namespace ledge::tool_specs
