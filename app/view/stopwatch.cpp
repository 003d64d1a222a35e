#include "view/stopwatch.h"

#include <atomic>
#include <utility>

namespace ledge {
namespace {

std::chrono::nanoseconds steadyTime() { return std::chrono::steady_clock::now().time_since_epoch(); }

std::atomic<Stopwatch::Source> timeSource = steadyTime;

}  // namespace

Stopwatch::Source Stopwatch::exchangeSource(Source source) { return timeSource.exchange(source); }

std::chrono::nanoseconds Stopwatch::restart() {
    const std::chrono::nanoseconds before = std::exchange(start_, now());
    return start_ - before;
}

std::chrono::nanoseconds Stopwatch::now() { return timeSource.load()(); }

}  // namespace ledge
