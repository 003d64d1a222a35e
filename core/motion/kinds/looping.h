#pragma once

#include <memory>
#include <optional>

#include "fields/value.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

enum class Direction : std::uint8_t { down, up, left, right };

/// Of length 1.
Vec2 wayOf(Direction direction);

struct Interval {
    double low = 0;
    double high = 0;

    friend bool operator==(Interval, Interval) = default;
};

struct Looping {
    Direction direction = Direction::down;
    double speed = 60;                  // px/s
    std::optional<Interval> span = {};  // level coordinates along the direction
    double phase = 0;                   // share of a lap on from the position
    std::optional<double> period = {};  // s for a lap, in place of the speed
    Members unknown = {};

    // See motion_edits.h.
    void translate(Vec2 by);
    void mirror(Axis axis, double about);
    void reverse();
    void setPeriod(const Mount& mount, double seconds);
    void fixPeriod(const Mount& mount);
    bool dependsOnBounds() const { return !span; }
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Looping&, const Looping&) = default;
};

/// Its own span, or the one that wraps just out of sight.
Interval spanOf(const Looping& looping, const Mount& mount);

std::unique_ptr<Mover> makeMover(const Looping& looping, const Mount& mount);

}  // namespace ledge
