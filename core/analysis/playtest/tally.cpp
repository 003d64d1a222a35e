#include "analysis/playtest/tally.h"

#include <algorithm>
#include <functional>

namespace ledge {

void Tally::add(const sim::State& end) {
    ++runs_;
    if (end.finished) {
        ++cleared_;
        ++clears_[end.tick];
    }
    for (const sim::Event& event : end.events)
        if (event.type == EventType::died) addDeaths({end.hero.feet, event.cause, 1});
}

void Tally::add(const Tally& other) {
    runs_ += other.runs_;
    cleared_ += other.cleared_;
    for (const auto& [ticks, count] : other.clears_) clears_[ticks] += count;
    for (const DeathSpot& spot : other.deaths_) addDeaths(spot);
}

void Tally::fillIn(Playtest& playtest) const {
    playtest.runs = runs_;
    playtest.cleared = cleared_;
    if (cleared_ > 0)
        playtest.medianSeconds = world_->secondsAt(clearTicksAt((cleared_ - 1) / 2) + clearTicksAt(cleared_ / 2)) / 2;
    playtest.deaths = deaths_;
    std::ranges::stable_sort(playtest.deaths, std::greater(), &DeathSpot::count);
}

void Tally::addDeaths(const DeathSpot& deaths) {
    const auto near = std::ranges::find_if(deaths_, [&](const DeathSpot& spot) {
        return spot.cause == deaths.cause && distance(spot.feet, deaths.feet) < length(world_->hero().size);
    });
    if (near == deaths_.end()) return deaths_.push_back(deaths);
    near->count += deaths.count;
    near->feet = near->feet +
                 (deaths.feet - near->feet) * (static_cast<double>(deaths.count) / static_cast<double>(near->count));
}

/// Of the cleared run that has so many quicker ones before it.
std::int64_t Tally::clearTicksAt(std::int64_t rank) const {
    auto clear = clears_.begin();
    for (; rank >= clear->second; ++clear) rank -= clear->second;
    return clear->first;
}

}  // namespace ledge
