#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "editor/workbench/workspace.h"
#include "level/prefabs/prefab_library.h"
#include "sim/game.h"

namespace ledge {

/// Levels as the user has them at one moment: from their tabs, or else from disk with the heroes and prefabs of the
/// tabs, saved or not. It is cheap to make, and any thread may use it.
class EditedLevels {
public:
    explicit EditedLevels(const Workspace& workspace);

    /// Throws an `Error` if the level cannot be played. Even then, `used` gains the real path of each file that was
    /// needed to read it, other than its own.
    sim::World worldOf(const std::filesystem::path& file, std::vector<std::filesystem::path>* used = nullptr) const;
    /// The same for a level that is in no tab.
    Level read(const std::filesystem::path& file, std::vector<std::filesystem::path>* used = nullptr) const;
    /// Throws an `Error` for a broken level or link, and once it is `cancelled`.
    sim::Game gameOf(const Project& project, const std::filesystem::path& file, FunctionRef<bool()> cancelled) const;

    /// The real paths of the levels that only one of the two has open, and of the heroes and prefabs that they do not
    /// agree on.
    std::vector<std::filesystem::path> differencesFrom(const EditedLevels& other) const;

private:
    struct Tab {
        sim::World world;
        std::optional<InputError> fault;
    };

    /// The hero of a level in that file: its own, unless it shares one that only another tab has changed.
    HeroSettings heroOf(const LevelSettings& settings, const std::filesystem::path& file) const;

    // Each is by its real path.
    std::map<std::filesystem::path, Tab> levels_;
    std::map<std::filesystem::path, std::vector<HeroSettings>> heroes_;  // each tab has its own copy
    std::map<std::filesystem::path, std::shared_ptr<const LoadedPrefab>> prefabs_;
};

}  // namespace ledge
