#pragma once

#include <chrono>
#include <limits>
#include <string>

#include "geometry/function_ref.h"

namespace ledge {

/// While it lives, Ctrl+C only asks a long task to stop, and a terminal shows how the task is going.
class Supervisor {
public:
    /// `activity` reads as "Solving". The task is also stopped after that many seconds.
    explicit Supervisor(std::string activity, double seconds = std::numeric_limits<double>::infinity());
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor();

    /// `describe` says how far the task has got. It is called only when that is shown.
    bool goOn(FunctionRef<std::string()> describe);

    /// Whether Ctrl+C has been pressed while any supervisor lived.
    static bool wasInterrupted();

private:
    std::string activity_;
    double seconds_;
    void (*oldHandler_)(int);
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool onTerminal_;
    double lastShown_ = 0;  // s
};

}  // namespace ledge
