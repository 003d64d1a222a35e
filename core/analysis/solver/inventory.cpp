#include "analysis/solver/inventory.h"

#include <limits>
#include <unordered_set>

#include "analysis/ranges.h"
#include "analysis/solver/situation.h"
#include "analysis/solver/world_parts.h"
#include "sim/presence.h"
#include "sim/state_members.h"

namespace ledge::solver {
namespace {

constexpr std::int64_t neverEnough = std::numeric_limits<std::int64_t>::max();

// As in situation.cpp, a member that is not listed goes into the key whole.
constexpr std::tuple countersListed{&sim::Counters::entries};
constexpr std::tuple counterListed{&sim::Counter::value, &sim::Counter::ticksLeft, &sim::Counter::seen,
                                   &sim::Counter::saved};
constexpr std::tuple goneListed{&sim::GoneSet::ids, &sim::GoneSet::saved};

}  // namespace

Inventory::Inventory(const sim::World& world, const Resolution& resolution) : world_(world), resolution_(resolution) {
    std::unordered_set<sim::BodyId> needed;  // by another body
    world.forEachBody([&](const sim::Body& body) {
        forEachCounterRead(body, [this](const sim::CounterRange& range) {
            const std::int64_t tooMuch = range.most < neverEnough ? range.most + 1 : 1;
            enough_[range.counter] = std::max({enough_[range.counter], range.least, tooMuch});
        });
        forEachBodyNeeded(world, body, [&](const sim::Body& other) { needed.insert(other.id); });
    });
    world.forEachBody([&](const sim::Body& body) {
        const auto* pickup = std::get_if<Pickup>(body.role.get());
        forEachCounterWritten(*body.role, [&](std::string_view /*field*/, const std::string& name) {
            const auto read = enough_.find(sim::counterIdOf(name));
            if (read == enough_.end() || read->second == neverEnough || pickup != nullptr) return;
            read->second = body.lock ? read->second + 1 : neverEnough;  // a switch may take it back to 0
        });
        if (!body.can.canBeGone || needed.contains(body.id)) return;
        if (pickup != nullptr)
            losses_[body.id] = {.onlyFills = sim::counterIdOf(pickup->counter)};
        else if (!body.lock)
            losses_[body.id] = {.isLocal = true, .range = rangeOf(world, body)};
    });
}

bool Inventory::hasEnough(const sim::State& state, sim::CounterId counter) const {
    const auto read = enough_.find(counter);
    return read == enough_.end() || state.counters[counter].value >= read->second;
}

void Inventory::addTo(Situation& situation, const sim::State& state) const {
    situation.key.addAllBut<goneListed>(state.gone).addAllBut<countersListed>(state.counters);
    if (state.counters.entries.empty() && state.gone.ids.empty() && !world_.hasHoldSwitches()) return;
    const Rect near = grown(rectAround(state.hero.feet, {}), resolution_.jumpRange);
    std::uint64_t gone = 0;  // a sum, as the order depends on checkpoints
    std::int64_t changes = 0;
    for (const sim::BodyId id : state.gone.ids) {
        const auto found = losses_.find(id);
        const Loss loss = found != losses_.end() ? found->second : Loss();
        if (loss.onlyFills && hasEnough(state, *loss.onlyFills)) continue;
        if (loss.isLocal && !resolution_.isFine() && !touches(near, loss.range)) {
            situation.rough = true;
            continue;
        }
        gone += Key().add(id).value();
        if (!loss.isLocal) ++changes;
    }
    if (gone != 0) situation.key.add(gone);

    Key values = Key().add(changes);
    std::uint64_t counts = 0;  // a sum, as those that props hold come last
    sim::forEachCounterSet(world_, state, [&](sim::CounterId id, std::int64_t value) {
        const auto read = enough_.find(id);
        if (read == enough_.end()) return;
        const sim::Counter counter = state.counters[id];
        counts += Key().addAllBut<counterListed>(counter).add(std::min(value, read->second)).value();
        // The pickups that made it enough are no longer counted.
        changes += value >= read->second ? read->second + 1 : 1;
        situation.key.add(counter.ticksLeft > 0).addCell(counter.ticksLeft, 2 * resolution_.stride);
        situation.lead += world_.secondsAt(counter.ticksLeft) * world_.hero().runSpeed;
    });
    values.add(counts);
    if (changes == 0) return;
    situation.place.add(values.value());
    situation.changes.add(values.value());
    situation.changeCount += changes;
}

}  // namespace ledge::solver
