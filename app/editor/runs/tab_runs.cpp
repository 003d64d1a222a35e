#include "editor/runs/tab_runs.h"

#include <QMenu>
#include <map>

#include "editor/files/messages.h"
#include "editor/runs/death_causes.h"

namespace ledge {
namespace {

QString runsSummaryOf(const LevelRuns& runs) {
    if (runs.runs == 0) return TabRuns::tr("No runs in this level");
    const QString finishes =
        runs.finishes == 1 ? TabRuns::tr("1 finish") : TabRuns::tr("%1 finishes").arg(runs.finishes);
    const QString deaths = runs.deaths == 1 ? TabRuns::tr("1 death") : TabRuns::tr("%1 deaths").arg(runs.deaths);
    return runCountText(runs.runs) + " · " + finishes + " · " + deaths;
}

QString runsDetailOf(const RunLibrary& library, const LevelRuns& runs) {
    QStringList lines{TabRuns::tr("%1 open, of which %2 reached the end of the game.")
                          .arg(runCountText(library.size()), QString::number(library.finishedCount()))};
    std::map<DeathCause, std::int64_t> deaths;
    for (const auto& life : runs.lives)
        if (life->end == LifeEnd::died) ++deaths[life->cause];
    lines.append(deathCauseLines(deaths));
    lines.append(TabRuns::tr("A green trail reached a goal, a yellow one died, and a blue one stopped."));
    return lines.join('\n');
}

}  // namespace

QString runCountText(int runs) { return runs == 1 ? TabRuns::tr("1 run") : TabRuns::tr("%1 runs").arg(runs); }

TabRuns::TabRuns(Workbench& tab, const QList<QAction*>& actions)
    : QObject(&tab.window()), tab_(tab), overlay_([&tab] { tab.repaintCanvas(); }), summary_(new QToolButton) {
    auto* menu = new QMenu(summary_);
    menu->addActions(actions);
    summary_->setObjectName("testerRuns");
    summary_->setMenu(menu);
    summary_->setPopupMode(QToolButton::InstantPopup);
    summary_->setAutoRaise(true);
    summary_->setFocusPolicy(Qt::NoFocus);
    tab.addStatusWidget(summary_);
    summary_->hide();
    tab.addOverlay(overlay_);
}

void TabRuns::show(const RunLibrary& library, const PlayedLevels& levels, bool onCanvas) {
    overlay_.setRuns(library.in(levels));
    overlay_.setShown(onCanvas);
    summary_->setText(runsSummaryOf(overlay_.runs()) + (onCanvas ? QString() : tr(" (hidden)")));
    summary_->setToolTip(plainTip(runsDetailOf(library, overlay_.runs())));
    summary_->setVisible(library.size() > 0);
    tab_.repaintCanvas();
}

}  // namespace ledge
