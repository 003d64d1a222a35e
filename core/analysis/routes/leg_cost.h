#pragma once

#include "analysis/routes/run_up.h"

// What makes one leg better than another. All costs are in seconds of running that a player would give to avoid them.
namespace ledge::routes {

inline constexpr double costOfJump = 1;
inline constexpr double costOfWaiting = 0.5;  // for each second

/// Of the chance that a player mistimes one change of buttons.
double riskOf(const Planning& planning, const Hold& hold);
/// The same for all of a timed leg's, and for jumps that leave less than the window that is wanted.
double riskOf(const Planning& planning, const Leg& leg);

/// Of the time that it takes and the buttons that it needs.
double effortOf(const Planning& planning, const Leg& leg);

/// About the least that its effort and risk can come to once it is timed.
double leastCostOf(const Planning& planning, const Draft& draft);

}  // namespace ledge::routes
