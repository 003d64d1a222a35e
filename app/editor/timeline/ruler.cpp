#include "editor/timeline/ruler.h"

#include <QMouseEvent>
#include <algorithm>
#include <array>
#include <cmath>

#include "editor/timeline/time_text.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr double roomForTime = 60;  // px
constexpr double loopGrip = 4;      // px either side of an end
constexpr int handleRadius = 5;     // px

/// A round number of seconds between labels, and the parts that notches cut it into.
struct Graduation {
    double seconds;
    int parts;
};

Graduation graduationFor(double pixelsPerSecond) {
    constexpr std::array<Graduation, 15> choices{{{0.01, 2},
                                                  {0.02, 2},
                                                  {0.05, 5},
                                                  {0.1, 5},
                                                  {0.2, 2},
                                                  {0.5, 5},
                                                  {1, 4},
                                                  {2, 4},
                                                  {5, 5},
                                                  {10, 5},
                                                  {30, 3},
                                                  {60, 4},
                                                  {120, 4},
                                                  {300, 5},
                                                  {900, 3}}};
    for (const Graduation choice : choices) {
        if (choice.seconds * pixelsPerSecond >= roomForTime) return choice;
    }
    return choices.back();
}

}  // namespace

Ruler::Ruler(Playback& playback, TimeAxis& axis, QWidget* parent) : QWidget(parent), playback_(playback), axis_(axis) {
    setAccessibleName(tr("Time ruler"));
    setToolTip(
        tr("Drag to scrub; Shift-drag to loop a range.\nThe wheel pans, and zooms with Ctrl.\n"
           "Select something that moves to see its cycle, or two surfaces to see when the hero can get across."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumWidth(120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(&axis, &TimeAxis::changed, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::loopChanged, this, qOverload<>(&QWidget::update));
    connect(&axis, &TimeAxis::playheadMoved, this, [this](int from, int to) {
        constexpr int reach = 3 * handleRadius;
        for (const int x : {from, to}) update(x - reach, 0, 2 * reach, height());
    });
}

void Ruler::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), palette::raised);
    paintLoop(painter);
    paintTimes(painter, event->rect());
    axis_.paintPlayhead(painter, height());
    paintHandle(painter);
}

void Ruler::resizeEvent(QResizeEvent* /*event*/) { axis_.setWidth(width()); }

void Ruler::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const double x = event->position().x();
    dragging_ = true;
    axis_.setHeld(true);
    loopAnchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? axis_.tickAt(x) : loopAnchorAt(x);
    dragTo(x);
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_)
        dragTo(event->position().x());
    else
        setCursor(loopAnchorAt(event->position().x()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void Ruler::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) endDrag();
}

void Ruler::wheelEvent(QWheelEvent* event) { axis_.turnWheel(*event, event->position().x()); }

std::optional<std::int64_t> Ruler::loopAnchorAt(double x) const {
    const std::optional<TickRange>& loop = playback_.loop();
    if (loop && std::abs(axis_.xOfTick(loop->last) - x) <= loopGrip) return loop->first;
    if (loop && std::abs(axis_.xOfTick(loop->first) - x) <= loopGrip) return loop->last;
    return std::nullopt;
}

void Ruler::dragTo(double x) {
    if (!loopAnchor_) return axis_.scrubTo(x);
    const std::int64_t tick = axis_.tickAt(x);
    playback_.setLoop(TickRange{std::min(tick, *loopAnchor_), std::max(tick, *loopAnchor_)});
}

void Ruler::endDrag() {
    dragging_ = false;
    axis_.setHeld(false);
}

void Ruler::paintLoop(QPainter& painter) const {
    const std::optional<TickRange>& loop = playback_.loop();
    if (!loop) return;
    const auto edgeOf = [this](std::int64_t tick) { return std::clamp(axis_.xOfTick(tick), -4.0, width() + 4.0); };
    const QRectF band(QPointF(edgeOf(loop->first), 0), QPointF(edgeOf(loop->last), height()));
    painter.fillRect(band, palette::faded(palette::warning, 0.18));
    for (const double x : {band.left(), band.right()})
        painter.fillRect(QRectF(x - 1, 0, 2, height()), palette::warning);
}

void Ruler::paintTimes(QPainter& painter, const QRect& area) const {
    painter.setPen(palette::dimText);
    const double from = std::max(0.0, axis_.secondsAt(area.left() - roomForTime));
    const double to = axis_.secondsAt(area.right());
    const double cycle = axis_.cycle();
    if (cycle * axis_.pixelsPerSecond() < roomForTime) return paintNotches(painter, 0, from, to, 0);
    const double firstStart = from - axis_.placeInCycle(from);
    for (int lap = 0; firstStart + lap * cycle <= to; ++lap) {
        const double start = firstStart + lap * cycle;
        paintNotches(painter, start, std::max(0.0, from - start), std::min(cycle - 1e-6, to - start), cycle);
    }
}

void Ruler::paintNotches(QPainter& painter, double origin, double from, double to, double cycle) const {
    const Graduation graduation = graduationFor(axis_.pixelsPerSecond());
    const double notch = graduation.seconds / graduation.parts;
    const int decimals = graduation.seconds < 0.1 ? 2 : graduation.seconds < 1 ? 1 : 0;
    for (std::int64_t index = std::llround(from / notch); static_cast<double>(index) * notch <= to; ++index) {
        const double seconds = static_cast<double>(index) * notch;
        const double x = std::round(axis_.xOf(origin + seconds));
        const bool labelled = index % graduation.parts == 0;
        const double length = labelled ? height() * 0.6 : 4;
        painter.fillRect(QRectF(x, height() - length, 1, length), palette::faded(palette::dimText, 0.5));
        if (!labelled) continue;
        const QString text = cycle > 0 ? durationText(seconds) : clockText(seconds, decimals);
        const double edge = cycle > 0 ? std::min<double>(axis_.xOf(origin + cycle), width()) : width();
        if (x + 4 + fontMetrics().horizontalAdvance(text) <= edge)
            painter.drawText(QRectF(x + 4, 0, roomForTime, height() - 4), Qt::AlignVCenter, text);
    }
}

/// Over the playhead, or pointing at it from the edge if it is out of view.
void Ruler::paintHandle(QPainter& painter) const {
    constexpr double r = handleRadius;
    const double way = axis_.now() > axis_.end() ? 1 : axis_.now() < axis_.start() ? -1 : 0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::accent);
    if (way == 0) {
        painter.translate(std::round(axis_.xOf(axis_.now())), 0);
        painter.drawPolygon(QPolygonF({{-r, 0}, {r, 0}, {r, r}, {0, 2 * r}, {-r, r}}));
    } else {
        painter.translate(way > 0 ? width() : 0, height() / 2.0);
        painter.drawPolygon(QPolygonF({{0, 0}, {-way * 1.4 * r, -r}, {-way * 1.4 * r, r}}));
    }
}

}  // namespace ledge
