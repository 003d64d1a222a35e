#pragma once

#include <QLabel>
#include <QToolButton>

#include "editor/checking/dead_ends.h"
#include "editor/checking/problems_panel.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The Problems panel, the count in the status bar and the marks on the canvas.
class LiveProblems : public QObject, private Overlay {
    Q_OBJECT

public:
    LiveProblems(Workbench& workbench, const VerdictWatch& verdicts);
    ~LiveProblems() override;

private:
    void paint(QPainter& painter, const CanvasView& view) override;
    void addPanel();
    void followProject();
    void followDeadEnds();
    void showCount();
    void showPanel();
    void goToNext();
    void goTo(const Problem& problem);
    void showMoment(const Problem& problem);

    Workbench& workbench_;
    ProblemWatch watch_;
    DeadEnds deadEnds_;
    ProblemsPanel* panel_;
    QLabel* caveat_;  // under the list
    QToolButton* count_;
    QAction* next_;
};

}  // namespace ledge
