#pragma once

#include <cstdint>
#include <vector>

#include "analysis/solver/verdict.h"

namespace ledge::tuning {

/// Where the hero is on each tick of a way, from its start. In the air its surface is none.
using Footholds = std::vector<Foothold>;

Footholds footholdsOn(const sim::World& world, sim::State state, const Replay& way);

/// Adds the ticks of `more` from `from` until `until`, or its end.
void appendWay(Replay& way, const Replay& more, std::int64_t from = 0, std::int64_t until = Replay::mostTicks);

/// The state after that many ticks of a way.
sim::State stateOn(const sim::World& world, sim::State state, const Replay& way, std::int64_t tick);

/// Holds the feet from one tick of a way to another.
Rect boundsBetween(const Footholds& footholds, std::int64_t from, std::int64_t to);

/// The last tick, up to `tick`, on which the hero stands on something that stays put. If that is more than a few
/// seconds earlier, the one on which it last boarded something.
std::int64_t lastRestOn(const sim::World& world, const Footholds& footholds, std::int64_t tick);

/// The first tick of the hero's last stay on a surface, up to `tick`.
std::int64_t lastBoardingOn(const Footholds& footholds, std::int64_t tick);

}  // namespace ledge::tuning
