#pragma once

#include "analysis/tuning/adjustment.h"

namespace ledge::tuning {

/// Whether the candidate gives the level a problem that it did not have, such as a blocked track or a crushed rider.
bool bringsProblem(const sim::World& before, const Candidate& candidate);

}  // namespace ledge::tuning
