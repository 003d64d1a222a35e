#include "editor/timeline/lanes/lane.h"

#include <algorithm>
#include <cmath>

#include "view/palette.h"

namespace ledge {
namespace {

constexpr double narrowestLap = 4;  // px
constexpr double barInset = 2;      // px

}  // namespace

QColor Lane::summaryColor() const { return palette::dimText; }

QRectF barBetween(const TimeAxis& axis, double from, double to, double height) {
    const double left = std::max(axis.xOf(std::max(from, 0.0)), -height);
    const double right = std::min(axis.xOf(to), axis.width() + height);
    if (to <= 0 || right <= left) return {};
    return {left, barInset, std::max(1.0, right - left), height - 2 * barInset};
}

bool forEachLap(const TimeAxis& axis, double origin, double period, FunctionRef<void(double)> visit) {
    if (period * axis.pixelsPerSecond() < narrowestLap) return false;
    // One more before, since a window may run on into the next lap.
    for (double lap = std::floor((axis.secondsAt(0) - origin) / period) - 1;; ++lap) {
        const double start = origin + lap * period;
        if (start > axis.secondsAt(axis.width())) return true;
        visit(start);
    }
}

void paintEchoOfNow(QPainter& painter, const TimeAxis& axis, double period, double height) {
    if (axis.now() <= axis.end() || period <= 0) return;
    const double x = axis.xOf(axis.start() + std::fmod(axis.now() - axis.start(), period));
    painter.fillRect(QRectF(x - 1, 0, 2, height), palette::faded(palette::text, 0.8));
}

}  // namespace ledge
