#pragma once

#include <optional>
#include <vector>

#include "analysis/timing/footing.h"
#include "analysis/timing/jump.h"

namespace ledge {

/// One jump that leads from one surface to another.
struct Crossing {
    Vec2 feet;  // where it takes off
    Jump jump;
    bool needsTrigger = false;  // one of the two surfaces has to be set off first, or waits for a counter
};

/// Tries jumps from all along one surface to reach another: the standard ones, straight up, walking off, dropping
/// through, and with the hero's air jumps and dash. A triggered platform is jumped to wherever it can rest, and
/// from anywhere on its trips. The same goes for its ancestors. A surface that waits for a counter is tried with
/// that counter set. Other triggered platforms, counters and props are as they start.
class CrossingFinder {
public:
    /// The bodies must be the world's, and it must outlive the finder. `once` paths start at `respawnTick`.
    CrossingFinder(const sim::World& world, const sim::Body& from, const sim::Body& to, std::int64_t respawnTick = 0);

    /// A jump that takes off at that tick and first lands on the other surface.
    std::optional<Crossing> find(std::int64_t tick);

    /// Holds everywhere that such a jump can pass.
    Rect airspace() const;

private:
    struct TakeOff {
        Vec2 feet;
        int brink = 0;  // the side on which the ground ends just there, if it does
    };

    std::optional<Crossing> findIn(const sim::State& state);
    Rect sweepOfTarget(sim::State state) const;
    std::vector<TakeOff> takeOffs(const sim::State& state, const Rect& target) const;
    bool lands(const sim::State& standing, Jump jump, const Rect& target) const;
    bool isHopeless(const sim::Hero& hero, Jump jump, const Rect& target, double secondsLeft) const;

    const sim::World& world_;
    const sim::Body& from_;
    const sim::Body& to_;
    std::vector<sim::State> setups_;  // the places of the two surfaces, as they start first
    std::vector<Jump> jumps_;
    // Bounds that only spare jumps which cannot arrive: no flight is longer, higher or further than these.
    double flightSeconds_ = 0;
    double rise_ = 0;   // px
    double range_ = 0;  // px
    Vec2 lastFeet_;     // of the last crossing found, since the next is most likely near it
};

}  // namespace ledge
