#pragma once

#include <string>
#include <string_view>

#include "fields/input.h"

namespace ledge {

/// Throws an `InputError` if the file is of another format, of none, or of a version after `newest`.
void requireFormat(const Input& root, std::string_view format, int newest);

/// The `format` at the top of a JSON text, which is read no further. Empty if there is none before the first fault.
std::string formatNamedIn(std::string_view text);

}  // namespace ledge
