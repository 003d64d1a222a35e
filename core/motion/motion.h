#pragma once

#include <variant>

#include "motion/kinds/elevator.h"
#include "motion/kinds/ellipse.h"
#include "motion/kinds/falling.h"
#include "motion/kinds/looping.h"
#include "motion/kinds/path.h"
#include "motion/kinds/pendulum.h"
#include "motion/kinds/seesaw.h"
#include "motion/kinds/vanishing.h"

namespace ledge {

struct Still {
    friend bool operator==(Still, Still) = default;
};

using Motion = std::variant<Still, Path, Ellipse, Looping, Vanishing, Falling, Elevator, Pendulum, Seesaw>;

/// Null for a still platform.
std::unique_ptr<Mover> makeMover(const Motion& motion, const Mount& mount);

/// Whether a rider sets it off, so that only a surface can have it.
bool waitsForRider(const Motion& motion);

/// Its `kind` in a level file; "still" if it has none.
std::string_view kindOf(const Motion& motion);

}  // namespace ledge
