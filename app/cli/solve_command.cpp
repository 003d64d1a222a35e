#include "analysis/solver/game/solve_game.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/supervisor.h"
#include "io/qt_io.h"

namespace ledge {
namespace {

std::string shareOfWay(double share) { return std::to_string(static_cast<int>(100 * share)) + "% of the way"; }

class SolveCommand final : public Command {
public:
    std::string name() const override { return "solve"; }
    std::string summary() const override { return "Search for a way to a goal of a level, or to the end of a project"; }

    void declare(Usage& usage) override {
        usage.input("LEVEL|PROJECT", file_, "The level or project file");
        usage.file("-o,--output", "REPLAY", output_, "Where to write the way, if one is found");
        usage.number("--seconds", "S", seconds_, "How long to search before answering unknown (60)");
    }

    ExitStatus run() override {
        const InputFile input = readInput(file_, name(), {DocumentKind::level, DocumentKind::project});
        const sim::Game game = loadInputGame(input, output_);
        return game.isLoneLevel() ? report(game.world(0), search(game.world(0))) : report(game, search(game));
    }

private:
    Verdict search(const sim::World& world) const {
        Supervisor supervisor("Solving", seconds_);
        return solve(world, [&](const SolveProgress& progress) {
            return supervisor.goOn([&] {
                return shareOfWay(progress.share) + ", surfaces reached: " + std::to_string(progress.surfacesReached);
            });
        });
    }

    GameVerdict search(const sim::Game& game) const {
        Supervisor supervisor("Solving", seconds_);
        return solveGame(game, [&](const GameProgress& progress) {
            return supervisor.goOn([&] {
                return shareOfWay(progress.share) + ", in level " + std::to_string(progress.level + 1) + " of " +
                       std::to_string(game.levels().size());
            });
        });
    }

    template <typename Played, typename Answer>
    ExitStatus report(const Played& played, const Answer& verdict) const {
        const bool solved = verdict.outcome == Outcome::solved;
        if (solved && !output_.empty()) writeFile(output_, formatReplay(verdict.replay));
        printLine(formatVerdict(played, verdict));
        return solved ? ExitStatus::done : ExitStatus::unmet;
    }

    std::filesystem::path file_;
    std::filesystem::path output_;
    double seconds_ = 60;
};

}  // namespace

std::unique_ptr<Command> makeSolveCommand() { return std::make_unique<SolveCommand>(); }

}  // namespace ledge
