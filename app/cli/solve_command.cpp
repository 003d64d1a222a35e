#include <chrono>
#include <csignal>
#include <cstdio>
#include <unistd.h>

#include "analysis/solver/solve.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_level.h"
#include "io/qt_io.h"

namespace ledge {
namespace {

volatile std::sig_atomic_t solveInterrupted = 0;

/// While it lives, Ctrl+C only asks the search to stop, and a terminal shows how the search is going.
class SolveSupervisor {
public:
    explicit SolveSupervisor(double seconds)
        : seconds_(seconds), oldHandler_(std::signal(SIGINT, [](int) { solveInterrupted = 1; })) {}
    SolveSupervisor(const SolveSupervisor&) = delete;
    SolveSupervisor& operator=(const SolveSupervisor&) = delete;
    ~SolveSupervisor() {
        std::signal(SIGINT, oldHandler_);
        if (lastShown_ > 0) std::fputs("\r\033[K", stderr);
    }

    bool goOn(const SolveProgress& progress) {
        const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (onTerminal_ && elapsed > lastShown_ + 0.2) {
            lastShown_ = elapsed;
            std::fprintf(stderr, "\rSolving: %d%% of the way, surfaces reached: %zu, %d s (Ctrl+C stops)\033[K",
                         static_cast<int>(100 * progress.share), progress.surfacesReached, static_cast<int>(elapsed));
        }
        return solveInterrupted == 0 && elapsed < seconds_;
    }

private:
    double seconds_;
    void (*oldHandler_)(int);
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool onTerminal_ = isatty(STDERR_FILENO) != 0;
    double lastShown_ = 0;  // s
};

class SolveCommand final : public Command {
public:
    std::string name() const override { return "solve"; }
    std::string summary() const override { return "Search for a way from the spawn to a goal"; }

    void declare(Usage& usage) override {
        usage.input("LEVEL", level_, "The level file");
        usage.file("-o,--output", "REPLAY", output_, "Where to write the way, if one is found");
        usage.number("--seconds", "S", seconds_, "How long to search before answering unknown (60)");
    }

    ExitStatus run() override {
        const sim::World world(loadInputLevel(level_, output_));

        const Verdict verdict = search(world);
        const bool solved = verdict.outcome == Outcome::solved;
        if (solved && !output_.empty()) writeFile(output_, formatReplay(verdict.replay));
        printLine(formatVerdict(world, verdict));
        return solved ? ExitStatus::done : ExitStatus::unmet;
    }

private:
    Verdict search(const sim::World& world) const {
        SolveSupervisor supervisor(seconds_);
        return solve(world, [&](const SolveProgress& progress) { return supervisor.goOn(progress); });
    }

    std::filesystem::path level_;
    std::filesystem::path output_;
    double seconds_ = 60;
};

}  // namespace

std::unique_ptr<Command> makeSolveCommand() { return std::make_unique<SolveCommand>(); }

}  // namespace ledge
