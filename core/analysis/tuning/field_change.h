#pragma once

#include <string>

#include "fields/value.h"

namespace ledge {

/// One number of a level, as it was and as it is tuned.
struct FieldChange {
    std::string object;  // an id; empty for the hero
    std::string field;   // such as motion.nodes.1.at.0, or hero.runSpeed
    Value from;          // its default if the file gave none; null if that is "never" or "no limit"
    Value to;

    friend bool operator==(const FieldChange&, const FieldChange&) = default;
};

}  // namespace ledge
