#pragma once

#include <functional>
#include <string>

#include "core/sim/run.h"
#include "support/random_levels.h"

namespace ledge::test {

/// One case of a property: a random level and what the player does in it.
struct Trial {
    Level level;
    Replay replay;
    std::uint32_t seed = 0;  // for whatever else the property draws
};

/// Gives an empty text if it holds, and else what is wrong. It may change the trial before it plays it.
using Property = std::function<QString(Trial&)>;

/// The number in that environment variable, if it is set.
int settingOf(const char* variable, int otherwise);

/// Fails the running test unless the property holds in random trials. It shrinks the first that breaks it, and saves
/// that as a level and a replay that `ledge run` can play.
///
/// The environment can set how many ticks each property is tried on (LEDGE_PROPERTY_TICKS) and the seed
/// (LEDGE_PROPERTY_SEED).
void checkProperty(const Property& property, bool withProps = true);

/// Plays a trial, and reports the first tick on which the check finds a fault.
QString firstFault(const Trial& trial, const std::function<QString(const Moment&)>& check);

}  // namespace ledge::test
