#include "editor/timeline/lanes/run_lane.h"

#include <algorithm>

#include "editor/timeline/mark_painter.h"
#include "editor/timeline/time_text.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr double closestMarks = 3;  // px

}  // namespace

QString RunLane::title() const { return playback_.isPlaying() ? QObject::tr("This run") : QObject::tr("Last run"); }

QString RunLane::summary() const {
    const Recording* run = playback_.run();
    if (!run || playback_.isPlaying()) return QObject::tr("hold Backspace to rewind");
    return run->isCaughtUp() ? summaryOf(*run) : QObject::tr("playing it through…");
}

QString RunLane::help() const {
    return QObject::tr("Jumps point up and landings down; a cross is a death.\nDrag to scrub, then take over.");
}

QColor RunLane::summaryColor() const {
    const Recording* run = playback_.run();
    if (!run || playback_.isPlaying() || !run->isCaughtUp()) return palette::dimText;
    if (run->latest().finished) return palette::success;
    return run->latest().deaths > run->stateAt(run->firstTick()).deaths ? palette::danger : palette::dimText;
}

void RunLane::paint(QPainter& painter, const TimeAxis& axis, double height) const {
    const Recording* run = playback_.run();
    if (!run) return;
    if (axis.cycle() > 0) {
        painter.setPen(palette::dimText);
        return painter.drawText(QRectF(axis.xOf(axis.start()), 0, axis.width(), height), Qt::AlignVCenter,
                                QObject::tr("Click to go back to the run"));
    }
    const sim::World& world = playback_.frame().world;
    painter.fillRect(barBetween(axis, world.secondsAt(run->firstTick()), world.secondsAt(run->lastTick()), height),
                     palette::faded(palette::hero, 0.16));

    const std::vector<Mark>& marks = run->trail().marks();
    const std::int64_t first = axis.tickAt(0);
    double lastX = -closestMarks;
    for (auto mark =
             std::partition_point(marks.begin(), marks.end(), [first](const Mark& m) { return m.tick < first; });
         mark != marks.end(); ++mark) {
        const double x = axis.xOfTick(mark->tick);
        if (x > axis.width()) return;
        if (x - lastX < closestMarks && !isOutcome(mark->type)) continue;
        paintMark(painter, mark->type, {x, height / 2}, 4);
        lastX = x;
    }
}

}  // namespace ledge
