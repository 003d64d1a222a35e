#pragma once

#include <ledge/replay.h>

#include "fields/input.h"

// A replay as a JSON value, which may lie inside a file of another format.
namespace ledge {

/// Throws an `InputError` for the first fault.
Replay readReplay(const Input& root);
Value writeReplay(const Replay& replay);

}  // namespace ledge
