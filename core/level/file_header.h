#pragma once

#include <string_view>

#include "fields/input.h"

namespace ledge {

/// The `version` of the level and replay files that this program writes, and the newest that it reads.
constexpr int fileVersion = 1;

/// Throws an `InputError` if the file is of another format, of none, or of a newer version.
void requireFormat(const Input& root, std::string_view format);

}  // namespace ledge
