#include "sim/counters.h"

#include "geometry/hasher.h"
#include "sim/by_id.h"

namespace ledge::sim {
namespace {

Counter& entryIn(Counters& counters, CounterId id) {
    Counter* place = placeById(counters.entries, id);
    return place != counters.entries.end() && place->id == id ? *place : counters.entries.insert(place, {id});
}

}  // namespace

CounterId counterIdOf(std::string_view name) { return CounterId{Hasher().add(name).result()}; }

Counter Counters::operator[](CounterId id) const {
    const Counter* found = findById(entries, id);
    return found != nullptr ? *found : Counter{id};
}

void Counters::set(CounterId id, std::int64_t value) { entryIn(*this, id).value = value; }

void Counters::setForGood(CounterId id, std::int64_t value) {
    Counter& counter = entryIn(*this, id);
    counter.value = value;
    counter.ticksLeft = 0;
}

void Counters::add(CounterId id, std::int64_t amount) { entryIn(*this, id).value += amount; }

void Counters::setFor(CounterId id, std::int32_t ticks) {
    Counter& counter = entryIn(*this, id);
    counter.value = 1;
    counter.ticksLeft = std::max(ticks, 1);
}

void Counters::setSeen(CounterId id, std::int64_t seen) { entryIn(*this, id).seen = seen; }

void Counters::beginTick() {
    if (entries.empty()) return;
    for (Counter& counter : entries) {
        counter.seen = counter.value;
        if (counter.ticksLeft > 0 && --counter.ticksLeft == 0) counter.value = 0;
    }
    entries.eraseIf([](const Counter& counter) { return counter == Counter{counter.id}; });
}

void Counters::save() {
    for (Counter& counter : entries) counter.saved = counter.value;
}

void Counters::restore() {
    for (Counter& counter : entries) counter = {counter.id, counter.saved, counter.saved, counter.saved};
}

}  // namespace ledge::sim
