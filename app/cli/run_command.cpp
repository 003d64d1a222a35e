#include <ledge/replay.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/watch_list.h"
#include "sim/game_trace.h"

namespace ledge {
namespace {

constexpr std::int64_t defaultTicks = 600;

class RunCommand final : public Command {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override {
        return "Simulate a level, a project or a bundle, and print the state as JSON";
    }

    void declare(Usage& usage) override {
        usage.input("LEVEL|PROJECT", file_, "The level or project file, or a bundle of either");
        usage.file("--replay", "FILE", replay_, "The buttons to hold on each tick");
        usage.count("--ticks", ticks_,
                    "How many ticks to run, unless it is finished first (the replay's length, else 600)");
        usage.flag("--trace", trace_, "Print every tick from 0, not only the last");
        usage.text("--watch", "ID,ID|all", watch_, "The objects to report");
        usage.choice("--expect", {"finished"}, expect_,
                     "Exit with 1 unless the hero reaches a goal; in a project, the game's end");
    }

    ExitStatus run() override {
        const InputFile input = readInput(file_, name(), {DocumentKind::level, DocumentKind::project});
        const sim::Game game = sim::parseGame(input.text, input.path);
        const Replay replay = replay_.empty() ? Replay() : loadReplay(replay_);
        const std::int64_t ticks = ticks_.value_or(replay_.empty() ? defaultTicks : replay.ticks());
        const WatchList watched(game, watch_);

        sim::GameState now = sim::start(game);
        for (; now.tick() < ticks && !sim::isFinished(game, now); sim::step(game, now, replay.at(now.tick())))
            if (trace_) printLine(sim::traceLine(game, now, watched.in(now.visit.level)));
        printLine(sim::traceLine(game, now, watched.in(now.visit.level)));

        if (expect_.empty() || sim::isFinished(game, now)) return ExitStatus::done;
        printError(file_.string() + ": " + shortfallOf(game, now));
        return ExitStatus::unmet;
    }

private:
    static std::string shortfallOf(const sim::Game& game, const sim::GameState& now) {
        const std::string tick = std::to_string(now.tick());
        if (game.isLoneLevel()) return "the hero has reached no goal by tick " + tick;
        return "the game is not finished by tick " + tick + "; the hero is in " +
               game.project().levels[now.visit.level];
    }

    std::filesystem::path file_;
    std::filesystem::path replay_;
    std::optional<std::int64_t> ticks_;
    bool trace_ = false;
    std::string watch_;
    std::string expect_;
};

}  // namespace

std::unique_ptr<Command> makeRunCommand() { return std::make_unique<RunCommand>(); }

}  // namespace ledge
