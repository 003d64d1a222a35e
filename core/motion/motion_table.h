#pragma once

#include "fields/table.h"
#include "motion/motion.h"

namespace ledge {

/// Has a layout for each kind but `Still`, which is written as null.
const Table<Motion>& motionTable();

/// Whether its kind has a field whose default is worked out from something else.
bool hasDerivedDefaults(const Motion& motion);

/// Sets such fields where they are absent. It plays as before.
void fillDefaults(Motion& motion, const Mount& mount);

}  // namespace ledge
