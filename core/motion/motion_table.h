#pragma once

#include "fields/table.h"
#include "motion/motion.h"

namespace ledge {

/// Has a layout for each kind but `Still`, which is written as null.
const Table<Motion>& motionTable();

/// Sets the absent fields whose defaults are worked out from something else. It plays as before.
void fillDefaults(Motion& motion, const Mount& mount);

}  // namespace ledge
