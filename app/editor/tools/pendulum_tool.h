#pragma once

#include "editor/tools/place_tool.h"

namespace ledge::tool_specs {

/// A drag goes from where it hangs to one end of its swing.
PlaceToolSpec pendulum();

}  // namespace ledge::tool_specs
