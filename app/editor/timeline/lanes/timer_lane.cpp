#include "editor/timeline/lanes/timer_lane.h"

#include "editor/timeline/time_text.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

QString TimerLane::title() const { return toQString(id_); }

QString TimerLane::summary() const { return QObject::tr("on for %1, when entered").arg(durationText(timer_.seconds)); }

QString TimerLane::help() const {
    return QObject::tr("The clock does not drive this, so the bar shows only how long it lasts.");
}

void TimerLane::paint(QPainter& painter, const TimeAxis& axis, double height) const {
    painter.fillRect(barBetween(axis, axis.start(), axis.start() + timer_.seconds, height),
                     palette::faded(palette::ofCounter(timer_.counter), 0.45));
}

}  // namespace ledge
