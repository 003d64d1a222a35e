#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fields/value.h"

namespace ledge {

template <typename T>
struct Table;

constexpr std::string_view projectFormat = "ledge-project";
constexpr int newestProjectVersion = 1;

/// The content of a project file: the levels of a game.
struct Project {
    std::string name = {};
    std::vector<std::string> levels = {};  // paths relative to the file, in the order of play
    std::vector<std::string> keep = {};    // the counters that go along from level to level
    int version = newestProjectVersion;
    Members properties = {};  // the game's own
    Members editor = {};      // what only the editor needs
    Members unknown = {};

    friend bool operator==(const Project&, const Project&) = default;
};

const Table<Project>& projectTable();

/// These throw an `InputError` for the first fault, such as an empty list or a level that is listed twice. They look at
/// no level's file.
Project parseProject(std::string_view text, const std::filesystem::path& file);
Project loadProject(const std::filesystem::path& file);

/// A name for the game in that project file: the file's own, or its folder's if the file has the usual name.
std::string gameNameFor(const std::filesystem::path& file);

/// The canonical form.
std::string formatProject(const Project& project);

}  // namespace ledge
