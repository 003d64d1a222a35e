#include "analysis/playtest/playtest.h"

#include <algorithm>
#include <array>
#include <future>
#include <mutex>
#include <random>

#include "analysis/playtest/model_player.h"
#include "analysis/playtest/tally.h"
#include "analysis/solver/slack.h"
#include "analysis/solver/world_parts.h"
#include "fields/json.h"
#include "sim/trace.h"

namespace ledge {
namespace {

bool endsInGoal(const sim::World& world, const Replay& way) {
    sim::State state = sim::start(world);
    while (state.tick < way.ticks() && !routes::isOver(state)) sim::step(world, state, way.at(state.tick));
    return state.finished;
}

/// Without what cannot matter, as the solver has it, unless that spoils a way with no room for error at all.
sim::World worldToPlay(const sim::World& world, const Replay& way) {
    const sim::World apart = solver::withTerrainsApart(world).value_or(world);
    sim::World part = solver::partThatMatters(apart);
    return endsInGoal(part, way) ? part : apart;
}

/// `jitter` is in ticks.
std::vector<JumpChance> chancesOf(const sim::World& world, std::span<const routes::Leg> route, double jitter,
                                  FunctionRef<bool()> goOn) {
    std::vector<JumpChance> jumps;
    for (const JumpSlack& jump : slackOfJumps(world, sim::start(world), replayOf(route), goOn))
        jumps.push_back({jump.tick, jump.feet, world.secondsAt(jump.window()), 1});

    // A change of buttons counts towards the next jump of its leg or, if there is none, the last.
    std::int64_t tick = 0;
    for (const routes::Leg& leg : route) {
        const std::int64_t end = tick + leg.ticks();
        auto jump = std::ranges::upper_bound(jumps, tick, {}, &JumpChance::tick);
        const auto afterLeg = std::ranges::upper_bound(jumps, end, {}, &JumpChance::tick);
        for (const routes::Hold& hold : std::span(leg.holds).first(jump == afterLeg ? 0 : leg.holds.size())) {
            tick += hold.ticks;
            while (jump->tick <= tick && jump + 1 != afterLeg) ++jump;
            jump->chance *= hold.chanceWith(jitter);
        }
        tick = end;
    }
    return jumps;
}

/// Two players share the runs, each on a thread of its own and with a memory of its own. So the answer does not depend
/// on which is quicker.
class PlayerPair {
public:
    PlayerPair(const sim::World& world, const Replay& way, const PlaytestOptions& options, PlaytestWatcher goOn)
        : world_(worldToPlay(world, way)), way_(way), options_(options), goOn_(goOn) {}

    Playtest run() {
        std::future<void> second = std::async(std::launch::async, [this] { play(1); });
        play(0);
        second.get();
        return std::move(result_);
    }

private:
    bool goOn() {
        const std::scoped_lock lock(mutex_);
        isStopped_ = isStopped_ || !goOn_(result_);
        return !isStopped_;
    }

    void play(std::uint32_t player) {
        const auto watch = [this](std::int64_t /*ticksTried*/) { return goOn(); };
        routes::Planning planning(world_, 0, watch);
        routes::ModelPlayer model(planning, sim::start(world_), way_);
        const double jitter = options_.jitter * world_.settings().tickRate;
        if (player == 0 && !planning.stepper.isStopped()) {
            std::vector<JumpChance> jumps = chancesOf(world_, model.route(), jitter, [this] { return goOn(); });
            const std::scoped_lock lock(mutex_);
            result_.jumps = std::move(jumps);
        }

        std::seed_seq seed{options_.seed, options_.seed >> 32U, std::uint64_t{player}};
        std::mt19937_64 random(seed);
        for (std::int64_t run = player; run < options_.runs && goOn(); run += 2) {
            const sim::State end = model.run(jitter, random);
            if (!planning.stepper.isStopped()) note(player, end);
        }
    }

    void note(std::uint32_t player, const sim::State& end) {
        const std::scoped_lock lock(mutex_);
        tallies_.at(player).add(end);
        Tally both = tallies_[0];
        both.add(tallies_[1]);
        both.fillIn(result_);
    }

    sim::World world_;
    const Replay& way_;
    const PlaytestOptions& options_;
    PlaytestWatcher goOn_;

    std::mutex mutex_;  // for the watcher, and for the rest
    bool isStopped_ = false;
    std::array<Tally, 2> tallies_{Tally(world_), Tally(world_)};
    Playtest result_;
};

}  // namespace

Playtest playtest(const sim::World& world, const Replay& way, const PlaytestOptions& options, PlaytestWatcher goOn) {
    return PlayerPair(world, way, options, goOn).run();
}

std::string formatPlaytest(const Playtest& playtest) {
    const auto countOf = [](std::int64_t count) { return Value(static_cast<double>(count)); };
    Items deaths;
    for (const DeathSpot& spot : playtest.deaths) {
        deaths.emplace_back(Members{{"position", Items{spot.feet.x, spot.feet.y}},
                                    {"cause", std::string(sim::nameOf(spot.cause))},
                                    {"count", countOf(spot.count)}});
    }
    Items jumps;
    for (const JumpChance& jump : playtest.jumps) {
        jumps.emplace_back(Members{{"tick", countOf(jump.tick)},
                                   {"position", Items{jump.feet.x, jump.feet.y}},
                                   {"window", jump.window},
                                   {"chance", jump.chance}});
    }
    return toJson(Members{{"runs", countOf(playtest.runs)},
                          {"cleared", countOf(playtest.cleared)},
                          {"clearRate", playtest.clearRate()},
                          {"medianSeconds", playtest.medianSeconds ? Value(*playtest.medianSeconds) : Value()},
                          {"deaths", std::move(deaths)},
                          {"jumps", std::move(jumps)}});
}

}  // namespace ledge
