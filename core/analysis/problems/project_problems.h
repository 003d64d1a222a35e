#pragma once

#include <span>

#include "analysis/problems/find_problems.h"
#include "level/projects/project.h"

namespace ledge {

struct FileProblems {
    std::filesystem::path file;
    Problems problems = {};
};

/// The counters in `keep` that one of the levels raises. A level that is null, as it cannot be read or has not been
/// yet, may raise any.
std::vector<std::string> countersBrought(const Project& project, std::span<const sim::World* const> levels);

/// All that is wrong with a project's own file, and then with each level that exists, its goals' links included.
/// `read` may throw an `InputError`. Each level's own folder takes the place of that of `images`.
std::vector<FileProblems> findProblems(const Project& project, const std::filesystem::path& file,
                                       FunctionRef<LevelReading(const std::filesystem::path&)> read,
                                       const LevelImages& images);

}  // namespace ledge
