#pragma once

#include <QToolButton>

#include "editor/runs/runs_overlay.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// What one tab shows of testers' runs: the overlay, and their summary in the status bar. It goes when the tab does.
class TabRuns : public QObject {
    Q_OBJECT

public:
    /// A click on the summary offers `actions`.
    TabRuns(Workbench& tab, const QList<QAction*>& actions);

    /// Shows those of the library's runs that were in `levels`, which are the names of this tab's level.
    void show(const RunLibrary& library, const PlayedLevels& levels, bool onCanvas);

private:
    Workbench& tab_;
    RunsOverlay overlay_;
    QToolButton* summary_;
};

/// Such as "1 run" or "12 runs".
QString runCountText(int runs);

}  // namespace ledge
