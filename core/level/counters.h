#pragma once

#include <map>
#include <string>
#include <variant>

#include "fields/table.h"
#include "geometry/function_ref.h"
#include "level/role.h"

// A counter is a named whole number that starts at 0. Objects write counters, and conditions read them.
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

/// A counter that follows the time: 1 for the first part of each period, and 0 for the rest.
struct CounterClock {
    double period = 2;  // s
    double on = 0.5;    // share of a period
    double phase = 0;   // share of a period gone at tick 0
    Members unknown = {};

    friend bool operator==(const CounterClock&, const CounterClock&) = default;
};

const Table<CounterClock>& clockTable();

/// They are found through the role's field table.
void forEachCounterWritten(const Role& role, FunctionRef<void(std::string_view field, const std::string& name)> visit);

}  // namespace ledge
