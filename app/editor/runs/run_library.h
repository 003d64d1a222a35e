#pragma once

#include <compare>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "formats/runs_file.h"

namespace ledge {

/// A level as a file of runs names it.
struct PlayedLevel {
    std::string game;
    std::string path;

    friend auto operator<=>(const PlayedLevel&, const PlayedLevel&) = default;
};
using PlayedLevels = std::set<PlayedLevel>;

/// What testers did in one level.
struct LevelRuns {
    std::vector<std::shared_ptr<const SavedLife>> lives;
    int runs = 0;      // that came to the level
    int finishes = 0;  // of those, the ones that reached a goal in it
    int deaths = 0;

    friend bool operator==(const LevelRuns&, const LevelRuns&) = default;
};

/// The testers' runs that the editor has open.
class RunLibrary {
public:
    /// A run that is here already, from an earlier save of the same tester, is kept once, as far as it has got.
    void add(RunsFile file);
    void clear() { runs_.clear(); }

    int size() const { return static_cast<int>(runs_.size()); }
    /// How many reached the end of their game.
    int finishedCount() const;
    PlayedLevels levels() const;
    LevelRuns in(const PlayedLevels& levels) const;

private:
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const SavedRun>> runs_;  // by game and id
};

PlayedLevels levelsPlayedIn(const RunsFile& file);

}  // namespace ledge
