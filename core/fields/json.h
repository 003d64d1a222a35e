#pragma once

#include <string>
#include <string_view>

#include "fields/value.h"
#include "geometry/function_ref.h"

namespace ledge {

/// Throws an `InputError` that names `file` and the line, also when the nesting limit is passed.
Value parseJson(std::string_view text, const std::string& file);

/// The same, but hands over each item of the top-level list `key` as it is read, and leaves that list empty.
/// With it come the top-level members that were read before the list.
Value parseJson(std::string_view text, const std::string& file, std::string_view key,
                FunctionRef<void(const Value&, const Members& before)> takeItem);

/// The text of a file. Where its lines break depends on its structure and never on its numbers, so diffs are small.
std::string toJsonFile(const Value& value);

/// Says of a list in an object that each of its items takes a line, however short they are.
using TakesLines = FunctionRef<bool(const Value& object, const Member& list)>;
std::string toJsonFile(const Value& value, TakesLines takesLines);

/// One line, with members in their own order and numbers that read back exactly.
std::string toJson(const Value& value);

/// The shortest text that reads back as the same number, whatever the locale.
std::string toText(double number);

/// In quotes, escaped and cut short if it is long: for quoting someone's text in a message.
std::string inQuotes(std::string_view text);

}  // namespace ledge
