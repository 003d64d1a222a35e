#pragma once

#include <chrono>

namespace ledge {

/// Measures time on the wall. Whatever acts on how long something took reads it here, so that a test can be the clock.
class Stopwatch {
public:
    /// Gives the time since any fixed moment. It may be called on any thread.
    using Source = std::chrono::nanoseconds (*)();

    /// Makes every stopwatch read that source, and returns the one that they read until now.
    static Source exchangeSource(Source source);

    std::chrono::nanoseconds elapsed() const { return now() - start_; }
    /// Starts again from zero, and returns what had elapsed.
    std::chrono::nanoseconds restart();

private:
    static std::chrono::nanoseconds now();

    std::chrono::nanoseconds start_ = now();
};

}  // namespace ledge
