#pragma once

#include <QObject>
#include <deque>
#include <filesystem>
#include <map>
#include <string>

#include "editor/project/level_survey.h"

namespace ledge {

/// When an object of a listed level gets another id, also by undo or redo, makes the goals that arrive at it follow. In
/// another level that is an unsaved edit, as the renaming is, in a tab that is opened behind if need be.
class ArrivalMender : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    ArrivalMender(Workspace& workspace, const ProjectFile& project, LevelSurvey& survey);

private:
    struct Renamed {
        std::filesystem::path level;
        std::map<std::string, std::string> newIds;  // by the old
    };

    void follow(Workbench& tab);
    void mendWaiting();
    /// Returns whether it changed that level.
    bool mend(const std::filesystem::path& holder, const Renamed& renamed);
    /// Of a level that is in no tab.
    bool needsMending(const std::filesystem::path& holder, const Renamed& renamed);
    /// What the goal's `arrive` is to become; null if it stays.
    const std::string* newArrival(const std::filesystem::path& holder, const Goal& goal, const Renamed& renamed) const;

    Workspace& workspace_;
    const ProjectFile& project_;
    LevelSurvey& survey_;
    std::deque<Renamed> waiting_;  // the first is being mended, or is about to be
};

}  // namespace ledge
