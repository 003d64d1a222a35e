#pragma once

#include "sim/hero/ground.h"
#include "sim/hero/nearby_zones.h"
#include "sim/nearby.h"
#include "sim/tick.h"

namespace ledge::sim {

/// Notes the surfaces that the hero is inside as their moves begin, and forgets those that it is clear of. That is
/// how a platform that wraps onto it, or that it respawns in, is ignored until they are apart.
void updatePassingThrough(const World& world, State& state, const Moves& moves);

/// All that the hero can meet in one tick, served a substep at a time.
class Surroundings {
public:
    Surroundings(const Tick& tick, const Slopes& slopes);

    int substeps() const { return substeps_; }

    /// Makes the obstacles and zones of that substep, round where the hero now is.
    void prepare(int substep);

    Obstacles& obstacles() { return obstacles_; }
    NearbyZones& zones() { return zones_; }
    /// Only while the hero climbs.
    const Obstacles& ladders() const { return ladders_; }

    /// Leaves it out of the later substeps.
    void forget(const Body& body);

private:
    void gather(const Slopes& slopes);
    Rect areaWithin(double stride) const;
    int substepsNeeded() const;
    void addSurface(const Move& whole, const Move& move, const Rect& area);
    void describeProp(Obstacle& obstacle) const;
    Vec2 motionOf(const Move& move) const;

    const Tick& tick_;
    Moves moves_;
    Bodies unposedZones_;
    double stride_ = 0;  // px that the hero can go in the tick
    int substeps_ = 1;
    Obstacles obstacles_;
    NearbyZones zones_;
    Obstacles ladders_;
};

}  // namespace ledge::sim
