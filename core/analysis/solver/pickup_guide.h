#pragma once

#include <map>
#include <optional>
#include <vector>

#include "geometry/rect_index.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge::solver {

/// The distance to a goal leads a search past the keys and coins that a door asks for. This leads it to them.
class PickupGuide {
public:
    /// The world must outlive it.
    explicit PickupGuide(const sim::World& world);

    /// Whether no pickup adds to what a condition or a lock asks for.
    bool empty() const { return pickups_.empty(); }

    /// How many more pickups it may take to meet every condition and open every lock.
    double shortfallIn(const sim::State& state) const;

    /// In px, from the hero to the nearest pickup of which it is short. None if no such pickup is there.
    std::optional<double> distanceIn(const sim::State& state) const;

private:
    /// What the level asks of one counter.
    struct Demand {
        std::int64_t least = 0;  // the most that a condition asks for
        std::vector<sim::BodyId> locks = {};
        int smallestAmount = 0;  // of its pickups; 0 if it has none
    };

    struct Supply {
        const sim::Body* pickup = nullptr;
        sim::CounterId counter = {};
    };

    std::int64_t shortfallOf(const sim::State& state, sim::CounterId counter) const;

    const sim::World& world_;
    std::map<sim::CounterId, Demand> demands_;
    std::vector<Supply> pickups_;
    RectIndex index_;  // of their ranges
    Rect all_;         // holds those
};

}  // namespace ledge::solver
