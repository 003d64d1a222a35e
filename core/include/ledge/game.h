#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <ledge/state.h>
#include <ledge/world.h>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// A project being played across its levels. Like a `State` it is a value, and copies share the levels. A game that was
/// moved from may only be assigned to.
///
///     ledge::Game game = ledge::Game::load("project.json");
///     game.step({.right = true});  // game.world().tickRate() times a second
///     draw(game.state().hero(), game.state().objectsIn(camera));
class Game {
public:
    /// Reads a project with all its levels, a lone level or a bundle, and starts it. Throws an `Error` that names the
    /// file, the place in it and the cause.
    static Game load(const std::filesystem::path& file);
    /// The same for the bytes of a bundle, or the text of a level that needs no other file. Nothing is ever read from
    /// disk for such a game. `name` is for messages.
    static Game parse(std::string_view bytes, const std::string& name = {});

    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    std::string_view name() const;
    /// The paths of the levels, as the project lists them. A level is known by its place here.
    const std::vector<std::string>& levels() const;
    /// Where that level is on disk, or within the bundle. Its images are found from there.
    const std::filesystem::path& fileOf(std::size_t level) const;
    /// Throws `std::out_of_range` if there is no such place in the list.
    World worldOf(std::size_t level) const;
    /// Those that do something in some level, so that a game can leave the others out of its hints.
    Buttons usedButtons() const;

    /// Plays one tick. The step after the one that reaches a goal gives tick 0 of the level that it leads to.
    void step(Buttons buttons);
    /// Goes back to the start of the first level, with nothing kept.
    void restart();

    /// The level that the hero is in.
    std::size_t level() const;
    World world() const;
    /// Where the next step will arrive, if the last one reached a goal that leads on.
    std::optional<std::size_t> nextLevel() const;

    /// The state of that level. Its `tick`, `isFinished` and `finished` event are the level's own.
    const State& state() const;
    /// The same, for a game's own springs, doors and enemies. Step and swap through the game, and never assign to this.
    State& state();

    // These cover the whole game.
    std::int64_t tick() const;
    double seconds() const;
    int deaths() const;
    bool isFinished() const;
    /// Those of the last step. `finished` comes only at the end of the game.
    std::vector<Event> events() const;
    /// As `ledge run` prints it.
    std::string hash() const;

    /// The whole state as bytes, with all that is kept from other levels.
    std::vector<std::byte> save() const;
    /// Plays on from those bytes. Throws an `Error`, and changes nothing, where `State::restore` would.
    void restore(std::span<const std::byte> bytes);

    // These take in edits while the hero plays on, as `State::swapLevel` does. They throw an `Error` for a broken file
    // or link, and then change nothing.

    /// Replaces any one level. Throws `std::out_of_range` if there is no such place in the list.
    void swapLevel(std::size_t level, const World& edited);
    /// The same for the text of a level. What it names is read from where the game's other files are.
    void swapLevelText(std::size_t level, std::string_view text);
    /// Reads every file again, unless the game was parsed, which is an `Error`. If the hero's level is no longer
    /// listed, the game restarts.
    void reload();

private:
    friend class FrameList;
    friend class SpriteArt;
    friend class TerrainArt;
    struct Content;
    explicit Game(std::unique_ptr<Content> content);

    std::unique_ptr<Content> content_;
};

}  // namespace ledge
