#pragma once

#include <map>
#include <string>
#include <variant>

#include "fields/input.h"

namespace ledge {

/// What a condition asks of one counter: above 0 (true), 0 (false), or at least that number.
using Requirement = std::variant<bool, int>;

/// Holds if every counter that it names meets its requirement. An empty one always holds.
struct Condition {
    std::map<std::string, Requirement> requirements = {};

    friend bool operator==(const Condition&, const Condition&) = default;
};

void decode(Condition& condition, const Input& input, const FieldInfo& info);
Value encode(const Condition& condition, const FieldInfo& info);

}  // namespace ledge
