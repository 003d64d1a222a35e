#pragma once

#include <vector>

#include "editor/timeline/lanes/lane.h"

namespace ledge {

/// A motion's legs and waits, where they fall on the clock.
class MotionLane final : public Lane {
public:
    /// The object must be the document's, and have a motion.
    MotionLane(const Document& document, const Playback& playback, const sim::Body& body);

    QString title() const override;
    QString summary() const override;
    QString help() const override;
    void paint(QPainter& painter, const TimeAxis& axis, double height) const override;
    std::optional<Phased> phased() const override;

private:
    void paintLap(QPainter& painter, const TimeAxis& axis, double start, double height) const;

    const Document& document_;
    const Playback& playback_;
    sim::Body body_;
    std::vector<Stretch> schedule_;
    std::optional<double> phase_;  // none if the clock does not drive it
    bool locked_;
};

}  // namespace ledge
