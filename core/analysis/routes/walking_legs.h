#pragma once

#include "analysis/routes/run_up.h"

namespace ledge::routes {

/// Adds the legs that need no jump: keeping the run-up to its end, and stopping in good time before that.
void addWalkingLegs(Planning& planning, const RunUp& run, std::vector<Draft>& drafts);

}  // namespace ledge::routes
