#pragma once

#include <QObject>
#include <QPainter>
#include <QWheelEvent>

#include "editor/playback/playback.h"

namespace ledge {

/// The stretch of time in view, which the ruler and the lanes share. x counts from the left of their strips. It turns
/// the page to keep up with the clock, but stays on the last run when the clock goes on past it.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    explicit TimeAxis(Playback& playback, QObject* parent = nullptr);

    // Seconds
    double start() const { return start_; }
    double end() const { return start_ + span_; }
    double now() const;

    double xOf(double seconds) const;
    double xOfTick(std::int64_t tick) const;
    double secondsAt(double x) const;
    /// The nearest; never negative.
    std::int64_t tickAt(double x) const;
    double pixelsPerSecond() const;
    double width() const { return width_; }
    void setWidth(double width);

    /// Shows that stretch, or as near to it as the zoom allows.
    void show(double start, double span);
    /// Shows the last run, or else the present.
    void fit();
    /// Zooms about `x` with Ctrl, and otherwise pans.
    void turnWheel(const QWheelEvent& event, double x);
    /// While it is held, as in a drag, it does not follow the clock.
    void setHeld(bool held) { held_ = held; }

    /// Pauses at the tick under `x`, or at the edge of the view.
    void scrubTo(double x);
    void paintPlayhead(QPainter& painter, double height) const;

signals:
    void changed();
    /// Between these two values of x.
    void playheadMoved(int from, int to);

private:
    void followClock();
    void followRun();
    bool isInView(double seconds) const { return seconds >= start_ && seconds <= end(); }

    Playback& playback_;
    double start_ = 0;
    double span_;
    double width_ = 1;
    double playhead_ = 0;  // s, when it was last seen
    bool held_ = false;
    std::optional<TickRange> fittedRun_;
};

}  // namespace ledge
