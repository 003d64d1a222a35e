#include "editor/project/level_rows.h"

#include <algorithm>

#include "editor/files/messages.h"
#include "editor/playtesting/playtest_look.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostExitsInTip = 8;

std::string_view fileNameIn(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

QString destinationText(const Project& project, const LevelExit& exit) {
    if (exit.destination) return levelTitle(project, *exit.destination);
    return exit.goal.goal.to.empty() ? LevelRows::tr("the end") : toQString(exit.goal.goal.to);
}

QString clearRateText(const LevelClearRate& rate) {
    if (rate.status == LevelClearRate::Status::noWay && rate.differsInGame) return LevelRows::tr("no rate alone");
    if (rate.status != LevelClearRate::Status::known) return {};
    return (rate.differsInGame ? LevelRows::tr("%1 clear alone") : LevelRows::tr("%1 clear"))
        .arg(percentText(rate.rate));
}

}  // namespace

QString levelTitle(const Project& project, std::size_t level) {
    const std::string& listed = project.levels[level];
    const auto isNamesake = [name = fileNameIn(listed)](const std::string& each) { return fileNameIn(each) == name; };
    const QString path = toQString(std::ranges::count_if(project.levels, isNamesake) > 1 ? std::string_view(listed)
                                                                                         : fileNameIn(listed));
    return path.endsWith(".json") ? path.chopped(5) : path;
}

void LevelRows::setProject(const OpenProject* project) {
    if (project_) {
        project_->file.disconnect(this);
        project_->survey.disconnect(this);
        project_->inGame.disconnect(this);
        project_->rates.disconnect(this);
    }
    project_ = project;
    followList();
    if (!project) return;
    connect(&project->file, &ProjectFile::changed, this, &LevelRows::followList);
    connect(&project->survey, &LevelSurvey::summaryChanged, this, &LevelRows::refresh);
    connect(&project->survey, &LevelSurvey::verdictChanged, this, &LevelRows::refresh);
    connect(&project->inGame, &GameVerdicts::changed, this, &LevelRows::refresh);
    connect(&project->rates, &ClearRates::changed, this, &LevelRows::refresh);
}

// No reset while the count stays, which would scroll the list and end a drag.
void LevelRows::followList() {
    const int rows = project_ ? static_cast<int>(project_->file.levels().size()) : 0;
    if (rows == rows_) return refresh();
    beginResetModel();
    rows_ = rows;
    endResetModel();
}

// A change to one level can break or mend the links of any other.
void LevelRows::refresh() {
    if (rows_ > 0) emit dataChanged(index(0), index(rows_ - 1));
}

int LevelRows::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : rows_; }

QVariant LevelRows::data(const QModelIndex& index, int role) const {
    const auto level = static_cast<std::size_t>(index.row());
    if (!project_ || level >= project_->file.levels().size()) return {};
    const LevelSummary* summary = project_->survey.summaryOf(level);
    switch (role) {
        case Qt::DisplayRole:
            return levelTitle(project_->file.project(), level);
        case Qt::DecorationRole:
            return summary ? summary->thumbnail : QImage();
        case Qt::ToolTipRole:
            return plainTip(tipOf(level));
        case exitsRole:
            return exitsText(level);
        case hasBrokenLinkRole:
            return std::ranges::any_of(project_->links.exitsOf(level),
                                       [](const LevelExit& exit) { return exit.fault.has_value(); });
        case verdictRole:
            return standingOf(level).words;
        case verdictColorRole:
            return standingOf(level).color;
        case clearRateRole:
            return clearRateText(project_->rates.of(level));
        default:
            return {};
    }
}

Qt::ItemFlags LevelRows::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
}

bool LevelRows::moveRows(const QModelIndex& /*parent*/, int row, int count, const QModelIndex& /*newParent*/,
                         int before) {
    const int gap = before < 0 ? rows_ : before;  // a drop below the last row has no place
    const int to = gap > row ? gap - 1 : gap;
    if (count != 1 || to == row) return false;
    emit moveRequested(row, to);
    return true;
}

LevelRows::Standing LevelRows::standingOf(std::size_t level) const {
    const LevelSurvey& survey = project_->survey;
    const LevelSummary* summary = survey.summaryOf(level);
    if (survey.isFresh(level) && !summary->fault.isEmpty())
        return {summary->isMissing ? tr("Missing") : tr("Broken"), palette::danger, summary->fault};
    const Verdict* verdict = survey.verdictOf(level);
    if (verdict && verdict->reason == Reason::noGoal)
        return {tr("No goal"), palette::danger, tr("It cannot be finished.")};
    if (verdict && project_->links.dependsOnEarlierLevels(level)) {
        const LevelVerdict* inGame = project_->inGame.verdictOf(level);
        if (inGame && inGame->leadsOnlyBack)
            return {tr("No way on"), palette::warning,
                    tr("A way was found only to the goal that the hero arrives in.")};
        verdict = inGame ? &inGame->verdict : nullptr;
        if (!verdict && project_->inGame.isDone())
            return {tr("Not checked"), palette::dimText,
                    tr("It depends on other levels, and a level or a link is broken.")};
    }
    if (!verdict) return {tr("Checking…"), palette::dimText, {}};
    if (verdict->outcome == Outcome::solved)
        return {
            tr("Beatable"), palette::success,
            tr("Beaten in %L1 s.").arg(static_cast<double>(verdict->replay.ticks()) / summary->tickRate, 0, 'f', 1)};
    if (verdict->outcome == Outcome::unreachable)
        return {tr("Not beatable"), palette::danger, tr("There is no way to a goal.")};
    return {tr("No way found"), palette::warning,
            tr("A short search found no way. Solve and Solve Game search for longer.")};
}

// Broken links come first, so that a narrow row shows them.
QString LevelRows::exitsText(std::size_t level) const {
    QStringList broken;
    QStringList sound;
    for (const LevelExit& exit : project_->links.exitsOf(level)) {
        const QString there = destinationText(project_->file.project(), exit);
        exit.fault ? broken.append("✕ " + there) : sound.append("→ " + there);
    }
    QStringList all = broken + sound;
    all.removeDuplicates();
    return all.join("  ");
}

QString LevelRows::tipOf(std::size_t level) const {
    const LevelSummary* summary = project_->survey.summaryOf(level);
    QStringList lines{toQString(project_->file.project().levels[level])};
    if (summary && !summary->name.empty()) lines.prepend(toQString(summary->name));
    lines.append(standingOf(level).explanation);
    lines.append(project_->rates.of(level).explanation());
    const std::vector<LevelExit>& exits = project_->links.exitsOf(level);
    for (const LevelExit& exit : std::span(exits).first(std::min(exits.size(), mostExitsInTip))) {
        const QString id = toQString(exit.goal.id);
        const QString there = destinationText(project_->file.project(), exit);
        if (exit.fault)
            lines.append(tr("“%1” is broken: %2.").arg(id, toQString(exit.fault->cause())));
        else if (exit.goal.goal.arrive.empty())
            lines.append(tr("“%1” leads to %2.").arg(id, there));
        else
            lines.append(tr("“%1” leads to “%2” in %3.").arg(id, toQString(exit.goal.goal.arrive), there));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

}  // namespace ledge
