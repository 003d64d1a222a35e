#pragma once

#include <QDockWidget>

#include "editor/playtesting/fix_offer.h"

namespace ledge {

class FixColumn;
class JumpList;
class RatesColumn;

/// The clear rates, the jumps and the fixes, side by side. It docks itself, and is filled when it is first opened.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(Workbench& workbench, PlaytestWatch& watch, JumpChoice& choice, FixOffer& offer);

    /// Whether it is in sight, and not closed or behind another.
    bool isOpen() const { return isOpen_; }
    void setOpen(bool open);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void openChanged();
    /// For the chosen jump, or else the worst place.
    void fixRequested();

protected:
    bool event(QEvent* event) override;

private:
    void followDock();
    void fill();
    void refresh();

    Workbench& workbench_;
    PlaytestWatch& watch_;
    JumpChoice& choice_;
    FixOffer& offer_;
    QDockWidget* dock_ = nullptr;
    RatesColumn* rates_ = nullptr;
    JumpList* jumps_ = nullptr;
    FixColumn* fixes_ = nullptr;
    bool isOpen_ = false;
};

}  // namespace ledge
