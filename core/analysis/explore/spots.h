#pragma once

#include <unordered_map>
#include <vector>

#include "analysis/explore/changes.h"
#include "analysis/solver/situation.h"
#include "geometry/rect_index.h"

namespace ledge::explorer {

/// A cell of a surface or a ladder. It moves with that.
struct Place {
    sim::BodyId surface = sim::BodyId::none;
    std::int64_t column = 0;
    std::int64_t row = 0;

    Key key() const { return Key().add(surface, column, row); }
};

/// A state as a survey sees it. It is much coarser than a search's `Situation`.
struct Spot {
    Key motion;   // shared by states in which the hero is at one place and moves alike
    Key kind;     // shared by those of them with the same timing, and changes of one kind
    Key changes;  // tells those apart that differ in which things are gone or moved
    Place place;  // has no surface in the air
    Vec2 home;    // the feet, with that surface at home
    std::int64_t changeCount = 0;
    bool isTimed = false;  // something near never stops changing
    bool isCalm = true;    // nothing else is still changing

    bool isSameAs(const Spot& other) const { return kind == other.kind && changes == other.changes; }
};

/// Tells the spot of each state of one world.
class Spots {
public:
    /// The world must outlive it. `played` is the part of it that makes a difference to the hero.
    Spots(const sim::World& world, const sim::World& played);

    const sim::World& world() const { return world_; }
    ChangeReader& changes() { return changes_; }
    /// In px.
    Vec2 placeSize() const { return placeSize_; }
    solver::Resolution resolutionAt(const sim::State& state) const { return situations_.resolutionAt(state); }

    Spot of(const sim::State& state);

private:
    /// In s: the longest period of a body, and when its `once` paths end.
    struct Timing {
        double period = 0;
        double once = 0;
    };

    Key keyOfFlight(const sim::State& state) const;
    void addPlace(const sim::State& state, Spot& spot) const;
    void addTiming(const sim::State& state, Spot& spot) const;
    void addTriggered(const sim::State& state, Spot& spot);

    const sim::World& world_;
    solver::Resolution resolution_;
    solver::Situations situations_;
    ChangeReader changes_;
    Vec2 placeSize_;
    std::vector<Timing> timings_;
    RectIndex timedAreas_;                                 // where each of those matters
    std::unordered_map<sim::BodyId, Timing> timedBodies_;  // the same, for a rider
    std::unordered_map<sim::BodyId, Rect> triggeredAreas_;
};

}  // namespace ledge::explorer
