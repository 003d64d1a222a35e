#pragma once

#include "sim/collision/obstacles.h"
#include "sim/tick.h"

namespace ledge::sim {

/// What the hero may overlap or touch in a substep. A zone costs little until the hero's real path comes within its
/// `reach`, so enemies that patrol nearby are not even posed.
class NearbyZones {
public:
    explicit NearbyZones(const Tick& tick) : tick_(tick), obstacles_(tick.settings.size) {}

    /// Starts a substep with those zones, none of which can turn.
    void begin(int substep, int substeps, std::span<const Body* const> unposed);
    /// Adds a body that gets to `pose` by `motion` px in the substep.
    void add(const Body& body, const Pose& pose, Vec2 motion);

    bool empty() const { return unposed_.empty() && posed_.empty(); }
    bool hasStompable() const { return hasStompable_; }

    /// Those that a hero may meet whose feet stay within the rectangle. They last until the next call.
    const Obstacles& metWithin(const Rect& feet);

private:
    struct Posed {
        const Body* body = nullptr;
        Pose pose;
        Vec2 motion;
    };

    const Tick& tick_;
    double from_ = 0;  // the substep's ends, as shares of the tick
    double to_ = 1;
    bool hasStompable_ = false;
    InlineVector<const Body*, 64> unposed_;
    InlineVector<Posed, 64> posed_;
    Obstacles obstacles_;
};

}  // namespace ledge::sim
