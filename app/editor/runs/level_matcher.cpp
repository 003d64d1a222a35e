#include "editor/runs/level_matcher.h"

#include <ledge/error.h>

#include "fields/files.h"
#include "formats/project_export.h"
#include "level/projects/level_list.h"

namespace ledge {

LevelMatcher::LevelMatcher(const Workspace& workspace) {
    if (workspace.projectFile().empty()) return;
    try {
        const Project project = loadProject(workspace.projectFile());
        const LevelList list(project, workspace.projectFile());
        const std::vector<std::filesystem::path> names = packedNamesOfLevels(project, workspace.projectFile());
        for (std::size_t level = 0; level < list.size(); ++level)
            listed_[{project.name, names[level].generic_string()}] = realPath(list.fileOf(level));
    } catch (const Error&) {
        listed_.clear();  // the Levels panel says what is wrong with the file
    }
}

bool LevelMatcher::matches(const PlayedLevel& played, Workbench& tab) const {
    if (tab.editsPrefab()) return false;
    const std::filesystem::path& file = tab.levelFile();
    const std::string& name = tab.document().settings().name;
    // A sample or a new level has no file to tell it by.
    if (file.empty()) return !name.empty() && played.game == name;
    if (const auto listed = listed_.find(played); listed != listed_.end()) return listed->second == realPath(file);
    return played.game == name && played.path == file.filename().string();
}

}  // namespace ledge
