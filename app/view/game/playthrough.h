#pragma once

#include <ledge/replay.h>
#include <optional>
#include <vector>

#include "analysis/packed_state.h"
#include "frame/frame.h"
#include "sim/game_state.h"

namespace ledge {

/// A game being played, with the run so far. It has no clock and no window.
class Playthrough {
public:
    /// With a script, that steers the hero in place of the player.
    explicit Playthrough(sim::Game game, std::size_t firstLevel = 0, std::optional<Replay> script = {});

    const sim::Game& game() const { return game_; }
    const sim::GameState& now() const { return now_; }
    /// Of the level that the hero is in.
    const sim::World& world() const { return sim::worldOf(game_, now_); }
    const sim::State& state() const { return now_.state; }
    Frame frame(double share) const { return {world(), before_, now_.state, share}; }

    bool isScripted() const { return script_.has_value(); }
    bool isFinished() const { return sim::isFinished(game_, now_); }
    /// The buttons from the start to now, or to the end of the game.
    const Replay& inputs() const { return inputs_; }
    /// How long the run has taken.
    double seconds() const;

    void step(Buttons buttons);
    /// Takes the last tick of the run back, as far as the start or the last edit.
    void stepBack() { goBackTo(inputs_.ticks() - 1); }
    void restart();

    /// Plays on in an edited game. After an edit that affects play, `inputs` no longer give this run, so a script
    /// starts again.
    void swapIn(sim::Game edited);

private:
    /// A moment of the run, from which later ones can be played again.
    struct Snapshot {
        std::int64_t tick = 0;
        sim::Visit visit;
        PackedState state;
    };

    void takeSnapshot() { snapshots_.push_back({now_.tick(), now_.visit, PackedState(now_.state)}); }
    void goBackTo(std::int64_t tick);

    sim::Game game_;
    std::size_t firstLevel_;
    std::optional<Replay> script_;
    Replay inputs_;
    std::vector<Snapshot> snapshots_;  // in order; never empty
    sim::State before_;
    sim::GameState now_;  // ahead of the inputs once the game is finished, since the platforms go on
};

}  // namespace ledge
