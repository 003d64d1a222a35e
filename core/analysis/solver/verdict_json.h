#pragma once

#include <string_view>

#include "analysis/solver/verdict.h"
#include "fields/value.h"

// The parts that the printed verdicts of a level and of a game share.
namespace ledge {

std::string_view nameOf(Outcome outcome);
std::string_view nameOf(Reason reason);

Value jumpValue(const JumpSlack& jump);
/// Null if the verdict has no such place.
Value nearestValue(const sim::World& world, const Verdict& verdict);
Value reachedValue(const sim::World& world, const Verdict& verdict);

}  // namespace ledge
