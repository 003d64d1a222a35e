#include "player/game.h"

#include <utility>

#include "sim/step.h"

namespace ledge {

Game::Game(const Level& level, std::optional<Replay> script)
    : script_(std::move(script)), run_(sim::World(level), {}), before_(run_.latest()), state_(before_) {}

void Game::step(Buttons buttons) {
    before_ = state_;
    if (script_) buttons = script_->at(state_.tick);
    if (state_.finished) return sim::step(world(), state_, buttons);
    run_.append(buttons);
    state_ = run_.latest();
}

void Game::stepBack() { goBackTo(run_.lastTick() - 1); }

void Game::goBackTo(std::int64_t tick) {
    run_.forgetAfter(tick);
    before_ = state_ = run_.latest();
}

}  // namespace ledge
