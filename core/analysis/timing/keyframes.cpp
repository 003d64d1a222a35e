#include "analysis/timing/keyframes.h"

#include <algorithm>
#include <utility>

namespace ledge {
namespace {

// An hour at 1000 ticks/s then has one every 2048 ticks, and each has room for some hundreds of props.
constexpr std::size_t mostKeyframes = 2048;

}  // namespace

Keyframes::Keyframes(const sim::State& first) : firstTick_(first.tick) { states_.emplace_back(first); }

void Keyframes::offer(const sim::State& state) {
    if (state.tick != tickOf(states_.size())) return;
    if (states_.size() == mostKeyframes) {
        for (std::size_t index = 1; index < mostKeyframes / 2; ++index) states_[index] = std::move(states_[2 * index]);
        states_.resize(mostKeyframes / 2);
        spacing_ *= 2;
    }
    states_.emplace_back(state);
}

void Keyframes::forgetAfter(std::int64_t tick) { states_.resize(indexBefore(tick) + 1); }

std::size_t Keyframes::indexBefore(std::int64_t tick) const {
    const std::int64_t index = std::max<std::int64_t>(0, (tick - firstTick_) / spacing_);
    return std::min(static_cast<std::size_t>(index), states_.size() - 1);
}

}  // namespace ledge
