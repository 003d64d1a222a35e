#pragma once

#include <memory>
#include <optional>

#include "fields/value.h"
#include "motion/mover.h"

namespace ledge {

struct Falling {
    double speed = 60;                     // px/s
    std::optional<double> depth = {};      // px
    std::optional<double> riseSpeed = {};  // px/s
    Members unknown = {};

    friend bool operator==(const Falling&, const Falling&) = default;
};

std::unique_ptr<Mover> makeMover(const Falling& falling, const Mount& mount);

}  // namespace ledge
