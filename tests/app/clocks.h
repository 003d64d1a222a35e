#pragma once

#include <QAbstractEventDispatcher>
#include <atomic>

#include "view/stopwatch.h"

// For tests that must give the same answer on a busy machine.
namespace ledge::test {

/// How long to wait for what must happen. Only a test that fails waits it out.
constexpr int patienceMs = 120'000;

/// While one lives, time passes for the program's stopwatches only when the test says so.
class ManualClock {
public:
    ManualClock() = default;
    ManualClock(const ManualClock&) = delete;
    ManualClock& operator=(const ManualClock&) = delete;
    ~ManualClock() { Stopwatch::exchangeSource(replaced_); }

    void advance(std::chrono::nanoseconds by) { time() = time().load() + by; }

private:
    static std::atomic<std::chrono::nanoseconds>& time() {
        static std::atomic<std::chrono::nanoseconds> now;
        return now;
    }

    Stopwatch::Source replaced_ = Stopwatch::exchangeSource([] { return time().load(); });
};

/// How many of this thread's timers will fire within a few seconds. With none, no waiting would make anything happen.
/// Those due later are Qt's own, which empty its caches.
inline int timersDueSoon() {
    constexpr int soonMs = 5000;
    constexpr int highestId = 1000;  // Qt counts from 1, and uses the ids of stopped timers again
    int count = 0;
    for (int id = 1; id <= highestId; ++id)
        if (const int left = QAbstractEventDispatcher::instance()->remainingTime(id); left >= 0 && left < soonMs)
            ++count;
    return count;
}

}  // namespace ledge::test
