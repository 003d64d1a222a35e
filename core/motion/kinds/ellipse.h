#pragma once

#include <memory>
#include <optional>

#include "fields/value.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

struct Ellipse {
    Vec2 radii;
    double period = 4;                 // s
    std::optional<double> speed = {};  // px/s, in place of the period
    bool clockwise = true;
    double phase = 0;  // 0 is the top, counted in the direction of travel
    Members unknown = {};

    // See motion_edits.h.
    void mirror(Axis axis, double about);
    void reverse();
    void setPeriod(const Mount& mount, double seconds);
    void fixPeriod(const Mount& mount);
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Ellipse&, const Ellipse&) = default;
};

std::unique_ptr<Mover> makeMover(const Ellipse& ellipse, const Mount& mount);

}  // namespace ledge
