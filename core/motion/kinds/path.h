#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "fields/value.h"
#include "motion/easing.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

/// A point of a path. `speed`, `time` and `easing` are for the leg to the next node.
struct PathNode {
    Vec2 at;
    double wait = 0;  // s, on each arrival
    Vec2 in = {};     // Bézier handles, from the node
    Vec2 out = {};
    std::optional<double> speed = {};  // px/s
    std::optional<double> time = {};   // s, in place of a speed
    std::optional<Easing> easing = {};
    Members unknown = {};

    friend bool operator==(const PathNode&, const PathNode&) = default;
};

enum class Repeat : std::uint8_t { pingPong, cycle, once };
enum class Start : std::uint8_t { always, onBoard, onSwitch, whileTrue };

struct Path {
    std::vector<PathNode> nodes;
    double speed = 100;  // px/s
    Easing easing = Easing::linear;
    Repeat repeat = Repeat::pingPong;
    Start start = Start::always;
    double phase = 0;                        // share of a period gone at tick 0
    double delay = 0.25;                     // s from the trigger to the trip
    std::optional<double> returnAfter = {};  // s of rest at the far end
    std::optional<double> period = {};       // s; scales the speeds and the times of its legs
    Condition condition = {};                // of a `whileTrue` start; an empty one always holds
    Members unknown = {};

    bool waitsForRider() const { return start == Start::onBoard; }
    /// Whether it turns back as soon as its condition fails, and so has no waits.
    bool turnsBack() const { return start == Start::whileTrue && repeat == Repeat::pingPong; }
    /// Seconds spent waiting in one period: a lap, a trip there and back, or a `once` path, whatever starts it.
    double waitsInPeriod() const;

    // See motion_edits.h.
    void mirror(Axis axis, double about);
    void reverse();
    void setPeriod(const Mount& mount, double seconds);
    void fixPeriod(const Mount& mount);
    bool hasPhase() const { return start == Start::always || (start == Start::whileTrue && !turnsBack()); }
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Path&, const Path&) = default;
};

std::unique_ptr<Mover> makeMover(const Path& path, const Mount& mount);

}  // namespace ledge
