#include "editor/runs/run_library.h"

#include <algorithm>

namespace ledge {

void RunLibrary::add(RunsFile file) {
    for (SavedRun& run : file.runs) {
        std::shared_ptr<const SavedRun>& kept = runs_[{file.game, run.id}];
        if (!kept || kept->replay.ticks() < run.replay.ticks()) kept = std::make_shared<SavedRun>(std::move(run));
    }
}

int RunLibrary::finishedCount() const {
    return static_cast<int>(
        std::count_if(runs_.begin(), runs_.end(), [](const auto& entry) { return entry.second->finished; }));
}

PlayedLevels RunLibrary::levels() const {
    PlayedLevels levels;
    for (const auto& [key, run] : runs_)
        for (const SavedLife& life : run->lives) levels.insert({key.first, life.level});
    return levels;
}

LevelRuns RunLibrary::in(const PlayedLevels& levels) const {
    LevelRuns found;
    for (const auto& [key, run] : runs_) {
        bool came = false;
        bool finished = false;
        for (const SavedLife& life : run->lives) {
            if (!levels.contains({key.first, life.level})) continue;
            found.lives.emplace_back(run, &life);
            came = true;
            if (life.end == LifeEnd::goal) finished = true;
            if (life.end == LifeEnd::died) ++found.deaths;
        }
        if (came) ++found.runs;
        if (finished) ++found.finishes;
    }
    return found;
}

PlayedLevels levelsPlayedIn(const RunsFile& file) {
    PlayedLevels levels;
    for (const SavedRun& run : file.runs)
        for (const SavedLife& life : run.lives) levels.insert({file.game, life.level});
    return levels;
}

}  // namespace ledge
