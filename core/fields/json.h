#pragma once

#include <string>
#include <string_view>

#include "fields/value.h"

namespace ledge {

/// Throws an `InputError` that names `file` and the line, also when the nesting limit is passed.
Value parseJson(std::string_view text, const std::string& file);

/// One line, with members in their own order and numbers that read back exactly.
std::string toJson(const Value& value);

/// The shortest text that reads back as the same number, whatever the locale.
std::string toText(double number);

}  // namespace ledge
