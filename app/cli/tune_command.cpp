#include <ledge/error.h>

#include "analysis/tuning/tune.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/supervisor.h"
#include "fields/json.h"
#include "io/qt_io.h"

namespace ledge {
namespace {

std::string describeTuning(const TuneProgress& progress) {
    std::string text = progress.stage == TuneProgress::Stage::solving ? "solving" : "trying changes";
    if (progress.hardJumps) text += ", hard jumps: " + std::to_string(*progress.hardJumps);
    return text + ", changes: " + std::to_string(progress.changes);
}

class TuneCommand final : public Command {
public:
    std::string name() const override { return "tune"; }
    std::string summary() const override { return "Change a level as little as it takes to leave time for every jump"; }

    void declare(Usage& usage) override {
        usage.input("LEVEL", file_, "The level file, which is not changed");
        usage.output("LEVEL", output_, "Where to write the tuned level");
        usage.number("--window", "S", options_.window, "The time in which to press that every jump must leave (0.15)");
        usage.flag("--hero", options_.hero, "Change the hero's run speed, jump height or air jumps, and no platform");
        usage.number("--seconds", "S", seconds_, "How long to search before answering unknown (60)");
    }

    ExitStatus run() override {
        if (options_.window > mostTunedWindow)
            throw Error("--window must be at most " + toText(mostTunedWindow) + " s, but is " +
                        toText(options_.window));
        const Tuning tuning = search(loadInputLevel(readInput(file_, name(), {DocumentKind::level}), output_));
        const bool isKnown = tuning.result != Tuning::Result::unknown;
        isKnown ? writeFile(output_, tuning.text) : printError(file_.string() + ": " + tuning.obstacle);
        printLine(formatTuning(tuning));
        return isKnown ? ExitStatus::done : ExitStatus::unmet;
    }

private:
    Tuning search(const Level& level) const {
        Supervisor supervisor("Tuning", seconds_);
        return tune(level, file_, output_, options_, [&](const TuneProgress& progress) {
            return supervisor.goOn([&] { return describeTuning(progress); });
        });
    }

    std::filesystem::path file_;
    std::filesystem::path output_;
    TuneOptions options_;
    double seconds_ = 60;
};

}  // namespace

std::unique_ptr<Command> makeTuneCommand() { return std::make_unique<TuneCommand>(); }

}  // namespace ledge
