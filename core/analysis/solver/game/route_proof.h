#pragma once

#include "analysis/solver/game/destination.h"
#include "analysis/solver/game/passages.h"

namespace ledge::solver {

/// Tries to prove that no route leads from the game's start to a destination.
///
/// It finds every entrance that the hero may get to, and the most of each kept counter that it may bring there. An exit
/// is shut only if it is `unreachable` for every arrival within those amounts. A level adds all that it has to a
/// counter, unless it is proved that the hero cannot leave with more than it brought. Locks take nothing away.
class RouteProof {
public:
    /// All must outlive it.
    RouteProof(const GameMap& map, const Destination& destination, Passages& passages);

    /// Whether there is no route.
    bool run();

    /// The shut exit that is nearest to the destination.
    const std::optional<Setback>& setback() const { return setback_; }

private:
    using Place = std::pair<std::size_t, sim::BodyId>;  // an entrance, in a form that can be sorted
    using Arrivals = std::optional<std::vector<Arrival>>;

    bool mayLeave(sim::Entrance entrance, const Arrivals& arrivals, const Exit& exit);
    bool mayGain(const Arrivals& arrivals, const Exit& exit, sim::CounterId counter);
    Amounts mostOnLeaving(std::size_t level, const Arrivals& arrivals, const Exit& exit, Amounts most);
    void reach(sim::Entrance entrance, const Amounts& amounts);

    const GameMap& map_;
    const Destination& destination_;
    Passages& passages_;
    std::map<Place, Amounts> most_;
    std::set<Place> waiting_;  // to be looked at, as they are new or more may be brought to them
    std::optional<Setback> setback_;
};

}  // namespace ledge::solver
