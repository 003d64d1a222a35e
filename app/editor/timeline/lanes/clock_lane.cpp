#include "editor/timeline/lanes/clock_lane.h"

#include "editor/timeline/time_text.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

ClockLane::ClockLane(const Document& document, std::string name)
    : document_(document), name_(std::move(name)), clock_(document.settings().clocks.at(name_)) {}

QString ClockLane::title() const { return toQString(name_); }

QString ClockLane::summary() const {
    return QObject::tr("on for %1, every %2").arg(durationText(clock_.on * clock_.period), durationText(clock_.period));
}

QString ClockLane::help() const {
    return QObject::tr("This clock is on in the bars. Drag sideways to make it earlier or later.");
}

void ClockLane::paint(QPainter& painter, const TimeAxis& axis, double height) const {
    const QColor color = palette::ofCounter(name_);
    const auto paintLap = [&](double start) {
        if (clock_.on > 0)
            painter.fillRect(barBetween(axis, start, start + clock_.on * clock_.period, height),
                             palette::faded(color, 0.7));
    };
    if (!forEachLap(axis, -clock_.phase * clock_.period, clock_.period, paintLap))
        painter.fillRect(barBetween(axis, 0, axis.end(), height), palette::faded(color, 0.7 * clock_.on));
    paintEchoOfNow(painter, axis, clock_.period, height);
}

std::optional<Phased> ClockLane::phased() const {
    const auto withPhase = [original = document_.settings(), name = name_](double phase) {
        LevelSettings settings = original;
        settings.clocks.at(name).phase = phase;
        return Edit{.text = QObject::tr("Change Phase"), .settings = std::move(settings)};
    };
    return Phased{clock_.phase, clock_.period, true, withPhase};
}

}  // namespace ledge
