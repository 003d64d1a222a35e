#include "analysis/explore/explore.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/supervisor.h"

namespace ledge {
namespace {

class ExploreCommand final : public Command {
public:
    std::string name() const override { return "explore"; }
    std::string summary() const override { return "Find where a player can get stuck, and what cannot be collected"; }

    void declare(Usage& usage) override {
        usage.input("LEVEL", file_, "The level file");
        usage.number("--seconds", "S", seconds_, "How long to search before giving the answer so far (60)");
    }

    ExitStatus run() override {
        const sim::World world(loadInputLevel(readInput(file_, name(), {DocumentKind::level}), {}));
        const Exploration found = search(world);
        printLine(formatExploration(world, found));
        return found.traps.empty() ? ExitStatus::done : ExitStatus::unmet;
    }

private:
    Exploration search(const sim::World& world) const {
        Supervisor supervisor("Exploring", seconds_);
        return explore(world, [&](const ExploreProgress& progress) {
            return supervisor.goOn([&] {
                return "places stood on: " + std::to_string(progress.places) +
                       ", traps: " + std::to_string(progress.traps.size());
            });
        });
    }

    std::filesystem::path file_;
    double seconds_ = 60;
};

}  // namespace

std::unique_ptr<Command> makeExploreCommand() { return std::make_unique<ExploreCommand>(); }

}  // namespace ledge
