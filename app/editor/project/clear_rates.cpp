#include "editor/project/clear_rates.h"

#include <utility>

#include "editor/playtesting/playtest_look.h"

namespace ledge {

QString LevelClearRate::explanation() const {
    switch (status) {
        case Status::waiting:
            return ClearRates::tr("It has yet to be playtested.");
        case Status::notChecked:
            return ClearRates::tr("It is not playtested while Level > Check After Each Edit is off.");
        case Status::broken:
            return ClearRates::tr("It has no clear rate, since it cannot be played.");
        case Status::noWay:
            return differsInGame ? ClearRates::tr(
                                       "It has no clear rate: the model plays a level alone, from its spawn "
                                       "and with no counters, and that way none was found.")
                                 : ClearRates::tr("It has no clear rate, since no way through it is known.");
        case Status::known:
            break;
    }
    const QString words =
        ClearRates::tr("The model's clear rate at %1 ms is %2.").arg(usualJitter).arg(percentText(rate));
    if (!differsInGame) return words;
    return words + ' ' +
           ClearRates::tr("That is from its spawn and with no counters. The game may enter it otherwise.");
}

ClearRates::ClearRates(Playtester& tester, const ProjectFile& project, const LevelSurvey& survey,
                       const ProjectLinks& links, const GameVerdicts& inGame)
    : tester_(tester), project_(project), survey_(survey), links_(links), inGame_(inGame) {
    connect(&tester, &Playtester::changed, this, &ClearRates::follow);
    connect(&project, &ProjectFile::changed, this, &ClearRates::follow);
    connect(&survey, &LevelSurvey::summaryChanged, this, &ClearRates::follow);
    connect(&survey, &LevelSurvey::verdictChanged, this, &ClearRates::follow);
    connect(&inGame, &GameVerdicts::changed, this, &ClearRates::follow);
}

ClearRates::~ClearRates() { tester_.ask(*this, std::nullopt); }

LevelClearRate ClearRates::of(std::size_t level) const {
    using Status = LevelClearRate::Status;
    const LevelSummary* summary = survey_.summaryOf(level);
    if (survey_.isFresh(level) && !summary->fault.isEmpty()) return {Status::broken};
    const Verdict* verdict = survey_.verdictOf(level);
    if (verdict && verdict->outcome != Outcome::solved) return {Status::noWay, 0, links_.dependsOnEarlierLevels(level)};
    const auto rate = verdict ? rates_.find(summary->fingerprint) : rates_.end();
    if (rate == rates_.end()) return {tester_.checksEdits() ? Status::waiting : Status::notChecked};
    return {Status::known, rate->second, links_.dependsOnEarlierLevels(level)};
}

void ClearRates::follow() {
    std::optional<PlaytestRequest> request;
    for (std::size_t level = 0; level < project_.levels().size(); ++level) {
        if (!lacksRate(level) || request || !inGame_.isDone()) continue;
        request = {PlaytestRequest::Priority::project,
                   survey_.summaryOf(level)->fingerprint,
                   [source = survey_.source(), file = project_.levels().fileOf(level)] { return source.worldOf(file); },
                   survey_.verdictOf(level)->replay,
                   {usualJitter}};
    }
    tester_.ask(*this, std::move(request));
    emit changed();
}

bool ClearRates::lacksRate(std::size_t level) {
    const Verdict* verdict = survey_.verdictOf(level);
    if (!verdict || verdict->outcome != Outcome::solved) return false;
    const std::uint64_t fingerprint = survey_.summaryOf(level)->fingerprint;
    if (const PlaytestResult* result = tester_.find(fingerprint, usualJitter); result && result->isDone)
        rates_[fingerprint] = result->playtest.clearRate();
    return !rates_.contains(fingerprint);
}

}  // namespace ledge
