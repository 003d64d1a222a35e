#pragma once

#include <memory>
#include <optional>
#include <string>

#include "fields/value.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

struct Falling {
    double speed = 60;                     // px/s
    std::optional<double> depth = {};      // px
    std::optional<double> riseSpeed = {};  // px/s
    std::string partner = {};              // the id of the other side of a pulley; empty for none
    Members unknown = {};

    bool waitsForRider() const { return true; }

    // See motion_edits.h.
    void setPeriod(const Mount& mount, double seconds);
    bool dependsOnBounds() const { return !depth; }
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Falling&, const Falling&) = default;
};

std::unique_ptr<Mover> makeMover(const Falling& falling, const Mount& mount);

}  // namespace ledge
