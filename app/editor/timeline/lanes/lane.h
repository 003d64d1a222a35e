#pragma once

#include <QColor>
#include <QPainter>
#include <QString>
#include <functional>
#include <optional>

#include "editor/document/document.h"
#include "editor/timeline/time_axis.h"

namespace ledge {

/// Something on the clock whose phase can be changed.
struct Phased {
    double phase = 0;
    double period = 0;  // s
    bool repeats = true;
    std::function<Edit(double phase)> withPhase;
};

/// One row of the timeline.
class Lane {
public:
    virtual ~Lane() = default;

    // Plain text
    virtual QString title() const = 0;
    virtual QString summary() const = 0;
    virtual QString help() const = 0;
    virtual QColor summaryColor() const;

    /// The painter's origin is at the top left of the lane's strip.
    virtual void paint(QPainter& painter, const TimeAxis& axis, double height) const = 0;

    /// What a drag changes the phase of. Without that, a drag scrubs.
    virtual std::optional<Phased> phased() const { return std::nullopt; }
};

/// The box of a bar between two times, cut off a little outside the view; empty if it is not in view.
QRectF barBetween(const TimeAxis& axis, double from, double to, double height);

/// Visits the start of each lap in view, for laps of `period` of which one starts at `origin`. Returns false and
/// visits none if they are too close to tell apart.
bool forEachLap(const TimeAxis& axis, double origin, double period, FunctionRef<void(double)> visit);

/// When the clock has gone on out of view, marks the same moment of the first lap in view.
void paintEchoOfNow(QPainter& painter, const TimeAxis& axis, double period, double height);

}  // namespace ledge
