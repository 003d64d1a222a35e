#pragma once

#include <vector>

#include "editor/timeline/lanes/lane.h"

namespace ledge {

/// A platform's legs and waits, where they fall on the clock.
class PlatformLane final : public Lane {
public:
    /// The platform must be the document's, and have a motion.
    PlatformLane(const Document& document, const Playback& playback, const sim::Body& platform);

    QString title() const override;
    QString summary() const override;
    QString help() const override;
    void paint(QPainter& painter, const TimeAxis& axis, double height) const override;
    std::optional<std::string> phasedPlatform() const override;

private:
    void paintLap(QPainter& painter, const TimeAxis& axis, double start, double height) const;

    const Playback& playback_;
    sim::Body platform_;
    std::vector<Stretch> schedule_;
    std::optional<double> phase_;  // none if the clock does not drive it
    bool locked_;
};

}  // namespace ledge
