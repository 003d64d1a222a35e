#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace ledge::test {

/// Random choices that are the same for a seed with every standard library.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t seed() { return static_cast<std::uint32_t>(engine_()); }

    /// From 0 up to, but not including, `count`.
    int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }

    bool oneIn(int count) { return below(count) == 0; }

    /// Both ends included, in 1/1024ths so that sums of them are exact.
    double between(double low, double high) { return low + below(static_cast<int>((high - low) * 1024) + 1) / 1024.0; }

    template <typename Value>
    Value pick(std::initializer_list<Value> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }

private:
    std::mt19937 engine_;
};

}  // namespace ledge::test
