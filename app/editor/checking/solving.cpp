#include "editor/checking/solving.h"

#include "editor/checking/quick_verdict.h"
#include "editor/checking/verdict_marks.h"
#include "editor/checking/verdict_status.h"
#include "editor/workbench/workspace.h"
#include "sim/pose.h"

namespace ledge {

Solving::Solving(Workbench& workbench) : workbench_(workbench), watch_(workbench.document(), workbench.playback()) {
    workbench.addMenuSeparator(Menu::level);
    QAction* solve = addAction(tr("&Solve"), Qt::Key_F7);
    solve->setIcon(QIcon(":/icons/solve.svg"));
    connect(solve, &QAction::triggered, this, &Solving::solve);

    cancel_ = addAction(tr("&Cancel Solving"), Qt::SHIFT | Qt::Key_F7);
    connect(cancel_, &QAction::triggered, &watch_, &VerdictWatch::cancel);

    marks_ = addAction(tr("Show &Reached Surfaces"));
    marks_->setCheckable(true);
    connect(marks_, &QAction::toggled, this, [this] { workbench_.repaintCanvas(); });
    workbench.addOverlay(*this);

    auto* status = new VerdictStatus(workbench.document(), watch_);
    workbench.addStatusWidget(status);
    connect(status, &VerdictStatus::clicked, this, &Solving::solve);
    const auto followProject = [status, &workspace = workbench.workspace()] {
        status->setInProject(!workspace.projectFile().empty());
    };
    connect(&workbench.workspace(), &Workspace::projectChanged, this, followProject);
    followProject();

    connect(&watch_, &VerdictWatch::changed, this, &Solving::followWatch);
    connect(&watch_, &VerdictWatch::solveEnded, this, &Solving::showVerdict);
    addCheckingOption();
}

void Solving::paint(QPainter& painter, const CanvasView& view) {
    const Playback& playback = workbench_.playback();
    if (marks_->isChecked() && !playback.isPlaying()) paintVerdict(painter, view, playback.frame(), *watch_.verdict());
}

QAction* Solving::addAction(const QString& text, const QKeySequence& key) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    workbench_.addMenuAction(Menu::level, action);
    return action;
}

void Solving::addCheckingOption() {
    QAction* option = addAction(tr("Check After Each &Edit"));
    option->setCheckable(true);
    const auto follow = [this, option] {
        option->setChecked(checksAfterEdits());
        watch_.setChecksEdits(option->isChecked() && workbench_.isCurrent());
    };
    follow();
    connect(&workbench_.workspace(), &Workspace::currentChanged, this, [this, follow, wasCurrent = false]() mutable {
        if (std::exchange(wasCurrent, workbench_.isCurrent()) != workbench_.isCurrent()) follow();
    });
    connect(option, &QAction::toggled, this, [follow](bool checks) {
        setChecksAfterEdits(checks);
        follow();
    });
}

void Solving::solve() {
    workbench_.commitTyping();
    if (!workbench_.document().prefabFaults().empty())
        return workbench_.showMessage(tr("The level cannot be solved while a prefab is broken: see Problems."));
    if (watch_.activity() != VerdictWatch::Activity::solving) watch_.solve();
}

void Solving::followWatch() {
    cancel_->setEnabled(watch_.activity() == VerdictWatch::Activity::solving);
    if (!watch_.verdict() || watch_.activity() == VerdictWatch::Activity::solving) {
        marks_->setChecked(false);
        marks_->setEnabled(false);
    }
    if (!watch_.verdict()) return;
    if (ProjectOutline::Source* project = workbench_.workspace().projectOutline().source())
        project->noteVerdict(workbench_.document().world().fingerprint(), *watch_.verdict());
}

void Solving::showVerdict() {
    const Verdict& verdict = *watch_.verdict();
    const sim::World& world = workbench_.document().world();
    marks_->setEnabled(true);
    marks_->setChecked(true);
    workbench_.showMessage(explain(world, verdict));

    Playback& playback = workbench_.playback();
    if (playback.isPlaying()) return;  // never take the game out of the user's hands
    if (verdict.nearest) workbench_.reveal(sim::heroBox(world.hero(), verdict.nearest->feet));
    if (verdict.outcome != Outcome::solved) return;
    playback.showRun(verdict.replay);
    playback.setPaused(false);
}

}  // namespace ledge
