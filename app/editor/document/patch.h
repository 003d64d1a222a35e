#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "level/level.h"

namespace ledge {

using Ids = std::vector<std::string>;

/// An object with what only the editor knows of it.
struct Record {
    Object object;
    std::int64_t order = 0;  // later ones are drawn in front
    bool hidden = false;
    bool locked = false;

    friend bool operator==(const Record&, const Record&) = default;
};

struct Renaming {
    std::string from;
    std::string to;
};

/// The parts of a level that one undo step touches, as they are on the other side of that step.
struct Patch {
    std::map<std::string, std::optional<Record>> records = {};  // empty where there is no such object
    std::optional<LevelSettings> settings = {};
    std::optional<Renaming> renaming = {};
};

void rebasePaths(Patch& patch, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder);

}  // namespace ledge
