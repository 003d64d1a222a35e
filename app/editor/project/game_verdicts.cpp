#include "editor/project/game_verdicts.h"

#include "editor/checking/quick_verdict.h"

namespace ledge {

GameVerdicts::GameVerdicts(const ProjectFile& project, const LevelSurvey& survey, const ProjectLinks& links)
    : project_(project), survey_(survey), links_(links), job_([this](Verdicts verdicts) {
          verdicts_ = std::move(verdicts);
          emit changed();
      }) {
    connect(&project, &ProjectFile::changed, this, [this] {
        forget();
        follow();
    });
    connect(&survey, &LevelSurvey::summaryChanged, this, &GameVerdicts::follow);
    connect(&survey, &LevelSurvey::verdictChanged, this, &GameVerdicts::follow);
}

const LevelVerdict* GameVerdicts::verdictOf(std::size_t level) const {
    return verdicts_ && verdicts_->contains(level) ? &verdicts_->at(level) : nullptr;
}

void GameVerdicts::forget() {
    job_.cancel();
    verdicts_.reset();
}

void GameVerdicts::follow() {
    if (!survey_.isDone()) return forget();
    if (verdicts_ || job_.isRunning()) return;
    std::vector<std::size_t> levels;
    for (std::size_t level = 0; level < project_.levels().size(); ++level)
        if (links_.dependsOnEarlierLevels(level)) levels.push_back(level);

    job_.start([levels, source = survey_.source(), project = project_.project(),
                file = project_.file()](FunctionRef<bool()> cancelled) {
        Verdicts verdicts;
        if (levels.empty()) return verdicts;
        try {
            const sim::Game game = source.gameOf(project, file, cancelled);
            for (const std::size_t level : levels) {
                const CheckBudget budget;
                const auto goOn = [&](const GameProgress& done) {
                    return !cancelled() && budget.allows(done.ticksTried);
                };
                if (!cancelled()) verdicts[level] = solveLevelOf(game, level, goOn);
            }
        } catch (const Error&) {
            verdicts.clear();  // the panel shows the broken level or link in its own row
        }
        return verdicts;
    });
}

}  // namespace ledge
