#include "sim/counter_readers.h"

#include "sim/by_id.h"
#include "sim/presence.h"
#include "sim/props/hold_switches.h"

namespace ledge::sim {

CounterReaders::CounterReaders(const World& world, std::vector<Reading> readings) : readings_(std::move(readings)) {
    std::sort(readings_.begin(), readings_.end());
    readings_.erase(std::unique(readings_.begin(), readings_.end()), readings_.end());
    for (const CompiledClock& clock : world.clocks())
        if (std::ranges::binary_search(readings_, clock.id, {}, &Reading::first)) clocks_.push_back(clock.id);
}

void CounterReaders::forEachAffected(const World& world, const State& before, const State& after,
                                     FunctionRef<void(std::uint32_t)> visit) const {
    if (readings_.empty()) return;
    const auto compare = [&](CounterId counter) {
        if (valueSeen(world, before, counter) == valueSeen(world, after, counter)) return;
        auto reading = std::lower_bound(readings_.begin(), readings_.end(), Reading(counter, 0));
        for (; reading != readings_.end() && reading->first == counter; ++reading) visit(reading->second);
    };
    for (const CounterId clock : clocks_) compare(clock);
    for (const Counter& counter : after.counters.entries) compare(counter.id);
    for (const Counter& counter : before.counters.entries)
        if (findById(after.counters.entries, counter.id) == nullptr) compare(counter.id);
    const StartingPresses* pressesBefore = pressesSeen(world, before);
    const StartingPresses* pressesAfter = pressesSeen(world, after);
    if (pressesBefore == pressesAfter) return;
    for (const CounterId counter : (pressesAfter != nullptr ? pressesAfter : pressesBefore)->counters())
        compare(counter);
}

}  // namespace ledge::sim
