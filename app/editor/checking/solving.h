#pragma once

#include "editor/checking/verdict_watch.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Level > Solve, the verdict in the status bar, and its marks on the canvas.
class Solving : public QObject, private Overlay {
    Q_OBJECT

public:
    explicit Solving(Workbench& workbench);

    VerdictWatch& watch() { return watch_; }

private:
    void paint(QPainter& painter, const CanvasView& view) override;
    QAction* addAction(const QString& text, const QKeySequence& key = {});
    void addCheckingOption();
    void solve();
    void followWatch();
    void showVerdict();

    Workbench& workbench_;
    VerdictWatch watch_;
    QAction* cancel_ = nullptr;
    QAction* marks_ = nullptr;  // enabled from a solve until the verdict changes
};

}  // namespace ledge
