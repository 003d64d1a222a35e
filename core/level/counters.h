#pragma once

#include <string>

#include "fields/condition.h"
#include "fields/table.h"
#include "geometry/function_ref.h"
#include "level/role.h"

// A counter is a named whole number that starts at 0. Objects write counters, and conditions read them.
namespace ledge {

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
