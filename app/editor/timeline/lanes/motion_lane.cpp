#include "editor/timeline/lanes/motion_lane.h"

#include <algorithm>

#include "editor/timeline/time_text.h"
#include "motion/motion_edits.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void paintStretch(QPainter& painter, const Stretch& stretch, const QRectF& bar, const QColor& color) {
    const bool waits = stretch.kind == Stretch::Kind::wait;
    const QRectF body = bar.width() > 3 ? bar.adjusted(0, 0, -1, 0) : bar;
    painter.fillRect(body, palette::faded(color, waits ? 0.16 : 0.7));
    if (stretch.endsInTeleport) painter.fillRect(QRectF(bar.right() - 2, bar.top(), 2, bar.height()), palette::text);

    const QString length = durationText(stretch.duration);
    const QString text = waits ? QObject::tr("wait %1").arg(length) : length;
    if (painter.fontMetrics().horizontalAdvance(text) + 4 > bar.width()) return;
    const double opacity = painter.opacity();  // a faint bar needs light words at full strength
    painter.setOpacity(1);
    painter.setPen(waits ? color : opacity < 1 ? palette::text : palette::outside);
    painter.drawText(bar, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.setOpacity(opacity);
}

}  // namespace

MotionLane::MotionLane(const Document& document, const Playback& playback, const sim::Body& body)
    : document_(document),
      playback_(playback),
      body_(body),
      schedule_(body.mover->schedule()),
      locked_(document.isLocked(body.name)) {
    if (!body.isTriggered() && !body.runsWhile && body.mover->period() > 0)
        phase_ = phaseOf(document.find(body.name)->placement.motion);
}

QString MotionLane::title() const { return toQString(body_.name); }

QString MotionLane::summary() const {
    const QString period = durationText(body_.mover->period());
    if (body_.runsWhile) return QObject::tr("%1, while its condition holds").arg(period);
    if (body_.isSeesaw()) return QObject::tr("tips in %1").arg(period);
    if (body_.isTriggered())
        return body_.mover->period() > 0 ? QObject::tr("%1, when set off").arg(period) : QObject::tr("when set off");
    if (!phase_) return QObject::tr("does not move");
    const QString pace = (body_.mover->repeats() ? QObject::tr("every %1") : QObject::tr("once in %1")).arg(period);
    return *phase_ == 0 ? pace : QObject::tr("%1, %2 ahead").arg(pace, durationText(*phase_ * body_.mover->period()));
}

QString MotionLane::help() const {
    if (body_.runsWhile) return QObject::tr("Set its counters in the Counters panel to see it move.");
    if (!phase_) return QObject::tr("The clock does not drive this. Trigger in the inspector sets it off.");
    return locked_ ? QObject::tr("It is locked.") : QObject::tr("Drag sideways to make it earlier or later.");
}

void MotionLane::paint(QPainter& painter, const TimeAxis& axis, double height) const {
    const double period = body_.mover->period();
    if (!phase_) {
        // It has no place on the clock, so its trip is shown faintly, as if it began at the left.
        painter.setOpacity(0.45);
        paintLap(painter, axis, axis.start(), height);
    } else if (body_.mover->repeats()) {
        if (!forEachLap(axis, -*phase_ * period, period, [&](double start) { paintLap(painter, axis, start, height); }))
            painter.fillRect(barBetween(axis, 0, axis.end(), height), palette::faded(palette::of(body_), 0.5));
        paintEchoOfNow(painter, axis, period, height);
    } else {
        const double lifeBegan = playback_.frame().world.secondsAt(playback_.state().respawnTick);
        paintLap(painter, axis, lifeBegan - *phase_ * period, height);
    }
}

std::optional<Phased> MotionLane::phased() const {
    if (!phase_ || locked_) return std::nullopt;
    const auto withPhase = [original = *document_.find(body_.name), was = *phase_](double phase) {
        Object object = original;
        if (phase != was) setPhase(object.placement.motion, phase);
        return Edit{QObject::tr("Change Phase"), {std::move(object)}};
    };
    return Phased{*phase_, body_.mover->period(), body_.mover->repeats(), withPhase};
}

void MotionLane::paintLap(QPainter& painter, const TimeAxis& axis, double start, double height) const {
    const QColor color = body_.kills() ? palette::danger : palette::ofKind(body_.kind);
    double paintedTo = -height;
    for (const Stretch& stretch : schedule_) {
        const QRectF bar = barBetween(axis, start + stretch.start, start + stretch.start + stretch.duration, height);
        if (bar.isEmpty() || bar.right() < paintedTo + 1) continue;
        paintStretch(painter, stretch, bar, color);
        paintedTo = bar.right();
    }
}

}  // namespace ledge
