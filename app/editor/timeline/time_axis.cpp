#include "editor/timeline/time_axis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/palette.h"

namespace ledge {
namespace {

constexpr double usualSpan = 12;      // s
constexpr double shortestSpan = 0.1;  // s
constexpr double longestSpan = 7200;  // s
constexpr double axisMargin = 8;      // px at each end, so that the playhead shows whole
constexpr double zoomPerNotch = 1.25;
constexpr double viewsPerNotch = 0.1;

}  // namespace

TimeAxis::TimeAxis(Playback& playback, QObject* parent) : QObject(parent), playback_(playback), span_(usualSpan) {
    connect(&playback, &Playback::frameChanged, this, &TimeAxis::followClock);
    connect(&playback, &Playback::runChanged, this, &TimeAxis::followRun);
}

double TimeAxis::now() const { return playback_.frame().world.secondsAt(playback_.state().tick); }

double TimeAxis::xOf(double seconds) const { return axisMargin + (seconds - start_) * pixelsPerSecond(); }

double TimeAxis::xOfTick(std::int64_t tick) const { return xOf(playback_.frame().world.secondsAt(tick)); }

double TimeAxis::secondsAt(double x) const { return start_ + (x - axisMargin) / pixelsPerSecond(); }

std::int64_t TimeAxis::tickAt(double x) const {
    return std::llround(std::max(0.0, secondsAt(x)) * playback_.frame().world.settings().tickRate);
}

double TimeAxis::pixelsPerSecond() const { return std::max(1.0, width_ - 2 * axisMargin) / span_; }

void TimeAxis::setWidth(double width) {
    width_ = width;
    emit changed();
}

void TimeAxis::show(double start, double span) {
    start_ = std::max(0.0, start);
    span_ = std::clamp(span, shortestSpan, longestSpan);
    emit changed();
}

void TimeAxis::fit() {
    const Recording* run = playback_.run();
    if (!run) return show(std::floor(now() / usualSpan) * usualSpan, usualSpan);
    const double first = std::floor(run->world().secondsAt(run->firstTick()));
    show(first, std::max(usualSpan, 1.1 * (run->world().secondsAt(run->lastTick()) - first)));
}

void TimeAxis::turnWheel(const QWheelEvent& event, double x) {
    const double notches = static_cast<double>(event.angleDelta().x() + event.angleDelta().y()) /
                           static_cast<int>(QWheelEvent::DefaultDeltasPerStep);
    if (!event.modifiers().testFlag(Qt::ControlModifier)) return show(start_ - notches * viewsPerNotch * span_, span_);
    const double anchor = secondsAt(x);
    const double span = std::clamp(span_ / std::pow(zoomPerNotch, notches), shortestSpan, longestSpan);
    show(anchor - (anchor - start_) * span / span_, span);
}

void TimeAxis::scrubTo(double x) {
    playback_.setPaused(true);
    playback_.seek(tickAt(std::clamp(x, xOf(start()), xOf(end()))));
}

void TimeAxis::paintPlayhead(QPainter& painter, double height) const {
    if (isInView(now())) painter.fillRect(QRectF(std::round(xOf(now())) - 1, 0, 2, height), palette::accent);
}

void TimeAxis::followClock() {
    const double before = std::exchange(playhead_, now());
    if (before == playhead_) return;

    const bool leftRunBehind = playback_.run() && !playback_.isInRun();
    const bool sought = playback_.isPaused() || playback_.isPlaying() || playhead_ < before;
    if (!held_ && !isInView(playhead_) && (sought || (isInView(before) && !leftRunBehind)))
        return show(std::floor(playhead_ / span_) * span_, span_);

    const auto pixelOf = [this](double seconds) { return static_cast<int>(std::clamp(xOf(seconds), 0.0, width_)); };
    emit playheadMoved(pixelOf(before), pixelOf(playhead_));
}

void TimeAxis::followRun() {
    const Recording* run = playback_.isPlaying() ? nullptr : playback_.run();
    const auto range = run ? std::optional(TickRange{run->firstTick(), run->lastTick()}) : std::nullopt;
    if (std::exchange(fittedRun_, range) != range && !playback_.isPlaying()) fit();
}

}  // namespace ledge
