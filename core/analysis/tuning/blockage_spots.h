#pragma once

#include <vector>

#include "analysis/solver/verdict.h"
#include "analysis/tuning/spot.h"

namespace ledge::tuning {

/// Where the hero is stopped in a level with that verdict: on the way to a goal, and on the way to a key or a switch
/// that it needs there and cannot get. Empty if it never stands, or `goOn` answers false.
std::vector<Spot> spotsOfBlockage(const sim::World& world, const Verdict& verdict, FunctionRef<bool()> goOn);

}  // namespace ledge::tuning
