#include "analysis/timing/jump_arcs.h"

#include <utility>

namespace ledge {

std::vector<JumpArc> jumpArcs(const sim::World& world, const sim::State& standing) {
    std::vector<JumpArc> arcs;
    for (const Jump jump : standardJumps) {
        if (jump.running && standing.hero.climbing) continue;
        Flight flight(world, standing, jump);
        std::vector<Vec2> feet{standing.hero.feet};
        std::vector<std::size_t> arrivals;
        for (bool flying = true; flying;) {
            flying = flight.step();
            if (flight.state().happened(EventType::teleported)) arrivals.push_back(feet.size());
            feet.push_back(flight.state().hero.feet);
        }
        arcs.push_back({jump, std::move(feet), std::move(arrivals), flight.state()});
    }
    return arcs;
}

}  // namespace ledge
