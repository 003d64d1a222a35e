#pragma once

#include <QToolButton>

#include "editor/playtesting/heat_map.h"
#include "editor/playtesting/jump_marks.h"
#include "editor/playtesting/playtest_panel.h"

namespace ledge {

/// The Playtest panel, its marks on the canvas, the clear rate in the status bar, and Level > Fix This Jump.
class Playtesting : public QObject {
    Q_OBJECT

public:
    Playtesting(Workbench& workbench, VerdictWatch& verdicts);
    ~Playtesting() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    void addFixUnderMouse();
    void togglePanel();
    void followPanel();
    void followWatch();
    void showRate();
    void requestFix();
    void fixWhenKnown();

    Workbench& workbench_;
    PlaytestWatch watch_;
    JumpChoice choice_;
    FixOffer offer_;
    HeatMap heat_;
    JumpMarks marks_;
    PlaytestPanel* panel_;
    QToolButton* rate_;
    QAction* shows_ = nullptr;
    QAction* pointsOut_ = nullptr;
    bool owesFix_ = false;  // it was asked for before the jumps were known
};

}  // namespace ledge
