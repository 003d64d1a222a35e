#pragma once

#include "editor/timeline/lanes/lane.h"

namespace ledge {

/// How long a timer switch stays on, to compare with a run or with the trip of what it opens.
class TimerLane final : public Lane {
public:
    TimerLane(std::string id, Switch timer) : id_(std::move(id)), timer_(std::move(timer)) {}

    QString title() const override;
    QString summary() const override;
    QString help() const override;
    void paint(QPainter& painter, const TimeAxis& axis, double height) const override;

private:
    std::string id_;
    Switch timer_;
};

}  // namespace ledge
