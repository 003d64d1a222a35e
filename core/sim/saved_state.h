#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// The whole state, exactly, as bytes that are the same on any machine.
std::vector<std::byte> saveState(const World& world, const State& state);

/// Throws an `Error` if the bytes are damaged, or are not what this release saved for this level. The check is for
/// accidents: it does not stop someone who forges bytes on purpose.
State restoreState(const World& world, std::span<const std::byte> bytes);

}  // namespace ledge::sim
