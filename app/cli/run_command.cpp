#include <algorithm>
#include <ledge/error.h>
#include <ledge/replay.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "sim/step.h"
#include "sim/trace.h"

namespace ledge {
namespace {

constexpr std::int64_t defaultTicks = 600;

class RunCommand final : public Command {
public:
    std::string name() const override { return "run"; }
    std::string summary() const override { return "Simulate a level and print the state as JSON"; }

    void declare(Usage& usage) override {
        usage.input("LEVEL", level_, "The level file");
        usage.file("--replay", "FILE", replay_, "The buttons to hold on each tick");
        usage.count("--ticks", ticks_,
                    "How many ticks to run, unless the goal comes first (the replay's length, else 600)");
        usage.flag("--trace", trace_, "Print every tick from 0, not only the last");
        usage.text("--watch", "ID,ID|all", watch_, "The objects to report");
        usage.choice("--expect", {"finished"}, expect_, "Exit with 1 unless the hero reaches a goal");
    }

    ExitStatus run() override {
        const sim::World world(loadLevel(level_));
        const Replay replay = replay_.empty() ? Replay() : loadReplay(replay_);
        const std::int64_t ticks = ticks_.value_or(replay_.empty() ? defaultTicks : replay.ticks());
        const std::vector<const sim::Body*> watched = watchedIn(world);

        sim::State state = sim::start(world);
        for (; state.tick < ticks && !state.finished; sim::step(world, state, replay.at(state.tick)))
            if (trace_) printLine(sim::traceLine(world, state, watched));
        printLine(sim::traceLine(world, state, watched));

        if (expect_.empty() || state.finished) return ExitStatus::done;
        printError(level_.string() + ": the hero has reached no goal by tick " + std::to_string(state.tick));
        return ExitStatus::unmet;
    }

private:
    /// In version 1 only these can be watched.
    static bool isPlatformOrProp(const sim::Body& body) { return body.isPlatform() || body.isProp(); }

    /// In the order of their ids, so that the output does not depend on how they were asked for.
    std::vector<const sim::Body*> watchedIn(const sim::World& world) const {
        std::vector<const sim::Body*> bodies;
        const auto addIfItChanges = [&](const sim::Body& body) {
            if (isPlatformOrProp(body) || (world.settings().version > 1 && (body.canMove() || body.isConditional)))
                bodies.push_back(&body);
        };
        if (watch_ == "all")
            world.forEachBody(addIfItChanges);
        else
            bodies = namedIn(world);
        std::sort(bodies.begin(), bodies.end(), [](const auto* a, const auto* b) { return a->name < b->name; });
        bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
        return bodies;
    }

    std::vector<const sim::Body*> namedIn(const sim::World& world) const {
        std::vector<const sim::Body*> bodies;
        for (std::string_view rest = watch_; !rest.empty();) {
            const std::string_view id = world.find(rest) ? rest : rest.substr(0, rest.find(','));  // an id may hold one
            rest.remove_prefix(std::min(id.size() + 1, rest.size()));
            const sim::Body* body = world.find(id);
            if (!body) throw Error(level_.string() + ": --watch: there is no object " + inQuotes(id));
            if (isPlatformOrProp(*body) || world.settings().version > 1)
                bodies.push_back(body);
            else
                printWarning("--watch: " + inQuotes(id) + " is neither a platform nor a prop");
        }
        return bodies;
    }

    std::filesystem::path level_;
    std::filesystem::path replay_;
    std::optional<std::int64_t> ticks_;
    bool trace_ = false;
    std::string watch_;
    std::string expect_;
};

}  // namespace

std::unique_ptr<Command> makeRunCommand() { return std::make_unique<RunCommand>(); }

}  // namespace ledge
