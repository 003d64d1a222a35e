#include "analysis/timing/keyframes.h"

#include <algorithm>

namespace ledge {
namespace {

// An hour at 1000 ticks/s then has one every 2048 ticks, and each has room for some hundreds of props.
constexpr std::size_t mostKeyframes = 2048;

}  // namespace

const sim::State& Keyframes::before(std::int64_t tick) const { return states_[indexBefore(tick)]; }

void Keyframes::offer(const sim::State& state) {
    if (state.tick != states_.back().tick + spacing_) return;
    if (states_.size() == mostKeyframes) {
        for (std::size_t index = 1; index < mostKeyframes / 2; ++index) states_[index] = states_[2 * index];
        states_.resize(mostKeyframes / 2);
        spacing_ *= 2;
    }
    states_.push_back(state);
}

void Keyframes::forgetAfter(std::int64_t tick) { states_.resize(indexBefore(tick) + 1); }

std::size_t Keyframes::indexBefore(std::int64_t tick) const {
    const std::int64_t index = std::max<std::int64_t>(0, (tick - first().tick) / spacing_);
    return std::min(static_cast<std::size_t>(index), states_.size() - 1);
}

}  // namespace ledge
