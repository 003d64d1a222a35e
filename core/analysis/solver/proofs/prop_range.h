#pragma once

#include <vector>

#include "analysis/solver/takeoffs.h"

namespace ledge::solver {

enum class Pushing : std::uint8_t { never, anywhere };

/// Everywhere that the hero may ever touch a prop, and what a prop there can lend a flight. Props are taken to be
/// pushed, carried, stacked, dropped and thrown off slopes and corners in whatever way takes them furthest. If there
/// are too many to follow, or one may meet a mechanism that this does not model, they may be anywhere.
std::vector<Takeoff> propRangeOf(const sim::World& world, const sim::State& start, Pushing pushing);

}  // namespace ledge::solver
