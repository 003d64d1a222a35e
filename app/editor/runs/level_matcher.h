#pragma once

#include <filesystem>
#include <map>

#include "editor/runs/run_library.h"
#include "editor/workbench/workspace.h"

namespace ledge {

/// Says which level in the editor is one that testers played. Both the game's name and the level's path must agree,
/// since many games have a "level-1.json".
class LevelMatcher {
public:
    /// Reads the open project's file.
    explicit LevelMatcher(const Workspace& workspace);

    bool isInProject(const PlayedLevel& played) const { return listed_.contains(played); }
    /// As a level of the open project, or as one that was exported alone.
    bool matches(const PlayedLevel& played, Workbench& tab) const;

private:
    std::map<PlayedLevel, std::filesystem::path> listed_;  // with the real path of each
};

}  // namespace ledge
