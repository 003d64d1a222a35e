#pragma once

#include <memory>

#include "fields/value.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

struct Vanishing {
    double delay = 1;        // s from boarding to the drop
    double speed = 200;      // px/s; 0 disappears in place
    double returnAfter = 2;  // s from the drop to being home
    Members unknown = {};

    bool waitsForRider() const { return true; }

    // See motion_edits.h.
    void setPeriod(const Mount& mount, double seconds);
    bool dependsOnBounds() const { return speed > 0; }
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Vanishing&, const Vanishing&) = default;
};

std::unique_ptr<Mover> makeMover(const Vanishing& vanishing, const Mount& mount);

}  // namespace ledge
