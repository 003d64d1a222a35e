#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>

#include "fields/bundle.h"
#include "fields/file_source.h"
#include "level/projects/level_list.h"
#include "sim/world.h"

namespace ledge::sim {

/// Where a goal leads.
struct Entrance {
    std::size_t level = 0;
    BodyId arrival = BodyId::none;  // none for the spawn

    friend bool operator==(Entrance, Entrance) = default;
};

/// A project with its levels, compiled once and never changed. Copies share their content, and any thread may read one.
/// A level is known by its place in the project's list.
class Game {
public:
    /// `worlds` are the project's levels, in order. Throws an `InputError` for a goal's broken `to` or `arrive`.
    Game(Project project, std::filesystem::path file, std::vector<World> worlds, SharedFiles files = diskFiles());
    /// Of a level that is played alone, where every goal finishes. It has the level's name.
    Game(const World& lone, const std::filesystem::path& file, SharedFiles files = diskFiles());

    /// The same game with another world for that level. It throws as the constructor does.
    Game withLevel(std::size_t level, const World& world) const;

    bool isLoneLevel() const;
    const Project& project() const;
    /// The project's, or the lone level's. In a bundle it is a path within that.
    const std::filesystem::path& file() const;
    /// Where that file, the levels and all that they name are read from.
    const SharedFiles& files() const;
    /// Whether those are in memory, and so never change.
    bool isBundled() const { return files()->isInMemory(); }
    const LevelList& levels() const;
    const World& world(std::size_t level) const;

    /// None if that goal ends the game.
    std::optional<Entrance> entranceFrom(std::size_t level, BodyId goal) const;
    /// The counters that go along, in order of id.
    std::span<const CounterId> kept() const;

    /// Covers all that play depends on, and no path.
    std::uint64_t fingerprint() const;

private:
    struct Content;

    std::shared_ptr<const Content> content_;
};

/// Reads a project and all its levels, a lone level, or a bundle. Throws an `InputError` for the first fault.
Game loadGame(const std::filesystem::path& file);
/// The same for a text that was read from `file`.
Game parseGame(std::string_view text, const std::filesystem::path& file);

/// The game in a bundle's bytes, or in the text of a level that needs no other file. It never reads the disk. `name`
/// is for messages.
Game parseGameInMemory(std::string_view bytes, const std::string& name);
Game gameOf(Bundle bundle, const std::string& name);

/// Makes a world of the text of a level's file.
using LevelCompiler = FunctionRef<World(std::string_view text, const std::filesystem::path& file)>;
/// The same, for a caller that wants to see each level, or has some compiled already. It is not shown a bundle's.
Game parseGame(std::string_view text, const std::filesystem::path& file, LevelCompiler compile);

/// The same for a project in memory. `worldOf` is given the file of each level, in order.
Game compileGame(Project project, const std::filesystem::path& file,
                 FunctionRef<World(const std::filesystem::path&)> worldOf, const SharedFiles& files = diskFiles());

}  // namespace ledge::sim
