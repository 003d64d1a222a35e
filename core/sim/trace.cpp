#include "sim/trace.h"

#include <array>

#include "fields/json.h"
#include "sim/hasher.h"
#include "sim/pose.h"
#include "sim/props/prop_states.h"

namespace ledge::sim {
namespace {

void addHero(Hasher& hasher, const Hero& hero) {
    hasher.add(hero.feet, hero.velocity, hero.on, hero.state, hero.pushing, hero.run, hero.fall, hero.carried);
    hasher.add(hero.ramp, hero.rampShare, hero.rise, hero.riseSeconds, hero.facing, hero.wall, hero.blocked);
    hasher.add(hero.canDash, hero.boarded, hero.teleported, hero.airJumpsUsed);
    hasher.add(hero.held.left, hero.held.right, hero.held.down, hero.held.jump, hero.held.dash);
    hasher.add(hero.shoveTicks, hero.coyoteTicks, hero.bufferTicks, hero.dashTicks, hero.deadTicks);
}

void addProps(Hasher& hasher, const PropStates& states) {
    for (const PropState& prop : states.props) {
        hasher.add(prop.id, prop.mode, prop.carrier, prop.offset, prop.angle, prop.buried, prop.velocity, prop.spin,
                   prop.carried, prop.belt, prop.restSeconds, prop.stay.seconds, prop.stay.shift, prop.stay.turn,
                   prop.supported, prop.layer, prop.forced);
        for (const BodyId carrier : prop.otherCarriers) hasher.add(carrier);
    }
    for (const Grip& grip : states.grips)
        hasher.add(grip.a, grip.b, grip.part, grip.feature, grip.normalForce, grip.tangentForce);
}

Value pointValue(Vec2 point) { return Items{point.x + 0.0, point.y + 0.0}; }

Value nameValue(const World& world, BodyId id) {
    const Body* body = world.find(id);
    return body != nullptr ? Value(body->name) : Value();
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
    hasher.add(world.fingerprint(), state.tick, state.respawnTick, state.respawnPoint, state.deaths, state.finished);
    addHero(hasher, state.hero);
    for (const auto& [id, progress, switched, forced, leapt] : state.triggered)
        hasher.add(id, progress.stage, progress.from, progress.to, progress.heading, progress.seconds, progress.amount,
                   switched, forced, leapt);
    hasher.add(state.insideZones.size(), state.passingThrough.size(), state.droppingThrough.size());
    for (const BodyId zone : state.insideZones) hasher.add(zone);
    for (const BodyId surface : state.passingThrough) hasher.add(surface);
    for (const TopId top : state.droppingThrough) hasher.add(top.body, top.piece);
    for (const Event& event : state.events) hasher.add(event.type, event.cause, event.object);
    if (state.props) addProps(hasher, *state.props);
    return hasher.result();
}

std::string hashText(std::uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); hash != 0; ++digit, hash >>= 4) *digit = "0123456789abcdef"[hash & 15];
    return text;
}

std::string traceLine(const World& world, const State& state, std::span<const Body* const> watched) {
    Members objects;
    for (const Body* body : watched) {
        const Pose pose = poseOf(world, state, *body);
        objects.push_back({body->name, Members{{"position", pointValue(positionOf(*body, pose))},
                                               {"angle", pose.angle + 0.0},
                                               {"solid", pose.present}}});
    }
    Items events;
    for (const Event& event : state.events) events.push_back(eventValue(world, event));

    const Hero& hero = state.hero;
    return toJson(Members{{"tick", static_cast<double>(state.tick)},
                          {"hero", Members{{"position", pointValue(hero.feet)},
                                           {"velocity", pointValue(hero.velocity)},
                                           {"state", std::string(nameOf(hero.state))},
                                           {"on", nameValue(world, hero.on)}}},
                          {"objects", std::move(objects)},
                          {"events", std::move(events)},
                          {"deaths", state.deaths},
                          {"finished", state.finished},
                          {"hash", hashText(hashOf(world, state))}});
}

std::string_view nameOf(HeroState state) {
    constexpr std::array names{"idle",    "runningLeft", "runningRight", "jumping",
                               "falling", "wallSliding", "dashing",      "dead"};
    return names.at(static_cast<std::size_t>(state));
}

std::string_view nameOf(EventType type) {
    constexpr std::array names{"jumped",  "bounced",   "landed",   "checkpoint", "switched",
                               "entered", "respawned", "finished", "died"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view nameOf(DeathCause cause) {
    constexpr std::array names{"none", "hazard", "crushed", "fell"};
    return names.at(static_cast<std::size_t>(cause));
}

}  // namespace ledge::sim
