#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "analysis/solver/inventory.h"
#include "analysis/solver/key.h"
#include "analysis/solver/phase_buckets.h"
#include "sim/state.h"

namespace ledge::solver {

/// A state as a search sees it.
struct Situation {
    Key key;      // shared by states that are taken to have the same future
    Key place;    // shared by situations that differ only in timing, or in which of as many things are gone
    Key changes;  // shared by situations with the same switches worked, the same counters and as many things gone
    std::int64_t changeCount = 0;  // how many such changes it has
    double lead = 0;               // px by which it is higher, further on or earlier than others of its key
    double cellWidth = 1;          // px, at its resolution
    bool timed = false;            // waiting will change it
    bool rough = false;            // its key may leave out the timing of a platform that matters later
};

/// Merges states that differ by less than a resolution, or only in what is far away.
class Situations {
public:
    Situations(const sim::World& world, const Resolution& resolution);

    Situation of(const sim::State& state) const;
    /// It is finer than the search's own on ice, on a fast climb, and in a region.
    Resolution resolutionAt(const sim::State& state) const;

private:
    /// A path that runs while a condition holds.
    struct WhilePath {
        const sim::Body* body = nullptr;
        Rect range;
        bool keepsTime = false;  // it goes round for ever, or a clock drives it
    };

    Key keyOfHero(const sim::State& state, const Resolution& resolution) const;
    void addTriggered(const sim::State& state, Situation& situation) const;
    void addWhilePaths(const sim::State& state, Situation& situation) const;
    void addProps(const sim::State& state, Situation& situation) const;

    const sim::World& world_;
    Resolution resolution_;
    PhaseBuckets phases_;
    Inventory inventory_;
    std::unordered_set<sim::BodyId> switched_;  // platforms that are worked from afar
    std::unordered_map<sim::BodyId, Rect> triggeredRanges_;
    std::vector<WhilePath> whilePaths_;
    bool hasLaddersOrPortals_ = false;
    bool hasRegionsOrIce_ = false;
    bool hasProps_ = false;
};

}  // namespace ledge::solver
