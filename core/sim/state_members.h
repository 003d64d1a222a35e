#pragma once

#include "level/buttons.h"
#include "sim/members.h"
#include "sim/props/prop_states.h"
#include "sim/state.h"

// The members of `State` and of all that it holds, listed once. Hashing, saving, resetting and the solver follow these
// lists, and a struct with a member that is missing here does not compile.
namespace ledge::sim {

// Each member of `State` is in one of these, which says how long it lasts.

inline constexpr std::tuple setOnArrival{&State::arrival};
inline constexpr std::tuple keptForGood{&State::tick,   &State::respawnTick, &State::checkpoint,
                                        &State::deaths, &State::finished,    &State::hasRemovals};
inline constexpr std::tuple savedAtCheckpoints{&State::counters, &State::gone};  // each has `save` and `restore`
inline constexpr std::tuple resetOnRespawn{&State::hero, &State::triggered, &State::whileRuns, &State::props};
inline constexpr std::tuple resetOnDeath{&State::insideZones, &State::passingThrough, &State::droppingThrough,
                                         &State::waiting};
inline constexpr std::tuple resetEachTick{&State::events};

/// Those that a level has when it is played alone.
inline constexpr auto membersOfLonePlay =
    std::tuple_cat(keptForGood, savedAtCheckpoints, resetOnRespawn, resetOnDeath, resetEachTick);

template <>
inline constexpr auto membersOf<State> = std::tuple_cat(membersOfLonePlay, setOnArrival);

/// Gives the members in one of those lists their default values.
template <typename List>
void reset(State& state, const List& members) {
    forEachOf(state, members, [](auto& member) { member = {}; });
}

template <>
inline constexpr auto membersOf<Vec2> = std::tuple(&Vec2::x, &Vec2::y);

template <>
inline constexpr auto membersOf<Rect> = std::tuple(&Rect::left, &Rect::top, &Rect::width, &Rect::height);

template <>
inline constexpr auto membersOf<Buttons> = std::apply([](auto... buttons) { return std::tuple(buttons.held...); },
                                                      allButtons);

template <>
inline constexpr auto membersOf<Hero> = std::tuple(&Hero::feet, &Hero::velocity, &Hero::on, &Hero::state,
                                                   &Hero::boardedFrom, &Hero::pushing, &Hero::run, &Hero::fall,
                                                   &Hero::carried, &Hero::ramp, &Hero::rampShare, &Hero::riseSeconds,
                                                   &Hero::rise, &Hero::facing, &Hero::wall, &Hero::blocked,
                                                   &Hero::canDash, &Hero::climbing, &Hero::risesFromLadder,
                                                   &Hero::boarded, &Hero::teleported, &Hero::held, &Hero::airJumpsUsed,
                                                   &Hero::shoveTicks, &Hero::coyoteTicks, &Hero::bufferTicks,
                                                   &Hero::dashTicks, &Hero::deadTicks);

template <>
inline constexpr auto membersOf<Event> = std::tuple(&Event::type, &Event::cause, &Event::object);

template <>
inline constexpr auto membersOf<Progress> = std::tuple(&Progress::stage, &Progress::from, &Progress::to,
                                                       &Progress::heading, &Progress::seconds, &Progress::amount);

template <>
inline constexpr auto membersOf<Triggered> = std::tuple(&Triggered::id, &Triggered::progress, &Triggered::switched,
                                                        &Triggered::forced, &Triggered::leapt);

template <>
inline constexpr auto membersOf<WhileRun> = std::tuple(&WhileRun::id, &WhileRun::ticks);

template <>
inline constexpr auto membersOf<TopId> = std::tuple(&TopId::body, &TopId::piece);

template <>
inline constexpr auto membersOf<Counter> = std::tuple(&Counter::id, &Counter::value, &Counter::seen, &Counter::saved,
                                                      &Counter::ticksLeft);

template <>
inline constexpr auto membersOf<Counters> = std::tuple(&Counters::entries);

template <>
inline constexpr auto membersOf<GoneSet> = std::tuple(&GoneSet::ids, &GoneSet::saved);

template <>
inline constexpr auto membersOf<CarrierSet> = std::tuple(&CarrierSet::ids, &CarrierSet::count);

template <>
inline constexpr auto membersOf<Stay> = std::tuple(&Stay::seconds, &Stay::shift, &Stay::turn);

template <>
inline constexpr auto membersOf<PropState> = std::tuple(&PropState::id, &PropState::mode, &PropState::carrier,
                                                        &PropState::otherCarriers, &PropState::base, &PropState::offset,
                                                        &PropState::angle, &PropState::buried, &PropState::velocity,
                                                        &PropState::spin, &PropState::carried, &PropState::carriedSpin,
                                                        &PropState::belt, &PropState::restSeconds, &PropState::stay,
                                                        &PropState::supported, &PropState::layer, &PropState::forced,
                                                        &PropState::sheltered, &PropState::mayPress, &PropState::reach);

template <>
inline constexpr auto membersOf<ContactForce> = std::tuple(&ContactForce::a, &ContactForce::b, &ContactForce::part,
                                                           &ContactForce::feature, &ContactForce::normalForce,
                                                           &ContactForce::tangentForce);

template <>
inline constexpr auto membersOf<PropStates> = std::tuple(&PropStates::props, &PropStates::forces);

}  // namespace ledge::sim
