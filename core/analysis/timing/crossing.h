#pragma once

#include <optional>
#include <vector>

#include "analysis/abilities.h"
#include "analysis/timing/footing.h"
#include "analysis/timing/idle_run.h"
#include "analysis/timing/jump.h"
#include "analysis/timing/target.h"

namespace ledge {

/// One jump that leads from one surface to another.
struct Crossing {
    sim::State takeOff;  // with the hero standing or climbing where it jumps from
    Jump jump;
    bool needsTrigger = false;  // something has to be set off or weighed down first, or waits for a counter
};

/// Tries jumps from all along one surface to reach another: the standard ones, straight up, walking off, dropping
/// through, and with the hero's air jumps, strokes and dash. From a brink it also jumps late, steers in the air and
/// jumps off walls. Either surface may be a ladder, and a flight may stomp enemies and go through portals.
///
/// A triggered platform is jumped to wherever it can rest, and from anywhere on its trips. The same goes for its
/// ancestors, and a see-saw is jumped from at several tilts. A surface, a region, a portal or an enemy that waits for a
/// counter is also tried with that counter set. Other triggered platforms, counters and props are as they start.
class CrossingFinder {
public:
    /// The bodies must be the world's, and it must outlive the finder. `once` paths start at `respawnTick`.
    CrossingFinder(const sim::World& world, const sim::Body& from, const sim::Body& to, std::int64_t respawnTick = 0);

    /// A jump that takes off at that tick and first lands on the other surface.
    std::optional<Crossing> find(std::int64_t tick);

    /// The two surfaces, and all that can help or hinder a jump between them.
    std::vector<const sim::Body*> bodiesTakingPart() const;

private:
    struct TakeOff {
        Vec2 feet;
        int brink = 0;  // the side on which the ground ends or a wall stands just there, if one does
        bool isOnLadder = false;
        bool isLastFooting = false;  // a step towards the brink starts coyote time
    };

    /// Something within a jump of the first surface that gives a flight a new start: a portal, an enemy to stomp,
    /// water or an upward wind.
    struct Aid {
        const sim::Body* body = nullptr;
        Rect feet;
    };

    std::optional<Crossing> findIn(const sim::State& state);
    std::vector<TakeOff> takeOffs(const sim::State& state, const Rect& target) const;
    void addTakeOffs(const FloorEdge& edge, const Rect& aim, std::vector<TakeOff>& found) const;
    void addTakeOffsByWalls(const sim::State& state, const FloorEdge& edge, const Rect& aim,
                            std::vector<TakeOff>& found) const;
    void addTakeOffsOnLadder(const sim::State& state, const Rect& aim, std::vector<TakeOff>& found) const;
    bool lands(const sim::State& standing, Jump jump, const Target& target) const;
    bool isAided(const sim::State& state) const;
    bool isHopeless(const sim::State& state, Jump jump, const Target& target) const;

    const sim::World& world_;
    const sim::Body& from_;
    const sim::Body& to_;
    std::vector<sim::State> setups_;       // the places of the two surfaces, as they start first
    Abilities abilities_;                  // in flights from the first surface
    Abilities plainAbilities_;             // the same with no air jump or dash
    std::optional<IdleRun> clockedPaths_;  // tells where the paths are that a clock runs and stops, if any take part
    std::vector<Aid> aids_;
    std::vector<Jump> jumps_;
    // Bounds that only spare jumps which cannot arrive: with no aid or wall, no flight is longer, higher or further.
    double flightSeconds_ = 0;
    double rise_ = 0;   // px
    double range_ = 0;  // px
    Vec2 lastFeet_;     // of the last crossing found, since the next is most likely near it
};

}  // namespace ledge
