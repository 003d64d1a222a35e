#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "geometry/function_ref.h"

// The part of renaming or moving a level that happens on disk. These may run on any thread.
namespace ledge {

struct FileRewrite {
    std::filesystem::path file;
    std::string before;
    std::string after;
};

struct MovePlan {
    std::filesystem::path from;
    std::filesystem::path to;
    std::string oldText = {};
    std::string text = {};                   // of the level in its new place
    std::vector<FileRewrite> rewrites = {};  // of the levels and prefabs that link to it
    std::vector<std::string> unmended = {};  // why a file that seems to link to it cannot be read
};

/// Looks for links in the `holders`, which are levels and prefabs, in the prefabs that they use, and in the prefabs
/// that lie beside any of those. It writes nothing. Throws an `Error` if the level cannot be moved.
MovePlan planMove(const std::filesystem::path& from, const std::filesystem::path& to,
                  const std::vector<std::filesystem::path>& holders);

/// Writes the level in its new place, then the rewrites, and then calls `commit`. If any of that throws an `Error`, it
/// puts back what it had written. It leaves the old file, so that a kill at any moment loses nothing.
void carryOut(const MovePlan& plan, FunctionRef<void()> commit);

}  // namespace ledge
