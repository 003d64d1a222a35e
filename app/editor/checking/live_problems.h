#pragma once

#include <QToolButton>

#include "editor/checking/problems_panel.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The Problems panel, the count in the status bar and the marks on the canvas.
class LiveProblems : public QObject, private Overlay {
    Q_OBJECT

public:
    explicit LiveProblems(Workbench& workbench);
    ~LiveProblems() override;

private:
    void paint(QPainter& painter, const CanvasView& view) override;
    void followProject();
    void showCount();
    void showPanel();
    void goToNext();
    void goTo(const Problem& problem);
    void showMoment(const Problem& problem);

    Workbench& workbench_;
    ProblemWatch watch_;
    ProblemsPanel* panel_;
    QToolButton* count_;
    QAction* next_;
};

}  // namespace ledge
