#include "analysis/playtest/playtest.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "analysis/playtest/model_player.h"
#include "analysis/solver/aim.h"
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

/// Keeps a playtest's figures up to date as its runs end.
class Tally {
public:
    Tally(const sim::World& world, Playtest& playtest) : world_(world), playtest_(playtest) {}

    void add(const sim::State& end) {
        ++playtest_.runs;
        if (end.finished) addCleared(end.tick);
        for (const sim::Event& event : end.events)
            if (event.type == EventType::died) addDeath(end.hero.feet, event.cause);
    }

private:
    void addCleared(std::int64_t ticks) {
        ticks_.insert(std::ranges::upper_bound(ticks_, ticks), ticks);
        playtest_.cleared = std::ssize(ticks_);
        playtest_.medianSeconds = world_.secondsAt(ticks_[(ticks_.size() - 1) / 2] + ticks_[ticks_.size() / 2]) / 2;
    }

    void addDeath(Vec2 feet, DeathCause cause) {
        std::vector<DeathSpot>& spots = playtest_.deaths;
        auto spot = std::ranges::find_if(spots, [&](const DeathSpot& known) {
            return known.cause == cause && distance(known.feet, feet) < length(world_.hero().size);
        });
        if (spot == spots.end()) spot = spots.insert(spot, {feet, cause});
        spot->feet = spot->feet + (feet - spot->feet) * (1 / static_cast<double>(++spot->count));
        for (; spot != spots.begin() && spot[-1].count < spot->count; --spot) std::iter_swap(spot - 1, spot);
    }

    const sim::World& world_;
    Playtest& playtest_;
    std::vector<std::int64_t> ticks_;  // of each cleared run, in order
};

}  // namespace

Playtest playtest(const sim::World& world, const Replay& way, const PlaytestOptions& options, PlaytestWatcher goOn) {
    Playtest result;
    const auto watch = [&](std::int64_t /*ticksTried*/) { return goOn(result); };
    const sim::World played = worldToPlay(world, way);
    routes::Planning planning(played, 0, watch);
    routes::ModelPlayer player(planning, sim::start(played), way);
    if (planning.stepper.isStopped()) return result;

    const double jitter = options.jitter * world.settings().tickRate;
    result.way = replayOf(player.route());
    result.jumps = chancesOf(played, player.route(), jitter, [&] { return goOn(result); });
    Tally tally(played, result);
    std::mt19937_64 random(options.seed);
    while (result.runs < options.runs && goOn(result)) {
        const sim::State end = player.run(jitter, random);
        if (planning.stepper.isStopped()) break;
        tally.add(end);
    }
    return result;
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
