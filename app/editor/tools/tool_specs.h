#pragma once

#include "editor/tools/line_tool.h"
#include "editor/tools/place_tool.h"

// What each drawing tool makes of the mouse.
namespace ledge::recipes {

LineRecipe path();
LineRecipe elevator();
LineRecipe polygon();

Placement ellipse();
Placement looping();
Placement vanishing();
Placement falling();
Placement platform();

Placement solid();
Placement hazard();
Placement prop();
Placement checkpoint();
Placement goal();
Placement marker();
Placement switchZone();

}  // namespace ledge::recipes
