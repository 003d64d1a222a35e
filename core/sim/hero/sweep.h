#pragma once

#include "sim/hero/ground.h"
#include "sim/hero/nearby_zones.h"
#include "sim/hero/prop_contacts.h"

namespace ledge::sim {

/// What the hero sets out to do in one substep. Motions are px for the whole of it.
struct Stride {
    Vec2 feet;
    double run = 0;       // its own sideways motion
    Vec2 drift = {};      // the rest: that of its support, or of its flight
    Contact ground = {};  // none in the air
    BodyId ridden = BodyId::none;
    double seconds = 0;
    BodyId pushed = BodyId::none;
    std::span<const StoppedProp> stopped = {};  // in earlier substeps
    NearbyZones* zones = nullptr;               // if given, a fall ends on the top of one that can be stomped
    bool dashes = false;
};

struct Waypoint {
    Vec2 feet;
    double time = 0;  // a share of the substep
};

/// The hero has stomped or broken a body.
struct Blow {
    const Body* body = nullptr;
    Waypoint at;
};

/// What came of it.
struct Swept {
    InlineVector<Waypoint, 32> path;  // from the start to the end, or to the crush
    Vec2 motion;                      // as it was at the end
    bool grounded = false;            // it ended on walkable ground
    Contact wedge;                    // it ended between two steep faces
    Contact wall;                     // the last that stopped it sideways
    Contact ceiling;                  // the last that stopped its head
    Contact crusher;
    StoppedProps stopped;  // in this substep and earlier ones
    InlineVector<Blow, 8> blows;

    Vec2 feet() const { return path[path.size() - 1].feet; }
};

/// Moves the hero through a substep while the obstacles move too, from each contact to the next. Obstacles that
/// give way rather than crush it are left `ignored`.
void sweep(const HeroSettings& settings, const Slopes& slopes, Obstacles& obstacles, const Stride& stride,
           Swept& swept);

/// Whether the feet come onto a zone from above, at that entry.
bool isFromAbove(const Obstacle& zone, const Entry& entry, Vec2 start);

/// How far a surface takes feet that stand on it, belt included.
inline Vec2 carryOf(const Contact& ground, double seconds) {
    return ground.obstacle->motion - Vec2{ground.obstacle->excess.x, 0} +
           ground.face->tangent() * (ground.body().belt * seconds);
}

}  // namespace ledge::sim
