#pragma once

#include <string>

#include "editor/timeline/lanes/lane.h"

namespace ledge {

/// When one of the level's clocks is 1.
class ClockLane final : public Lane {
public:
    ClockLane(const Document& document, std::string name);

    QString title() const override;
    QString summary() const override;
    QString help() const override;
    void paint(QPainter& painter, const TimeAxis& axis, double height) const override;
    std::optional<Phased> phased() const override;

private:
    const Document& document_;
    std::string name_;
    CounterClock clock_;
};

}  // namespace ledge
