#pragma once

#include <filesystem>

#include "level/prefabs/prefab_library.h"

namespace ledge {

/// Makes the goals that lead to a level's old file lead to its new one.
class LinkMender {
public:
    /// The library must outlive it.
    LinkMender(const std::filesystem::path& from, std::filesystem::path to, const PrefabLibrary& prefabs);

    /// Mends a goal's `to`, or each one in an instance's `set`. `folder` is that of the file that holds the object.
    void mend(Object& object, const std::filesystem::path& folder) const;

private:
    void mendPath(std::string& path, const std::filesystem::path& folder) const;
    void mendSet(Members& set, const std::string& source, const std::filesystem::path& folder) const;

    std::filesystem::path from_;  // its real path
    std::filesystem::path to_;
    const PrefabLibrary& prefabs_;
};

}  // namespace ledge
