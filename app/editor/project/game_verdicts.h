#pragma once

#include "analysis/solver/game/solve_game.h"
#include "editor/project/project_links.h"

namespace ledge {

/// Verdicts on the levels that play otherwise in the game than alone, since the hero arrives at an object or brings a
/// counter. They rest on all levels, so they are found once the survey is done, and any change drops them.
class GameVerdicts : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    GameVerdicts(const ProjectFile& project, const LevelSurvey& survey, const ProjectLinks& links);

    bool isDone() const { return verdicts_.has_value(); }
    /// Null until it is done. It stays so for any other level, and for all if the game cannot be played.
    const LevelVerdict* verdictOf(std::size_t level) const;

signals:
    void changed();

private:
    using Verdicts = std::map<std::size_t, LevelVerdict>;

    void forget();
    void follow();

    const ProjectFile& project_;
    const LevelSurvey& survey_;
    const ProjectLinks& links_;
    std::optional<Verdicts> verdicts_;
    LatestJob<Verdicts> job_;
};

}  // namespace ledge
