#include "editor/timeline/time_axis.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "analysis/timing/cycle.h"
#include "editor/canvas/membership.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr double usualSpan = 12;          // s
constexpr double shortestSpan = 0.1;      // s
constexpr double shortestPage = 1;        // s; a quicker cycle is shown several times over
constexpr double longestSpan = 7200;      // s
constexpr double axisMargin = 8;          // px at each end, so that the playhead shows whole
constexpr std::size_t mostInCycle = 256;  // selected objects
constexpr double zoomPerNotch = 1.25;
constexpr double viewsPerNotch = 0.1;

}  // namespace

TimeAxis::TimeAxis(const Document& document, const Selection& selection, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), selection_(selection), playback_(playback), span_(usualSpan) {
    connect(&playback, &Playback::frameChanged, this, &TimeAxis::followClock);
    connect(&playback, &Playback::runChanged, this, &TimeAxis::followRun);
    connect(&selection, &Selection::changed, this, &TimeAxis::followSelection);
    connect(&document, &Document::changed, this, &TimeAxis::followSelection);
}

double TimeAxis::now() const { return playback_.frame().world.secondsAt(playback_.state().tick); }

double TimeAxis::placeInCycle(double seconds) const {
    constexpr double roundingError = 1e-9;  // of a cycle
    return cycle_ > 0 ? std::max(0.0, seconds - std::floor(seconds / cycle_ + roundingError) * cycle_) : seconds;
}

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
    if (cycle_ > 0) return show(now() - placeInCycle(now()), cycle_ * std::ceil(shortestPage / cycle_));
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
    // A run that is scrubbed to its end stays in view, and one that the clock leaves behind gives way to the cycle.
    const bool mayLeaveRun = !playback_.isPaused() || cycle_ > 0;
    if ((mayLeaveRun && updateCycle()) || before == playhead_) return;

    const bool leftRunBehind = cycle_ == 0 && playback_.run() && !playback_.isInRun();
    const bool sought = playback_.isPaused() || playback_.isPlaying() || playhead_ < before;
    if (!held_ && !isInView(playhead_) && (sought || (isInView(before) && !leftRunBehind))) return turnPage();

    const auto pixelOf = [this](double seconds) { return static_cast<int>(std::clamp(xOf(seconds), 0.0, width_)); };
    emit playheadMoved(pixelOf(before), pixelOf(playhead_));
}

void TimeAxis::followRun() {
    const Recording* run = playback_.isPlaying() ? nullptr : playback_.run();
    const auto range = run ? std::optional(TickRange{run->firstTick(), run->lastTick()}) : std::nullopt;
    const bool isAnother = std::exchange(fittedRun_, range) != range;
    if (!updateCycle() && isAnother && cycle_ == 0 && !playback_.isPlaying()) fit();
}

void TimeAxis::followSelection() {
    const sim::World& world = playback_.frame().world;
    std::vector<const sim::Body*> bodies;
    if (selection_.ids().size() <= mostInCycle)
        for (const std::string& id : withHeld(document_, selection_.ids()))
            if (const sim::Body* body = world.find(id)) bodies.push_back(body);
    const Cycle cycle = cycleOf(world, bodies);
    selectionCycle_ = cycle.repeats ? cycle.seconds : 0;
    updateCycle();
}

bool TimeAxis::updateCycle() {
    const double wanted = playback_.isPlaying() || playback_.isInRun() ? 0 : selectionCycle_;
    if (held_ || std::exchange(cycle_, wanted) == wanted) return false;
    fit();
    return true;
}

/// Pages are counted from the start of the cycle, if there is one.
void TimeAxis::turnPage() {
    const double place = placeInCycle(playhead_);
    show(playhead_ - place + std::floor(place / span_) * span_, span_);
}

// A cycle need not be a whole number of ticks, and the tick nearest to its edge counts as on it.
bool TimeAxis::isInView(double seconds) const {
    const double slack = playback_.frame().world.secondsAt(1) / 2;
    return seconds >= start_ - slack && seconds <= end() + slack;
}

}  // namespace ledge
