#pragma once

#include <filesystem>
#include <ledge/game.h>
#include <memory>
#include <utility>

#include "api/state_content.h"
#include "sim/game_state.h"

namespace ledge {

struct Game::Content {
    explicit Content(sim::Game loaded, std::shared_ptr<const std::filesystem::path> file = {})
        : game(std::move(loaded)), loadedFrom(std::move(file)), level(worldOf(0)) {}

    World worldOf(std::size_t index) const { return World(std::make_shared<const sim::World>(game.world(index))); }
    State::Content& play() const { return *level.content_; }

    void swapIn(sim::Game edited) {
        sim::adapt(game, edited, visit, play().state);
        game = std::move(edited);
        play().settleIn(game.world(visit.level));
    }

    sim::Game game;
    std::shared_ptr<const std::filesystem::path> loadedFrom;  // null for a game that was parsed from memory
    sim::Visit visit;
    State level;
};

}  // namespace ledge
