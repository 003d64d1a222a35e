#pragma once

#include <QObject>
#include <QPainter>
#include <QWheelEvent>

#include "editor/document/selection.h"
#include "editor/playback/playback.h"

namespace ledge {

/// The stretch of time in view, which the ruler and the lanes share. x counts from the left of their strips. It turns
/// the page to keep up with the clock, but stays on the last run when the clock goes on past it. Outside a run, while
/// the selection repeats itself, the page is one cycle of that.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    TimeAxis(const Document& document, const Selection& selection, Playback& playback, QObject* parent = nullptr);

    const Document& document() const { return document_; }

    // Seconds
    double start() const { return start_; }
    double end() const { return start_ + span_; }
    double now() const;
    /// The length of the selection's cycle while times are given within that, and otherwise 0.
    double cycle() const { return cycle_; }
    /// How far into its cycle that time is; the time itself while there is none.
    double placeInCycle(double seconds) const;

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
    /// Shows the present cycle, or else the last run, or else the present.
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
    void followSelection();
    /// Returns whether the cycle in force changed, and with it the view.
    bool updateCycle();
    void turnPage();
    bool isInView(double seconds) const;

    const Document& document_;
    const Selection& selection_;
    Playback& playback_;
    double start_ = 0;
    double span_;
    double width_ = 1;
    double playhead_ = 0;        // s, when it was last seen
    double selectionCycle_ = 0;  // s; 0 unless it repeats
    double cycle_ = 0;
    bool held_ = false;
    std::optional<TickRange> fittedRun_;
};

}  // namespace ledge
