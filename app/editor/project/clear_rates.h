#pragma once

#include <map>

#include "editor/playtesting/playtester.h"
#include "editor/project/game_verdicts.h"

namespace ledge {

/// What is known of the model's clear rate in one level, played alone from its spawn with the usual jitter.
struct LevelClearRate {
    enum class Status : std::uint8_t { waiting, notChecked, broken, noWay, known };

    Status status = Status::waiting;
    double rate = 0;
    bool differsInGame = false;  // the hero arrives elsewhere, or brings a counter that the level reads

    /// A sentence or two, as plain text.
    QString explanation() const;
};

/// The clear rates of a project's levels. They are measured in order once every verdict is in, and kept by fingerprint.
class ClearRates : public QObject {
    Q_OBJECT

public:
    /// All must outlive it.
    ClearRates(Playtester& tester, const ProjectFile& project, const LevelSurvey& survey, const ProjectLinks& links,
               const GameVerdicts& inGame);
    ~ClearRates() override;

    LevelClearRate of(std::size_t level) const;

signals:
    void changed();

private:
    void follow();
    /// It takes the rate from the playtester, if that has it.
    bool lacksRate(std::size_t level);

    Playtester& tester_;
    const ProjectFile& project_;
    const LevelSurvey& survey_;
    const ProjectLinks& links_;
    const GameVerdicts& inGame_;
    std::map<std::uint64_t, double> rates_;  // by fingerprint
};

}  // namespace ledge
