#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sim/game.h"

namespace ledge {

class PrefabLibrary;

/// Reads a game from disk, again and again. A level is compiled again only if it, or a file that it names, has changed.
class GameFiles {
public:
    /// A project, a lone level or a bundle.
    explicit GameFiles(std::filesystem::path file) : file_(std::move(file)) {}

    /// Throws an `InputError` for the first fault.
    sim::Game read();

    /// Every file that any reading has needed, whether or not it exists.
    std::vector<std::filesystem::path> files() const { return {needed_.begin(), needed_.end()}; }

private:
    /// When each file was written; none for one that is missing.
    using WriteTimes = std::map<std::filesystem::path, std::optional<std::filesystem::file_time_type>>;

    struct Compiled {
        std::uint64_t textHash = 0;
        WriteTimes named;
        sim::World world;
    };

    sim::World worldOf(std::string_view text, const std::filesystem::path& file, const PrefabLibrary& prefabs);

    std::filesystem::path file_;
    std::set<std::filesystem::path> needed_;
    std::map<std::filesystem::path, Compiled> compiled_;
};

}  // namespace ledge
