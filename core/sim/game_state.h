#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/game.h"
#include "sim/state.h"

// Play across the levels of a game. A step that reaches a goal ends in the old level, whose `State` is then `finished`.
// If the goal leads on, the next step only arrives: it gives tick 0 of the new level.
namespace ledge::sim {

/// A collected pickup of a kept counter, or a lock that such a counter opened.
struct StaysGone {
    std::uint32_t level = 0;
    BodyId body = BodyId::none;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the compiler's own 0 for a pointer
    friend auto operator<=>(StaysGone, StaysGone) = default;
};

/// Which level the hero is in, and what the game remembers from before it arrived there.
struct Visit {
    std::uint32_t level = 0;
    std::int64_t firstTick = 0;                               // of the game, on which the level's own was 0
    double secondsBefore = 0;                                 // spent in earlier visits
    std::shared_ptr<const std::vector<StaysGone>> gone = {};  // in order; null for none
    InlineVector<BodyId, 4> brokenLocks = {};                 // broken in this visit, and so not opened
};

/// Everything that play changes in a game. It is a value, like a `State`.
struct GameState {
    Visit visit;
    State state;  // of the visit's level, on that level's own clock. Its `deaths` are those of the whole game

    std::int64_t tick() const { return visit.firstTick + state.tick; }
};

inline const World& worldOf(const Game& game, const GameState& now) { return game.world(now.visit.level); }

/// Tick 0. Play starts in the first level; a designer may want to try the game from another.
GameState start(const Game& game, std::size_t level = 0);

/// The only way forward. Once the game is finished the hero rests and the platforms go on.
void step(const Game& game, Visit& visit, State& state, Buttons buttons);
inline void step(const Game& game, GameState& now, Buttons buttons) { step(game, now.visit, now.state, buttons); }

/// Where the next step will arrive, if the last one reached a goal that leads on.
std::optional<Entrance> entranceAhead(const Game& game, const Visit& visit, const State& state);

/// Whether a goal with nowhere to lead has been reached.
inline bool isFinished(const Game& game, const GameState& now) {
    return now.state.finished && !entranceAhead(game, now.visit, now.state);
}

/// The time played, each level at its own tick rate.
inline double secondsOf(const Game& game, const GameState& now) {
    return now.visit.secondsBefore + worldOf(game, now).secondsAt(now.state.tick);
}

/// Makes a state of `before` fit the edited game `after`, in which levels are told apart by their files. If the hero's
/// level is no longer listed, the game starts again and this returns false.
bool adapt(const Game& before, const Game& after, Visit& visit, State& state);

}  // namespace ledge::sim
