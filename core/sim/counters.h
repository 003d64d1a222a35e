#pragma once

#include <cstdint>
#include <string_view>

#include "sim/inline_vector.h"

namespace ledge::sim {

/// Stands for a counter's name, of which it is a hash.
enum class CounterId : std::uint64_t {};

CounterId counterIdOf(std::string_view name);

struct Counter {
    CounterId id = {};
    std::int64_t value = 0;
    std::int64_t seen = 0;       // what conditions read: the value that it had when this tick began
    std::int64_t saved = 0;      // at the last checkpoint
    std::int32_t ticksLeft = 0;  // until it goes back to 0, if it does

    friend bool operator==(const Counter&, const Counter&) = default;
};

/// The counters of a state, apart from clocks. One that is 0, and has nothing else to remember, takes no room.
struct Counters {
    InlineVector<Counter, 24> entries;  // in order of id

    /// All 0 if it has no entry.
    Counter operator[](CounterId id) const;

    void set(CounterId id, std::int64_t value);
    /// The same, and stops its timer.
    void setForGood(CounterId id, std::int64_t value);
    void add(CounterId id, std::int64_t amount);
    /// Makes it 1 on this tick and for the rest of that many, and then 0.
    void setFor(CounterId id, std::int32_t ticks);
    /// Makes it 1 on this tick. It runs out on the next, unless it is held again or a timer has longer to go.
    void hold(CounterId id) { setFor(id, (*this)[id].ticksLeft); }
    /// Changes what conditions read on this tick.
    void setSeen(CounterId id, std::int64_t seen);

    /// Lets conditions see the last tick's changes, and runs the timers.
    void beginTick();

    void save();
    /// Goes back to the last `save`, or to the start.
    void restore();
};

}  // namespace ledge::sim
