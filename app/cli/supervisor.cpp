#include "cli/supervisor.h"

#include <csignal>
#include <cstdio>
#include <unistd.h>
#include <utility>

namespace ledge {
namespace {

constexpr double secondsBetweenReports = 0.2;

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

Supervisor::Supervisor(std::string activity, double seconds)
    : activity_(std::move(activity)),
      seconds_(seconds),
      oldHandler_(std::signal(SIGINT, [](int) { interrupted = 1; })),
      onTerminal_(isatty(STDERR_FILENO) != 0) {}

Supervisor::~Supervisor() {
    std::signal(SIGINT, oldHandler_);
    if (lastShown_ > 0) std::fputs("\r\033[K", stderr);
}

bool Supervisor::wasInterrupted() { return interrupted != 0; }

bool Supervisor::goOn(FunctionRef<std::string()> describe) {
    const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    if (onTerminal_ && elapsed > lastShown_ + secondsBetweenReports) {
        lastShown_ = elapsed;
        std::fprintf(stderr, "\r%s: %s, %d s (Ctrl+C stops)\033[K", activity_.c_str(), describe().c_str(),
                     static_cast<int>(elapsed));
    }
    return interrupted == 0 && elapsed < seconds_;
}

}  // namespace ledge
