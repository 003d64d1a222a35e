#pragma once

#include <optional>
#include <unordered_map>

#include "analysis/solver/resolution.h"
#include "sim/state.h"

namespace ledge::solver {

struct Situation;

/// Tells which of a state's counters, and of the things that are gone, can still make a difference.
class Inventory {
public:
    Inventory(const sim::World& world, const Resolution& resolution);

    void addTo(Situation& situation, const sim::State& state) const;

private:
    /// What it means that a body is gone.
    struct Loss {
        bool isLocal = false;  // only that it is no longer there, as with an enemy or a brick
        Rect range = {};
        std::optional<sim::CounterId> onlyFills = {};  // set if it is a pickup whose only use is to add to this
    };

    bool hasEnough(const sim::State& state, sim::CounterId counter) const;

    const sim::World& world_;
    Resolution resolution_;
    /// For each counter that is read, the value from which it meets every condition and opens every lock for good.
    std::unordered_map<sim::CounterId, std::int64_t> enough_;
    std::unordered_map<sim::BodyId, Loss> losses_;
};

}  // namespace ledge::solver
