#include "sim/trace.h"

#include <array>

#include "fields/json.h"
#include "geometry/hasher.h"
#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/state_members.h"

namespace ledge::sim {
namespace {

Value pointValue(Vec2 point) { return Items{point.x + 0.0, point.y + 0.0}; }

Value nameValue(const World& world, BodyId id) {
    const Body* body = world.find(id);
    return body != nullptr ? Value(body->name) : Value();
}

Value objectValue(const World& world, const State& state, const Body& body) {
    const Pose pose = poseOf(world, state, body);
    Members members{{"position", pointValue(positionOf(body, pose))},
                    {"angle", pose.angle + 0.0},
                    {"solid", pose.present && body.isSurface()}};
    if (world.settings().version > 1) members.push_back({"present", pose.present});
    return members;
}

/// Those that are not 0, in order of name.
Members countersOfLine(const World& world, const State& state, std::span<const std::string> kept) {
    Members members;
    const auto add = [&](const std::string& name, std::int64_t value) {
        if (value != 0) members.push_back({name, static_cast<double>(value)});
    };
    const std::span known = world.counters();
    forEachCounterSet(world, state, [&](CounterId counter, std::int64_t value) {
        if (const CounterInfo* info = findById(known, counter)) add(info->name, value);
    });
    for (const auto& clock : world.settings().clocks)
        add(clock.first, counterValue(world, state, counterIdOf(clock.first)));
    for (const std::string& name : kept)
        if (findById(known, counterIdOf(name)) == nullptr && !world.settings().clocks.contains(name))
            add(name, counterValue(world, state, counterIdOf(name)));
    sortKeys(members);
    return members;
}

Value eventValue(const World& world, const Event& event) {
    Members members{{"type", std::string(nameOf(event.type))}};
    if (event.type == EventType::died) members.push_back({"cause", std::string(nameOf(event.cause))});
    if (event.object != BodyId::none) members.push_back({"object", nameValue(world, event.object)});
    return members;
}

}  // namespace

std::uint64_t hashOf(const World& world, const State& state) {
    Hasher hasher;
    hasher.add(world.fingerprint());
    const auto add = [&](const auto& member) { forEachScalar(member, [&](auto scalar) { hasher.add(scalar); }); };
    forEachOf(state, membersOfLonePlay, add);
    if (state.arrival != BodyId::none) forEachOf(state, setOnArrival, add);  // a lone level keeps its released hashes
    return hasher.result();
}

std::string hashText(std::uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); hash != 0; ++digit, hash >>= 4) *digit = "0123456789abcdef"[hash & 15];
    return text;
}

std::string traceLine(const World& world, const State& state, std::span<const Body* const> watched) {
    return traceLine(world, state, watched, {state.tick, state.finished, hashOf(world, state)});
}

std::string traceLine(const World& world, const State& state, std::span<const Body* const> watched,
                      const GameProgress& game) {
    Members objects;
    for (const Body* body : watched) objects.push_back({body->name, objectValue(world, state, *body)});
    Items events;
    for (const Event& event : state.events)
        if (event.type != EventType::finished || game.finished) events.push_back(eventValue(world, event));

    const Hero& hero = state.hero;
    Members line{{"tick", static_cast<double>(game.tick)},
                 {"hero", Members{{"position", pointValue(hero.feet)},
                                  {"velocity", pointValue(hero.velocity)},
                                  {"state", std::string(nameOf(hero.state))},
                                  {"on", nameValue(world, hero.on)}}},
                 {"objects", std::move(objects)},
                 {"events", std::move(events)},
                 {"deaths", state.deaths},
                 {"finished", game.finished},
                 {"hash", hashText(game.hash)}};
    Members counters = countersOfLine(world, state, game.kept);
    if (world.settings().version > 1 || !counters.empty()) line.push_back({"counters", std::move(counters)});
    if (!game.level.empty()) line.push_back({"level", std::string(game.level)});
    return toJson(line);
}

std::string_view nameOf(HeroState state) {
    constexpr std::array names{"idle",        "runningLeft", "runningRight", "jumping",  "falling",
                               "wallSliding", "dashing",     "dead",         "climbing", "swimming"};
    return names.at(static_cast<std::size_t>(state));
}

std::string_view nameOf(EventType type) {
    constexpr std::array names{"jumped",   "bounced", "landed",    "checkpoint", "switched",   "entered",  "respawned",
                               "finished", "died",    "collected", "stomped",    "teleported", "unlocked", "broke"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view nameOf(DeathCause cause) {
    constexpr std::array names{"none", "hazard", "crushed", "fell", "enemy"};
    return names.at(static_cast<std::size_t>(cause));
}

}  // namespace ledge::sim
