#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fields/file_source.h"
#include "fields/input_error.h"
#include "geometry/function_ref.h"
#include "level/level.h"
#include "level/projects/project.h"

namespace ledge {

/// Whether the level at that place in the list has an object with that id. Say yes for a level that cannot be read.
using HasObject = FunctionRef<bool(std::size_t level, const std::string& id)>;

/// Where the levels of a project are, and which of them a goal leads to. It reads no file. A level is known by
/// its place in the list.
class LevelList {
public:
    /// `projectFile` need not exist.
    LevelList(const Project& project, const std::filesystem::path& projectFile, SharedFiles source = diskFiles());

    std::size_t size() const { return files_.size(); }
    const std::filesystem::path& fileOf(std::size_t level) const { return files_.at(level); }
    /// By whatever path or link; none if it is not listed.
    std::optional<std::size_t> find(const std::filesystem::path& file) const;

    /// An error in the project file for each level that is missing, or is an earlier one under another name.
    std::vector<InputError> faults() const;

    /// The level that a goal of `from` leads to. None if it ends the game, or if its `to` names no listed level.
    std::optional<std::size_t> destinationOf(std::size_t from, const Goal& goal) const;

    /// What is wrong with the `to` or the `arrive` of the goal with that id.
    std::optional<InputError> linkFault(std::size_t from, const std::string& id, const Goal& goal,
                                        HasObject hasObject) const;
    /// The same for every goal of the level.
    std::vector<InputError> linkFaults(std::size_t from, const Level& level, HasObject hasObject) const;

private:
    SharedFiles source_;
    std::string projectFile_;
    std::vector<std::string> listed_;
    std::vector<std::filesystem::path> files_;
    std::map<std::filesystem::path, std::size_t> placeOfRealPath_;
};

}  // namespace ledge
