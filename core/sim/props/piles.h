#pragma once

#include <span>

#include "sim/props/awake.h"
#include "sim/tick.h"

// Box2D's solver does not converge in a deep or large heap, which would tremble for ever and so never park as a whole.
// In such a pile each prop that stays put is buried: parked by itself, as firm ground for those that still move.
namespace ledge::sim {

/// Whether an island is deep or large, or lies on buried props.
bool isPile(std::span<const Awake> props);

/// Adds a tick's move to the prop's stay, or starts a new one if it has strayed.
void updateStay(const Tick& tick, PropState& prop, const PropState& was);

/// Positions in the island.
std::vector<std::size_t> propsToBury(const Tick& tick, std::span<const Awake> props,
                                     std::span<const Pressure> pressures);

}  // namespace ledge::sim
