#pragma once

#include "editor/project/project_file.h"
#include "editor/workbench/workspace.h"

namespace ledge {

/// Changes the list of a project's levels, each time as one undo step. Undo never deletes a level's file.
///
/// A command throws an `Error` if it fails, and does nothing if the user cancels. A level is known by its place.
class LevelCommands {
public:
    /// Both must outlive it.
    LevelCommands(Workspace& workspace, ProjectFile& project) : workspace_(workspace), project_(project) {}

    /// After that level, and like it. They come to share one hero.
    void addNew(std::size_t model);
    /// With its unsaved changes. They come to share one hero.
    void duplicate(std::size_t level);
    /// Asks for the file.
    void addExisting();
    /// The level of the current tab, which is saved first if it has no file.
    void addCurrent();
    /// Asks for the name.
    void rename(std::size_t level);
    /// Asks for the place.
    void moveFile(std::size_t level);
    /// Its file stays.
    void remove(std::size_t level);
    void reorder(std::size_t from, std::size_t to);

private:
    Workbench* openWithSharedHero(std::size_t level);
    void addFile(const std::filesystem::path& file);
    void create(const QString& text, const Level& level, const std::filesystem::path& file, std::size_t place);
    void insert(const QString& text, const std::filesystem::path& file, std::size_t place);

    Workspace& workspace_;
    ProjectFile& project_;
};

}  // namespace ledge
