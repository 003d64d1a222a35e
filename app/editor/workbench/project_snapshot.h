#pragma once

#include <filesystem>
#include <functional>

#include "level/level.h"
#include "level/projects/project.h"

namespace ledge {

/// The open project as the user had it at one moment, saved or not. Any thread may use it.
struct ProjectSnapshot {
    Project project;
    std::filesystem::path file;
    /// Throws an `Error` if that level is broken.
    std::function<Level(const std::filesystem::path& file)> levelIn;
};

}  // namespace ledge
