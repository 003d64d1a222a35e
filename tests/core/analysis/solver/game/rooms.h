#pragma once

#include <string>
#include <vector>

#include "sim/game_state.h"
#include "support/scenes.h"

// Small levels along one floor, from x = -150 to 250, for tests of whole games. The hero spawns at 0.
namespace ledge::test::rooms {

/// From the floor to above any jump, with its middle at `x`.
inline Rect columnAt(double x) { return {x - 5, -200, 10, 200}; }

/// It leads to the level at that place in the list, or else to the next.
inline Object door(std::string id, double x, std::optional<int> to = {}, std::string arrive = {}) {
    return {std::move(id), columnAt(x), Goal{to ? std::to_string(*to) + ".json" : "", std::move(arrive)}};
}

inline Object wallAt(double x) { return solid("wall" + std::to_string(static_cast<int>(x)), columnAt(x)); }
inline Object lockAt(double x, const std::string& counter = "key") { return with(wallAt(x), &Solid::lock, counter); }
inline Object spotAt(std::string id, double x) { return {std::move(id), columnAt(x), Marker{}}; }

/// A pickup whose bottom is that high above the floor.
inline Object loot(std::string id, double x, double height = 0, std::string counter = "key") {
    return {std::move(id), Rect{x - 5, -10 - height, 10, 10}, Pickup{std::move(counter)}};
}

/// A door that is there only with that many coins.
inline Object tollAt(double x, int coins) { return onlyWhen("coin", coins, door("toll", x)); }

using Room = std::vector<Object>;

/// The levels are called 0.json, 1.json and so on. The hero jumps 40 px.
inline sim::Game gameOf(const std::vector<Room>& all, std::vector<std::string> keep = {"key", "coin"}) {
    Project project{.keep = std::move(keep)};
    std::vector<sim::World> worlds;
    for (const Room& room : all) {
        Level level = sceneOf(room, with(instantHero(), &HeroSettings::jumpHeight, 40), 30);
        level.settings.bounds = {-150, -200, 400, 250};
        level.objects.push_back(solid("floor", Rect{-150, 0, 400, 50}));
        project.levels.push_back(std::to_string(worlds.size()) + ".json");
        worlds.emplace_back(level);
    }
    return {std::move(project), "rooms/project.json", std::move(worlds)};
}

/// Whether it gets to the game's end on its last tick, with no death.
inline bool finishes(const sim::Game& game, const Replay& replay) {
    sim::GameState now = sim::start(game);
    while (now.tick() < replay.ticks() && !sim::isFinished(game, now)) sim::step(game, now, replay.at(now.tick()));
    return sim::isFinished(game, now) && now.tick() == replay.ticks() && now.state.deaths == 0;
}

}  // namespace ledge::test::rooms
