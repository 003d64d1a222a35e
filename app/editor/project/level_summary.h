#pragma once

#include <QImage>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/project/edited_levels.h"

namespace ledge {

/// What tells one version of a file from the next. A missing file has one too.
struct FileVersion {
    std::filesystem::file_time_type written = {};
    std::uintmax_t bytes = 0;

    static FileVersion of(const std::filesystem::path& file);
    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

struct GoalSummary {
    std::string id;
    Goal goal;
    Rect box;

    friend bool operator==(const GoalSummary&, const GoalSummary&) = default;
};

/// What a project needs to know of a level, which takes far less memory than the level.
struct LevelSummary {
    /// In device pixels, for a screen with two of them to a point.
    static constexpr QSize thumbnailSize{128, 72};

    QString fault = {};  // why it cannot be played; it then has nothing else but `files`
    bool isMissing = false;
    std::string name = {};
    std::uint64_t fingerprint = 0;
    int tickRate = 60;
    QImage thumbnail = {};
    std::vector<GoalSummary> goals = {};   // in order of id
    std::set<std::string> ids = {};        // of all objects
    std::set<std::string> landmarks = {};  // those of goals, checkpoints and markers: the usual places to arrive
    std::set<std::string> countersWritten = {};
    std::set<std::string> countersRaised = {};
    std::set<sim::CounterId> countersRead = {};               // by conditions and locks
    bool hasWhilePaths = false;                               // which read counters too
    std::map<std::filesystem::path, FileVersion> files = {};  // that it was made from, by real path
};

/// Any thread may call it. It never throws an `Error`.
LevelSummary summarize(const EditedLevels& source, const std::filesystem::path& file);

}  // namespace ledge
