#include "editor/timeline/lanes/window_lane.h"

#include <utility>

#include "editor/timeline/time_text.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

WindowLane::WindowLane(Passage passage, int tickRate, bool searching)
    : passage_(std::move(passage)), tickRate_(tickRate), searching_(searching) {}

QString WindowLane::title() const { return QString("%1 → %2").arg(toQString(passage_.from), toQString(passage_.to)); }

QString WindowLane::summary() const {
    // Only a full search can say never.
    if (!passage_.timing || (searching_ && passage_.timing->windows.empty())) return QObject::tr("trying jumps…");
    return summaryOf(*passage_.timing, tickRate_);
}

QString WindowLane::help() const {
    return QObject::tr("Green marks when the hero can take off from the first and land on the second.");
}

QColor WindowLane::summaryColor() const {
    if (!passage_.timing || searching_) return palette::dimText;
    return passage_.timing->windows.empty() ? palette::danger : palette::success;
}

void WindowLane::paint(QPainter& painter, const TimeAxis& axis, double height) const {
    if (!passage_.timing) return;
    const Cycle cycle = passage_.timing->cycle;
    if (cycle.repeats && passage_.timing->windows.empty()) return;
    const QRectF whole = barBetween(axis, 0, axis.secondsAt(axis.width()), height);
    if (passage_.timing->always) {
        painter.fillRect(whole, palette::faded(palette::success, 0.7));
    } else if (cycle.repeats) {
        if (!forEachLap(axis, 0, cycle.seconds, [&](double start) { paintCycle(painter, axis, start, height); }))
            painter.fillRect(whole, palette::faded(palette::success, 0.3));
        paintEchoOfNow(painter, axis, cycle.seconds, height);
    } else {
        paintCycle(painter, axis, 0, height);
        const double first = static_cast<double>(passage_.timing->searched.first) / tickRate_;
        const double end = static_cast<double>(passage_.timing->searched.end()) / tickRate_;
        const QBrush unsearched(palette::border, Qt::BDiagPattern);
        if (first > axis.start()) painter.fillRect(barBetween(axis, 0, first, height), unsearched);
        painter.fillRect(barBetween(axis, end, axis.end(), height), unsearched);
    }
}

void WindowLane::paintCycle(QPainter& painter, const TimeAxis& axis, double start, double height) const {
    painter.setPen(palette::outside);
    for (const TimingWindow window : passage_.timing->windows) {
        const double opens = start + static_cast<double>(window.first) / tickRate_;
        const double width = static_cast<double>(window.ticks) / tickRate_;
        const QRectF bar = barBetween(axis, opens, opens + width, height);
        painter.fillRect(bar, palette::faded(palette::success, 0.7));
        const QString text = durationText(width);
        if (painter.fontMetrics().horizontalAdvance(text) + 4 <= bar.width())
            painter.drawText(bar, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

}  // namespace ledge
