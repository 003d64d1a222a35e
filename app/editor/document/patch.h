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

/// How far apart the `order` of a level's own objects lies, which leaves room for any instance's members.
constexpr std::int64_t orderStep = 1 << 20;
static_assert(orderStep > limits::objects);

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

/// The parts of a level that one undo step touches, as they are on the other side of that step. It holds no
/// members, since their prefab may change before it is undone.
struct Patch {
    std::map<std::string, std::optional<Record>> records = {};  // empty where there is no such object
    std::optional<LevelSettings> settings = {};
    std::optional<Renaming> renaming = {};
};

void rebasePaths(Patch& patch, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder);

}  // namespace ledge
