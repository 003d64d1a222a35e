#pragma once

#include "editor/timeline/lanes/lane.h"
#include "editor/timeline/window_search.h"

namespace ledge {

/// When the hero can take off from one surface and land on another.
class WindowLane final : public Lane {
public:
    WindowLane(Passage passage, int tickRate, bool searching);

    QString title() const override;
    QString summary() const override;
    QString help() const override;
    QColor summaryColor() const override;
    void paint(QPainter& painter, const TimeAxis& axis, double height) const override;

private:
    void paintCycle(QPainter& painter, const TimeAxis& axis, double start, double height) const;

    Passage passage_;
    int tickRate_;
    bool searching_;
};

}  // namespace ledge
