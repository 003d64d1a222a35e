#include "editor/timeline/time_text.h"

#include <QFontInfo>
#include <QLocale>
#include <QObject>
#include <algorithm>
#include <cmath>

namespace ledge {

QFont smallPrint(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.85);
    return font;
}

QString clockText(double seconds, int decimals) {
    const qint64 scale = std::llround(std::pow(10, decimals));
    const qint64 parts = std::llround(seconds * static_cast<double>(scale));
    const qint64 whole = parts / scale;
    const QChar zero('0');
    const QString text = QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, zero);
    if (decimals == 0) return text;
    return text + QLocale().decimalPoint() + QString("%1").arg(parts % scale, decimals, 10, zero);
}

QString durationText(double seconds) {
    const double scale = seconds < 0.01 ? 1000 : 100;
    return QObject::tr("%1 s").arg(QLocale().toString(std::round(seconds * scale) / scale, 'g', 9));
}

QString cyclePlaceText(double place, double cycle) {
    return QObject::tr("%L1 of %2").arg(place, 0, 'f', 2).arg(durationText(cycle));
}

QString summaryOf(const TimingWindows& timing, int tickRate) {
    const auto secondsIn = [tickRate](std::int64_t ticks) { return static_cast<double>(ticks) / tickRate; };
    const auto narrower = [](TimingWindow a, TimingWindow b) { return a.ticks < b.ticks; };
    QString text = timing.windows.empty() ? QObject::tr("never") : QObject::tr("always");
    if (!timing.windows.empty() && !timing.always && timing.windows.front() != timing.searched) {
        text = durationText(secondsIn(std::max_element(timing.windows.begin(), timing.windows.end(), narrower)->ticks));
        if (timing.windows.size() > 1) text = QObject::tr("%1 (best of %2)").arg(text).arg(timing.windows.size());
        if (timing.cycle.repeats) text = QObject::tr("%1, every %2").arg(text, durationText(timing.cycle.seconds));
    }
    if (!timing.cycle.repeats)
        text = QObject::tr("%1 in %2–%3")
                   .arg(text, clockText(secondsIn(timing.searched.first), 0),
                        clockText(secondsIn(timing.searched.end()), 0));
    return timing.needsTrigger ? QObject::tr("%1, once set off").arg(text) : text;
}

QString summaryOf(const Recording& run) {
    const auto timeOf = [&run](std::int64_t tick) { return clockText(run.world().secondsAt(tick)); };
    const std::vector<Mark>& marks = run.trail().marks();
    const auto isDeath = [](const Mark& mark) { return mark.type == EventType::died; };
    const auto deaths = std::count_if(marks.begin(), marks.end(), isDeath);

    if (const std::optional<std::int64_t> finish = run.finishTick()) {
        const QString text = QObject::tr("finishes at %1").arg(timeOf(*finish));
        if (deaths == 0) return text;
        return deaths == 1 ? QObject::tr("%1, after a death").arg(text)
                           : QObject::tr("%1, after %2 deaths").arg(text).arg(deaths);
    }
    if (deaths == 0) return QObject::tr("ends at %1").arg(timeOf(run.lastTick()));
    const QString first = timeOf(std::find_if(marks.begin(), marks.end(), isDeath)->tick);
    return deaths == 1 ? QObject::tr("dies at %1").arg(first)
                       : QObject::tr("%1 deaths, the first at %2").arg(deaths).arg(first);
}

}  // namespace ledge
