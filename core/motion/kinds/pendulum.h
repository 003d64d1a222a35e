#pragma once

#include <memory>

#include "fields/value.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

/// Hangs from the platform's position.
struct Pendulum {
    double length = 160;  // px
    double swing = 45;    // degrees to each side
    double period = 3;    // s, there and back
    double phase = 0;     // 0 is the left end, 0.5 the right
    Members unknown = {};

    /// Where it is when it has swung that many degrees to the right.
    Vec2 offsetAtAngle(double degrees) const;

    // See motion_edits.h.
    void mirror(Axis axis, double about);
    void reverse();
    void setPeriod(const Mount& mount, double seconds);
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Pendulum&, const Pendulum&) = default;
};

std::unique_ptr<Mover> makeMover(const Pendulum& pendulum, const Mount& mount);

}  // namespace ledge
