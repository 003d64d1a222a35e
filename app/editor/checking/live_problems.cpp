#include "editor/checking/live_problems.h"

#include <QDockWidget>
#include <QVBoxLayout>

#include "editor/canvas/gizmos.h"
#include "editor/workbench/workspace.h"
#include "view/paint/image_cache.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int mostProblemMarks = 200;  // in sight at once
constexpr int problemBadge = 18;       // screen px

void paintProblemMark(QPainter& painter, const Problem& problem) {
    const QColor color = problem.isError() ? palette::danger : palette::warning;
    const QRectF frame = painter.transform().mapRect(toQt(*problem.area)).adjusted(-3, -3, 3, 3);
    painter.save();
    painter.resetTransform();
    gizmo::casedOutline(painter, frame, gizmo::pen(color, 1.5), palette::faded(color, 0.18));

    QRect badge(0, 0, problemBadge, problemBadge);
    badge.moveCenter((frame.topRight() + QPointF(4, -4)).toPoint());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::outside);
    painter.drawEllipse(badge.adjusted(-2, -1, 2, 3));
    iconOf(problem).paint(&painter, badge);
    painter.restore();
}

}  // namespace

LiveProblems::LiveProblems(Workbench& workbench, const VerdictWatch& verdicts)
    : workbench_(workbench),
      watch_(workbench.document()),
      deadEnds_(workbench, verdicts),
      panel_(new ProblemsPanel(watch_)),
      caveat_(new QLabel),
      count_(new QToolButton),
      next_(new QAction(tr("&Next Problem"), this)) {
    addPanel();
    connect(panel_, &ProblemsPanel::chosen, this, &LiveProblems::goTo);

    count_->setObjectName("problemCount");
    count_->setAutoRaise(true);
    count_->setFocusPolicy(Qt::NoFocus);
    count_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    count_->setToolTip(tr("Show the problems"));
    workbench.addStatusWidget(count_);
    connect(count_, &QToolButton::clicked, this, &LiveProblems::showPanel);

    next_->setShortcut(Qt::Key_F8);
    workbench.addMenuAction(Menu::level, next_);
    connect(next_, &QAction::triggered, this, &LiveProblems::goToNext);

    workbench.addOverlay(*this);
    connect(&workbench.images(), &ImageCache::changed, &watch_, &ProblemWatch::lookAgain);
    watch_.setResting(!workbench.isCurrent());
    connect(&workbench.workspace(), &Workspace::currentChanged, this,
            [this] { watch_.setResting(!workbench_.isCurrent()); });
    connect(&watch_, &ProblemWatch::changed, this, &LiveProblems::showCount);
    connect(&workbench.workspace().projectOutline(), &ProjectOutline::changed, this, &LiveProblems::followProject);
    connect(&deadEnds_, &DeadEnds::changed, this, &LiveProblems::followDeadEnds);
    connect(&deadEnds_, &DeadEnds::wasAskedFor, this, &LiveProblems::showPanel);
    followDeadEnds();
    showCount();
}

// The window would keep the panel for longer than the list that it shows.
LiveProblems::~LiveProblems() { delete panel_; }

void LiveProblems::addPanel() {
    caveat_->setObjectName("problemsCaveat");
    caveat_->setMargin(caveat_->fontMetrics().height() / 4);
    caveat_->setForegroundRole(QPalette::PlaceholderText);
    caveat_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* holder = new QWidget;
    holder->setObjectName("problems");
    holder->setFocusProxy(panel_);
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(panel_);
    layout->addWidget(caveat_);
    workbench_.addBottomPanel(tr("Problems"), holder);
}

void LiveProblems::paint(QPainter& painter, const CanvasView& view) {
    if (workbench_.playback().isPlaying()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    int marks = 0;
    for (const Problem& problem : watch_.problems()) {
        if (!problem.area || !touches(*problem.area, view.visible)) continue;
        paintProblemMark(painter, problem);
        if (++marks == mostProblemMarks) return;
    }
}

void LiveProblems::followProject() {
    const ProjectOutline::Source* project = workbench_.workspace().projectOutline().source();
    if (!project) return watch_.setFromProject({}, {});
    watch_.setFromProject(project->keptIn(workbench_.levelFile()), project->brokenLinksOf(workbench_.levelFile()));
}

void LiveProblems::followDeadEnds() {
    const QString caveat = deadEnds_.caveat();
    caveat_->setText(caveat);
    caveat_->setVisible(!caveat.isEmpty());
    panel_->setMayLackSome(!caveat.isEmpty());
    watch_.setExplored(deadEnds_.problems());
}

void LiveProblems::showCount() {
    const Problems& problems = watch_.problems();
    next_->setEnabled(!problems.empty());
    count_->setVisible(!problems.empty());
    count_->setText(problems.size() == 1 ? tr("1 problem") : tr("%L1 problems").arg(problems.size()));
    if (!problems.empty()) count_->setIcon(iconOf(problems.front()));
    workbench_.repaintCanvas();
}

void LiveProblems::showPanel() {
    for (QWidget* holder = panel_; holder; holder = holder->parentWidget()) {
        if (!qobject_cast<QDockWidget*>(holder)) continue;
        holder->show();
        holder->raise();
    }
}

void LiveProblems::goToNext() {
    const int row = (panel_->currentIndex().row() + 1) % panel_->model()->rowCount();
    panel_->setCurrentIndex(panel_->model()->index(row, 0));
    showPanel();
    goTo(watch_.problems()[row]);
}

void LiveProblems::goTo(const Problem& problem) {
    if (workbench_.document().find(problem.object)) workbench_.selection().set({problem.object});
    if (problem.code == ProblemCode::deadEnd) return deadEnds_.playWayInto(problem);
    if (problem.moment) showMoment(problem);
    if (problem.area) workbench_.reveal(*problem.area);
}

void LiveProblems::showMoment(const Problem& problem) {
    Playback& playback = workbench_.playback();
    const ProblemMoment moment = *problem.moment;
    playback.stop();
    if (problem.code == ProblemCode::spawnFalls) {
        Replay idle;
        idle.append({}, moment.tick);
        playback.showRun(idle);
    }
    if (moment.afterTrigger) {
        playback.seek(0);
        const sim::World& world = workbench_.document().world();
        const sim::Body* waiting = world.find(problem.object);
        while (waiting && !waiting->isTriggered()) waiting = world.parentOf(*waiting);
        if (waiting) playback.trigger(waiting->name);
    }
    playback.seek((moment.afterTrigger ? playback.state().tick : 0) + moment.tick);
    playback.setPaused(true);
}

}  // namespace ledge
