#include <algorithm>

#include "analysis/solver/game/solve_game.h"
#include "analysis/solver/verdict_json.h"
#include "fields/json.h"

namespace ledge {
namespace {

void addRoute(Value& json, const sim::Game& game, const GameVerdict& verdict) {
    Items route;
    Items jumps;
    std::vector<JumpSlack> slacks;  // of those jumps
    double seconds = 0;
    for (const Stay& stay : verdict.stays) {
        const sim::World& world = game.world(stay.entrance.level);
        const std::string& level = game.project().levels[stay.entrance.level];
        route.emplace_back(Members{
            {"level", level}, {"tick", static_cast<double>(stay.firstTick)}, {"goal", world.find(stay.goal)->name}});
        seconds += world.secondsAt(stay.way.replay.ticks() + (&stay != &verdict.stays.back() ? 1 : 0));
        for (JumpSlack jump : stay.way.jumps) {
            jump.tick += stay.firstTick;
            slacks.push_back(jump);
            jumps.emplace_back(jumpValue(jump)).set("level", level);
        }
    }
    const auto tightest = std::ranges::min_element(slacks, {}, &JumpSlack::window);
    json.set("ticks", static_cast<double>(verdict.replay.ticks()));
    json.set("seconds", seconds);
    json.set("route", std::move(route));
    json.set("tightest", slacks.empty() ? Value() : jumps[static_cast<std::size_t>(tightest - slacks.begin())]);
    json.set("jumps", std::move(jumps));
}

void addSetback(Value& json, const sim::Game& game, const GameVerdict& verdict) {
    if (verdict.reason != Reason::none) json.set("reason", std::string(nameOf(verdict.reason)));
    const sim::World& world = game.world(verdict.stuckIn.value_or(0));
    json.set("level", verdict.stuckIn ? Value(game.project().levels[*verdict.stuckIn]) : Value());
    json.set("nearest", nearestValue(world, verdict.stuck));
    json.set("reached", reachedValue(world, verdict.stuck));
}

}  // namespace

std::string formatVerdict(const sim::Game& game, const GameVerdict& verdict) {
    Value json;
    json.set("result", std::string(nameOf(verdict.outcome)));
    if (verdict.outcome == Outcome::solved)
        addRoute(json, game, verdict);
    else
        addSetback(json, game, verdict);
    json.set("ticksTried", static_cast<double>(verdict.ticksTried));
    return toJson(json);
}

}  // namespace ledge
