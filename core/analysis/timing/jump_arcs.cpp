#include "analysis/timing/jump_arcs.h"

#include <utility>

namespace ledge {

std::vector<JumpArc> jumpArcs(const sim::World& world, const sim::State& standing) {
    std::vector<JumpArc> arcs;
    for (const Jump jump : standardJumps) {
        Flight flight(world, standing, jump);
        std::vector<Vec2> feet{standing.hero.feet};
        for (bool flying = true; flying;) {
            flying = flight.step();
            feet.push_back(flight.state().hero.feet);
        }
        arcs.push_back({jump, std::move(feet), flight.state()});
    }
    return arcs;
}

}  // namespace ledge
