#pragma once

#include "analysis/routes/run_up.h"

namespace ledge::routes {

/// The leg that lets go after so many ticks of the run-up. None if the hero does not then come to stand.
std::optional<Draft> stopAfter(Planning& planning, const RunUp& run, int tick);

/// Adds the legs that need no jump: keeping the run-up to its end, and stopping in good time before that.
void addWalkingLegs(Planning& planning, const RunUp& run, std::vector<Draft>& drafts);

}  // namespace ledge::routes
