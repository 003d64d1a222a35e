#pragma once

#include <vector>

#include "analysis/tuning/spot.h"

// Which fields tuning may change, and in what steps.
namespace ledge::tuning {

/// For the platforms among the spot's suspects: of their widths, and of those fields of their motions that have an
/// effect. The spot must be of that level, which must outlive them.
std::vector<Adjustment> platformAdjustments(const Level& level, const Spot& spot);

/// The same for the edges of solids and hazards that are still rectangles.
std::vector<Adjustment> edgeAdjustments(const Level& level, const Spot& spot);

std::vector<Adjustment> heroAdjustments(const Level& level, const Spot& spot);

}  // namespace ledge::tuning
