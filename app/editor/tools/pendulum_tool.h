#pragma once

#include "editor/tools/place_tool.h"

namespace ledge::recipes {

/// A drag goes from where it hangs to one end of its swing.
Placement pendulum();

}  // namespace ledge::recipes
