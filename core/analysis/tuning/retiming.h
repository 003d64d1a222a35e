#pragma once

#include <optional>

#include "analysis/tuning/passage.h"

namespace ledge::tuning {

/// The spot's own jump with the same buttons in flight, after whatever wait and run-up leave `windowTicks` to press it.
/// That costs far less than `findPassage`, and cannot take another kind of jump for the effect of a change. None if the
/// spot has no jump.
std::optional<Passage> retimeJump(const Spot& spot, int windowTicks, FunctionRef<bool()> goOn);

}  // namespace ledge::tuning
