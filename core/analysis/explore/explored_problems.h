#pragma once

#include "analysis/explore/exploration.h"
#include "analysis/problems/problem.h"

namespace ledge {

/// One for each trap, in their order, and then one for each pickup or checkpoint that is unreached.
Problems problemsOf(const sim::World& world, const Exploration& exploration);

}  // namespace ledge
