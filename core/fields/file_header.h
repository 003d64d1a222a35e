#pragma once

#include <string_view>

#include "fields/input.h"

namespace ledge {

/// Throws an `InputError` if the file is of another format, of none, or of a version after `newest`.
void requireFormat(const Input& root, std::string_view format, int newest);

}  // namespace ledge
