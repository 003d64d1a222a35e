#pragma once

#include "analysis/problems/find_problems.h"
#include "level/projects/project.h"

namespace ledge {

struct FileProblems {
    std::filesystem::path file;
    Problems problems = {};
};

/// Whether the level at that place in the list raises the counter. Say yes for a level that has not been read.
using MayRaise = FunctionRef<bool(std::size_t level, const std::string& counter)>;

/// The counters in `keep` that one of the levels may raise.
std::vector<std::string> countersBrought(const Project& project, MayRaise mayRaise);

/// All that is wrong with a project's own file, and then with each level that exists, its goals' links included.
/// `read` may throw an `InputError`. Each level's own folder takes the place of that of `images`.
std::vector<FileProblems> findProblems(const Project& project, const std::filesystem::path& file,
                                       FunctionRef<LevelReading(const std::filesystem::path&)> read,
                                       const LevelImages& images);

}  // namespace ledge
