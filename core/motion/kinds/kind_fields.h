#pragma once

#include "fields/table.h"
#include "motion/motion.h"

namespace ledge {

/// How a kind of motion appears in a level file.
template <typename Kind>
struct KindFields {
    Table<Kind> table;
    /// Sets the absent fields whose defaults are worked out from something else.
    void (*fillDefaults)(Kind&, const Mount&) = nullptr;
};

// Each is in the kind's own *_fields.cpp. The argument only chooses the overload.
KindFields<Path> kindFields(const Path&);
KindFields<Ellipse> kindFields(const Ellipse&);
KindFields<Looping> kindFields(const Looping&);
KindFields<Vanishing> kindFields(const Vanishing&);
KindFields<Falling> kindFields(const Falling&);
KindFields<Elevator> kindFields(const Elevator&);
KindFields<Pendulum> kindFields(const Pendulum&);
KindFields<Seesaw> kindFields(const Seesaw&);

}  // namespace ledge
