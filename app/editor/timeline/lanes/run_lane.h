#pragma once

#include "editor/timeline/lanes/lane.h"

namespace ledge {

/// The run being played, or the last, with its jumps, landings and deaths.
class RunLane final : public Lane {
public:
    explicit RunLane(const Playback& playback) : playback_(playback) {}

    QString title() const override;
    QString summary() const override;
    QString help() const override;
    QColor summaryColor() const override;
    void paint(QPainter& painter, const TimeAxis& axis, double height) const override;

private:
    const Playback& playback_;
};

}  // namespace ledge
