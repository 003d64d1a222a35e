#pragma once

#include <cstdint>
#include <ledge/play.h>
#include <memory>

#include "motion/mover.h"
#include "sim/body.h"
#include "sim/counters.h"
#include "sim/gone_set.h"
#include "sim/inline_vector.h"

namespace ledge::sim {

struct Event {
    EventType type = EventType::jumped;
    DeathCause cause = DeathCause::none;
    BodyId object = BodyId::none;  // the zone entered; the surface landed on; the killer

    friend bool operator==(const Event&, const Event&) = default;
};

/// How the hero is going up.
enum class Rise : std::uint8_t {
    none,
    held,   // a jump that a release will cut
    eased,  // the same, following `jumpEasing`
    free    // a cut jump or a bounce
};

/// How the hero's own speed is changing.
enum class Ramp : std::uint8_t { none, accelerating, braking };

struct Hero {
    Vec2 feet;                 // px, the middle of the bottom edge
    Vec2 velocity;             // px/s in level coordinates, as reported
    BodyId on = BodyId::none;  // its support, or the ladder that it holds; none in the air
    HeroState state = HeroState::idle;

    BodyId boardedFrom = BodyId::none;  // what it stepped from, if it has just `boarded`
    BodyId pushing = BodyId::none;      // the prop that it walks into

    double run = 0;   // px/s of its own, to the right
    double fall = 0;  // px/s downwards, in the air
    Vec2 carried;     // px/s: that of the point under its feet or, in the air, what it kept of that

    Ramp ramp = Ramp::none;
    double rampShare = 0;    // of the time that the ramp takes; an eased speed cannot tell it precisely
    double riseSeconds = 0;  // into an eased rise

    Rise rise = Rise::none;
    std::int8_t facing = 1;   // 1 is right
    std::int8_t wall = 0;     // the side on which it touches a wall in the air
    std::int8_t blocked = 0;  // the side on which something stopped it on this tick
    bool canDash = true;
    bool climbing = false;
    bool risesFromLadder = false;  // it has jumped off one, and can take no hold until it stops rising
    bool boarded = false;          // `on` changed on this tick
    bool teleported = false;       // it leapt here on this tick
    Buttons held;                  // on this tick, to tell a fresh press on the next
    std::int32_t airJumpsUsed = 0;

    // Ticks left.
    std::int32_t shoveTicks = 0;  // in which a wall jump cannot be steered
    std::int32_t coyoteTicks = 0;
    std::int32_t bufferTicks = 0;
    std::int32_t dashTicks = 0;
    std::int32_t deadTicks = 0;

    bool isDead() const { return state == HeroState::dead; }
    bool isStanding() const { return on != BodyId::none && !climbing; }
    bool isInAir() const { return on == BodyId::none; }

    friend bool operator==(const Hero&, const Hero&) = default;
};

/// A triggered platform that is not as it started.
struct Triggered {
    BodyId id = BodyId::none;
    Progress progress;
    bool switched = false;  // by a switch entered on this tick
    bool forced = false;    // by the editor or a game, as if boarded and switched
    bool leapt = false;     // on this tick

    friend bool operator==(const Triggered&, const Triggered&) = default;
};

/// Stands for a `WhileRule`, of which it is a hash.
enum class WhileId : std::uint64_t {};

/// How far the `while` paths that share a rule have run. See while_paths.h.
struct WhileRun {
    WhileId id = {};
    double ticks = 0;

    friend bool operator==(WhileRun, WhileRun) = default;
};

/// A one-way top: a convex piece of a body.
struct TopId {
    BodyId body = BodyId::none;
    std::uint32_t piece = 0;

    friend bool operator==(TopId, TopId) = default;
};

struct PropStates;

/// Everything that play changes. It is a value: copy it to go back, step the copy to look ahead. A new member of it, or
/// of anything in it, must be listed in state_members.h.
struct State {
    std::int64_t tick = 0;
    std::int64_t respawnTick = 0;  // when this life began
    Hero hero;
    BodyId checkpoint = BodyId::none;  // the last one entered
    BodyId arrival = BodyId::none;     // what a goal of another level led to, in place of the spawn
    std::int32_t deaths = 0;
    bool finished = false;
    bool hasRemovals = false;  // a game has removed something, so any body may be in `gone`

    InlineVector<Triggered, 16> triggered;   // in order of id
    InlineVector<WhileRun, 16> whileRuns;    // in order of id
    InlineVector<BodyId, 8> insideZones;     // those that sense the hero, in order of id
    InlineVector<BodyId, 4> passingThrough;  // surfaces ignored until they and the hero are apart
    InlineVector<TopId, 4> droppingThrough;  // ignored until the feet are below them
    InlineVector<BodyId, 8> waiting;         // surfaces that will appear once the hero is clear of them, in order of id
    std::shared_ptr<const PropStates> props;  // null while every prop is as it started
    InlineVector<Event, 8> events;            // of the step that produced this state
    Counters counters;
    GoneSet gone;

    bool happened(EventType type) const {
        return std::any_of(events.begin(), events.end(), [type](const Event& event) { return event.type == type; });
    }
};

}  // namespace ledge::sim
