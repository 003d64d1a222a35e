#pragma once

#include <cstdint>
#include <vector>

#include "sim/state.h"

namespace ledge {

struct TrailPoint {
    std::int64_t tick = 0;
    Vec2 feet;
    bool leapt = false;  // no line leads here

    friend bool operator==(const TrailPoint&, const TrailPoint&) = default;
};

/// A jump, a bounce, a stomp, a landing, a death or the finish.
struct Mark {
    std::int64_t tick = 0;
    Vec2 feet;
    EventType type = EventType::jumped;

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// Where the hero went and what happened to it, in order. Its size follows the time played, not the tick rate: it
/// has about sixty points a second, and none while the hero is still.
class Trail {
public:
    Trail(const sim::State& first, int tickRate);

    /// Takes the state of each tick in turn.
    void add(const sim::State& state);
    void forgetAfter(std::int64_t tick);

    const std::vector<TrailPoint>& points() const { return points_; }
    const std::vector<Mark>& marks() const { return marks_; }

private:
    bool addMarks(const sim::State& state);
    bool wasJustMarked(EventType type, std::int64_t tick) const;

    std::int64_t stride_;  // ticks
    std::vector<TrailPoint> points_;
    std::vector<Mark> marks_;
};

}  // namespace ledge
