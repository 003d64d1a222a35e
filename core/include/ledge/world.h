#pragma once

#include <filesystem>
#include <ledge/geometry.h>
#include <memory>
#include <string_view>

namespace ledge {

namespace sim {
class World;
}

/// A level made ready to play. It never changes: copies are cheap and share it, and any thread may use one.
class World {
public:
    /// Throws an `Error` that names the file, the place in it and the cause.
    static World load(const std::filesystem::path& file);
    /// The same for a level already in memory. `file` names it in errors, and a hero file is found from it.
    static World parse(std::string_view text, const std::filesystem::path& file = {});

    std::string_view name() const;
    /// Its sides are walls, and a hero who falls below it dies.
    Rect bounds() const;
    /// The size of the camera that the level was designed for.
    Vec2 view() const;
    /// How many times a second to call `State::step`.
    int tickRate() const;

private:
    friend class Game;
    friend class State;
    explicit World(std::shared_ptr<const sim::World> compiled);

    std::shared_ptr<const sim::World> compiled_;
};

}  // namespace ledge
