#pragma once

#include <algorithm>
#include <limits>

#include "analysis/routes/leg_timer.h"
#include "analysis/routes/way_guide.h"
#include "analysis/solver/slack.h"

namespace ledge::routes {

/// All that the planning of legs in one world shares.
struct Planning {
    /// The world, whose terrains must be apart, and the watcher must outlive it.
    Planning(const sim::World& searched, double leastWindow, WorkWatcher goOn)
        : world(searched), window(leastWindow), stepper(searched, goOn) {}
    Planning(const Planning&) = delete;
    Planning& operator=(const Planning&) = delete;

    /// None if it is far from every known way.
    std::optional<Bearing> bearingIn(const sim::State& state) const {
        return state.finished ? Bearing{0, 0} : guide.bearingOf(places.placeOf(state));
    }
    // These are infinite where the bearing does not have them.
    double leftIn(const sim::State& state) const { return bearingIn(state).value_or(Bearing{unknown}).left; }
    double markOf(const sim::State& state) const { return bearingIn(state).value_or(Bearing{}).mark.value_or(unknown); }

    static constexpr double unknown = std::numeric_limits<double>::infinity();

    const sim::World& world;
    double window;  // s: a jump that leaves less to press is a last resort
    Stepper stepper;
    Places places{stepper};
    LegPlayer player{stepper, places};
    LegTimer timer{player, std::max(mostSlack, window / 2)};
    WayGuide guide{stepper, places};
};

}  // namespace ledge::routes
