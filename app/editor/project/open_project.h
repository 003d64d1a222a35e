#pragma once

#include "editor/project/arrival_mender.h"
#include "editor/project/clear_rates.h"

namespace ledge {

/// A project while it is open. Each part hears of a change after those above it.
struct OpenProject {
    /// Throws an `Error` if the file is no project.
    OpenProject(Workspace& workspace, const std::filesystem::path& path)
        : file(path),
          survey(workspace, file),
          links(workspace.projectOutline(), file, survey),
          inGame(file, survey, links),
          rates(Playtester::of(workspace), file, survey, links, inGame),
          arrivals(workspace, file, survey) {}

    ProjectFile file;
    LevelSurvey survey;
    ProjectLinks links;
    GameVerdicts inGame;
    ClearRates rates;
    ArrivalMender arrivals;
};

}  // namespace ledge
