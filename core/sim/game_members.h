#pragma once

#include "sim/game_state.h"
#include "sim/state_members.h"

// As state_members.h, for what a game remembers across its levels.
namespace ledge::sim {

template <>
inline constexpr auto membersOf<StaysGone> = std::tuple(&StaysGone::level, &StaysGone::body);

template <>
inline constexpr auto membersOf<Visit> = std::tuple(&Visit::level, &Visit::firstTick, &Visit::secondsBefore,
                                                    &Visit::gone, &Visit::brokenLocks);

}  // namespace ledge::sim
