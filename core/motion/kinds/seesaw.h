#pragma once

#include <memory>

#include "fields/value.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

/// Turns about its centre, towards the side that is loaded.
struct Seesaw {
    double maxAngle = 30;  // degrees to each side
    double speed = 40;     // degrees/s at full load
    Members unknown = {};

    bool waitsForRider() const { return true; }

    // See motion_edits.h.
    void setPeriod(const Mount& /*mount*/, double seconds) { speed = allowedSpeed(maxAngle / seconds); }

    friend bool operator==(const Seesaw&, const Seesaw&) = default;
};

std::unique_ptr<Mover> makeMover(const Seesaw& seesaw, const Mount& mount);

}  // namespace ledge
