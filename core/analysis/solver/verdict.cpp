#include "analysis/solver/verdict.h"

#include <algorithm>
#include <array>

#include "analysis/solver/verdict_json.h"
#include "fields/json.h"

namespace ledge {
namespace {

constexpr std::array outcomeNames{"solved", "unreachable", "unknown"};
constexpr std::array reasonNames{"", "no-goal", "stopped", "memory", "props", "timing", "unmodelled", "counters"};

Value countValue(std::int64_t count) { return static_cast<double>(count); }
Value feetValue(Vec2 feet) { return Items{feet.x, feet.y}; }

void addSolution(Value& json, const sim::World& world, const Verdict& verdict) {
    json.set("ticks", countValue(verdict.replay.ticks()));
    json.set("seconds", world.secondsAt(verdict.replay.ticks()));
    const std::optional<JumpSlack> tightest = tightestOf(verdict.jumps);
    json.set("tightest", tightest ? jumpValue(*tightest) : Value());
    Items jumps;
    for (const JumpSlack& jump : verdict.jumps) jumps.push_back(jumpValue(jump));
    json.set("jumps", std::move(jumps));
}

void addFailure(Value& json, const sim::World& world, const Verdict& verdict) {
    if (verdict.reason != Reason::none) json.set("reason", std::string(nameOf(verdict.reason)));
    json.set("nearest", nearestValue(world, verdict));
}

}  // namespace

std::string_view nameOf(Outcome outcome) { return outcomeNames[static_cast<std::size_t>(outcome)]; }

std::string_view nameOf(Reason reason) { return reasonNames[static_cast<std::size_t>(reason)]; }

Value jumpValue(const JumpSlack& jump) {
    return Members{{"tick", countValue(jump.tick)},
                   {"position", feetValue(jump.feet)},
                   {"early", jump.early},
                   {"late", jump.late}};
}

Value nearestValue(const sim::World& world, const Verdict& verdict) {
    if (!verdict.nearest) return {};
    return Members{{"object", world.find(verdict.nearest->surface)->name},
                   {"position", feetValue(verdict.nearest->feet)}};
}

Value reachedValue(const sim::World& world, const Verdict& verdict) {
    std::vector<std::string> reached;
    reached.reserve(verdict.reached.size());
    for (const sim::BodyId surface : verdict.reached) reached.push_back(world.find(surface)->name);
    std::sort(reached.begin(), reached.end());
    reached.erase(std::unique(reached.begin(), reached.end()), reached.end());  // a terrain's parts share its name
    return Items(reached.begin(), reached.end());
}

std::string formatVerdict(const sim::World& world, const Verdict& verdict) {
    Value json;
    json.set("result", std::string(nameOf(verdict.outcome)));
    if (verdict.outcome == Outcome::solved)
        addSolution(json, world, verdict);
    else
        addFailure(json, world, verdict);
    json.set("reached", reachedValue(world, verdict));
    json.set("ticksTried", countValue(verdict.ticksTried));
    return toJson(json);
}

}  // namespace ledge
