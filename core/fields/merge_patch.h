#pragma once

#include "fields/value.h"

namespace ledge {

/// Applies a JSON merge patch (RFC 7386).
void mergePatch(Value& target, const Value& patch);

}  // namespace ledge
