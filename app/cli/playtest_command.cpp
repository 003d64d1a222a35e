#include "analysis/playtest/playtest.h"
#include "analysis/solver/solve.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/supervisor.h"

namespace ledge {
namespace {

class PlaytestCommand final : public Command {
public:
    std::string name() const override { return "playtest"; }
    std::string summary() const override {
        return "Let a model of a player try a level, and count its clears and deaths";
    }

    void declare(Usage& usage) override {
        usage.input("LEVEL", file_, "The level file");
        usage.number("--jitter", "MS", jitter_, "The standard deviation of the model's errors in timing (50)");
        usage.count("--runs", runs_, "How many times it tries (200)");
        usage.count("--seed", seed_, "Another seed gives other errors (0)");
        usage.number("--seconds", "S", seconds_, "How long to search for a way for it to follow (60)");
    }

    ExitStatus run() override {
        const sim::World world(loadInputLevel(readInput(file_, name(), {DocumentKind::level}), {}));
        PlaytestOptions options{.jitter = jitter_ / 1000, .seed = static_cast<std::uint64_t>(seed_.value_or(0))};
        options.runs = runs_.value_or(options.runs);

        const Verdict verdict = searchWay(world);
        printLine(formatPlaytest(verdict.outcome == Outcome::solved ? play(world, verdict.replay, options)
                                                                    : withNoWay(verdict, options)));
        return ExitStatus::done;
    }

private:
    Verdict searchWay(const sim::World& world) const {
        Supervisor supervisor("Looking for a way", seconds_);
        return solve(world, [&](const SolveProgress& progress) {
            return supervisor.goOn([&] { return std::to_string(static_cast<int>(100 * progress.share)) + "%"; });
        });
    }

    static Playtest play(const sim::World& world, const Replay& way, const PlaytestOptions& options) {
        Supervisor supervisor("Playtesting");
        return playtest(world, way, options, [&](const Playtest& soFar) {
            return supervisor.goOn([&] {
                return std::to_string(soFar.runs) + " of " + std::to_string(options.runs) + " runs, " +
                       std::to_string(soFar.cleared) + " cleared";
            });
        });
    }

    /// Each run ends at the spawn.
    Playtest withNoWay(const Verdict& verdict, const PlaytestOptions& options) const {
        if (Supervisor::wasInterrupted()) return {};
        printWarning(file_.string() + ": the model knows no way to a goal; " +
                     (verdict.reason == Reason::stopped ? "more --seconds may find one" : "\"ledge solve\" says why"));
        return {.runs = options.runs};
    }

    std::filesystem::path file_;
    double jitter_ = 50;  // ms
    std::optional<std::int64_t> runs_;
    std::optional<std::int64_t> seed_;
    double seconds_ = 60;
};

}  // namespace

std::unique_ptr<Command> makePlaytestCommand() { return std::make_unique<PlaytestCommand>(); }

}  // namespace ledge
